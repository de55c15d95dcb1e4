import type { Card, Overview } from "../engine/types";
import type { Forecast } from "./forecast";
import type { View } from "./view";

/** Cards are worked out this many at a time, so that a tap never waits for a whole fleet's. */
const CARDS_AT_ONCE = 40;

/** What takes rules to work out from a battle: what is owed, the score, and each ship's card. */
export class Derived {
  cards: Readonly<Record<string, Card>> = {};
  private of: View | null = null;
  private stale = new Set<string>();

  constructor(public overview: Overview) {}

  isBehind(view: View): boolean {
    return this.of !== view || this.stale.size > 0;
  }

  /** One short step towards `view`, which the engine must be holding. The ships that changed come first. */
  async advance(view: View, engine: Forecast): Promise<void> {
    const { of } = this;
    if (of !== view) {
      const all = [...view.ships.keys()];
      const changed = all.filter((id) => view.ships.get(id) !== of?.ships.get(id));
      const everyCard = view.fields !== of?.fields || all.length <= CARDS_AT_ONCE;
      const touched = new Set<unknown>(changed);
      const actsOnTouched = (id: string): boolean | undefined =>
        this.cards[id]?.actions.some(({ command, targets }) =>
          [...Object.values(command), targets].flat().some((value) => touched.has(value)),
        );
      this.stale = new Set([...changed, ...this.stale, ...(everyCard ? all : all.filter(actsOnTouched))]);
      this.overview = await engine.ask<Overview>("overview");
      this.of = view;
    }
    const ships = [...this.stale].slice(0, CARDS_AT_ONCE);
    const fresh = Object.entries(await engine.ask<Record<string, Card>>("cards", { ships }));
    const differing = fresh.filter(([id, card]) => JSON.stringify(card) !== JSON.stringify(this.cards[id]));
    if (differing.length) this.cards = { ...this.cards, ...Object.fromEntries(differing) };
    for (const id of ships) this.stale.delete(id);
  }
}
