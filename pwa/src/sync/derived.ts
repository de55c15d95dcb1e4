import { CannotRun } from "../engine/door";
import type { Fields, Overview, SeatCard, SeatOverview } from "../engine/types";
import type { Forecast } from "./forecast";
import type { View } from "./view";

/** Cards are worked out this many at a time, so that a tap never waits for a whole fleet's. */
const CARDS_AT_ONCE = 20;

/** What takes rules to work out from a battle, as this seat sees it: what is owed, the score, and each ship's card. */
export class Derived {
  cards: Readonly<Record<string, SeatCard>> = {};
  /** Null until the engine has answered. */
  seatOverview: SeatOverview | null = null;
  /** Why a ship has no card, if her rule set failed to make one. */
  cardFault: string | null = null;
  /** Why the overview is an old one, while the rule set fails to make another. */
  overviewFault: string | null = null;
  private view: View | null = null;
  private actor = "";
  private overviewIsStale = false;
  private stale = new Set<string>();

  constructor(private readonly stored: Overview) {}

  /** The engine's, or until it has answered, the one in the stored snapshot. */
  get overview(): Overview | SeatOverview {
    return this.seatOverview ?? this.stored;
  }

  /** Whether anything is out of date; or with `ships`, the overview or one of their cards. */
  isBehind(view: View, engine: Forecast, ships?: string[]): boolean {
    if (this.overviewIsStale || this.view !== view || this.actor !== JSON.stringify(engine.actor)) return true;
    return ships ? ships.some((id) => this.stale.has(id)) : this.stale.size > 0;
  }

  /** One short step towards `view`, which the engine must be holding. `first` come first, then the overview, then the rest. */
  async advance(view: View, engine: Forecast, first: string[] = []): Promise<void> {
    const { actor } = engine;
    const seatChanged = this.actor !== JSON.stringify(actor);
    if (seatChanged || this.view !== view) {
      this.markStale(view, seatChanged);
      this.view = view;
      this.actor = JSON.stringify(actor);
      this.overviewIsStale = true;
    }
    const awaited = first.filter((id) => this.stale.has(id));
    // Only a battle's first overview is put off: the screens allow for having none, but not for an old one.
    if (this.overviewIsStale && (this.seatOverview || !awaited.length)) {
      try {
        this.seatOverview = await engine.ask<SeatOverview>("overview", { actor });
        this.overviewFault = null;
      } catch (error) {
        if (!(error instanceof CannotRun)) throw error;
        this.overviewFault = error.message;
      }
      this.overviewIsStale = false;
    }
    const ships = (awaited.length ? awaited : [...this.stale]).slice(0, CARDS_AT_ONCE);
    const fresh = await this.cardsOf(ships, engine);
    const differing = ships.filter((id) => JSON.stringify(fresh[id]) !== JSON.stringify(this.cards[id]));
    if (differing.length) {
      const cards = { ...this.cards };
      for (const id of differing) {
        const card = fresh[id];
        if (card) cards[id] = card;
        else delete cards[id];
      }
      this.cards = cards;
    }
    for (const id of ships) this.stale.delete(id);
  }

  /** A card that the rule set fails to make is left out, and costs no other ship hers. */
  private async cardsOf(ships: string[], engine: Forecast): Promise<Record<string, SeatCard>> {
    try {
      return await engine.ask("cards", { ships, actor: engine.actor });
    } catch (error) {
      if (!(error instanceof CannotRun)) throw error;
      this.cardFault = error.message;
      if (ships.length < 2) return {};
      return Object.assign({}, ...(await Promise.all(ships.map((id) => this.cardsOf([id], engine)))));
    }
  }

  /** A card rests on the seat, the battle's fields, its own ship, and the ships that the engine says it read. */
  private markStale(view: View, seatChanged: boolean): void {
    const before = this.view;
    const all = [...new Set([...view.ships.keys(), ...(before?.ships.keys() ?? [])])];
    const changed = new Set(all.filter((id) => view.ships.get(id) !== before?.ships.get(id)));
    const readChanged = (id: string): boolean => this.cards[id]?.reads?.some((read) => changed.has(read)) ?? true;
    const others = seatChanged || fieldsDiffer(view.fields, before?.fields) ? all : all.filter(readChanged);
    this.stale = new Set([...changed, ...this.stale, ...others]);
  }
}

/** No card turns on which phases are finished, and a turn has half a dozen of those. */
function fieldsDiffer(now: Fields, before?: Fields): boolean {
  const keys = Object.keys(now) as (keyof Fields)[];
  return now !== before && keys.some((key) => key !== "phases_finished" && now[key] !== before?.[key]);
}
