/** What a coach says, and what it may look at. It reads the battle afresh, so an undo or any order of taps suits it. */

import type { ComponentType } from "preact";
import { shipName } from "../../battle/state/names";
import { cardOf, holderOf, shipById } from "../../battle/state/ships";
import { battle, log, ships } from "../../battle/state/signals";
import type { Drawn } from "../../diagrams/figures";
import type { Command, Ship } from "../../engine/types";
import { isLive } from "../../sync/view";
import { isDeclined } from "./declined";

/** An action to suggest. One with a target is made by a run, and any other by a button on the coach's card. */
export interface Act {
  ship: Ship;
  type: string;
  target?: Ship;
  /** The buttons of the sheet that it opens. */
  sheet?: string[];
  /** What the card's button does, if the command needs more than the ship. */
  make?: () => Promise<unknown>;
  /** The words of the button that turns it down, if it may be. */
  otherwise?: string;
}

export interface Tip {
  /** What to do with the models. */
  say: string;
  /** Without one, the turn's button is next. */
  act?: Act;
  Picture?: ComponentType<Drawn>;
}

export interface Moment extends Drawn {
  /** Whose go it is, or empty. */
  side: string;
  turn: number;
}

/** By phase. Where there is no tip, the coach says what the phase is for. */
export type Tips = Record<string, (moment: Moment) => Tip | undefined>;

/** The ships in the fight: one side's, or all. */
export function afloat<S extends Ship>(side = ""): S[] {
  return ships.value.filter((ship) => ship.status === "afloat" && (!side || ship.side === side)) as S[];
}

export function can(ship: Ship, type: string): boolean {
  return cardOf(ship).actions.some(({ command }) => command.type === type);
}

/** This turn's commands that stand. */
function thisTurn(): Command[] {
  const { turn } = battle.value;
  return log.value.filter((entry) => entry.turn === turn && isLive(entry)).map(({ command }) => command);
}

export function did(ship: Ship, ...types: string[]): boolean {
  return thisTurn().some((command) => command.ship === ship.id && types.includes(command.type));
}

/** The names of those with a badge, or nothing. */
export function marked(fleet: Ship[], badge: string): string {
  const has = (ship: Ship): boolean => cardOf(ship).badges.some(({ id }) => id === badge);
  return fleet
    .filter(has)
    .map(({ id }) => shipName(id))
    .join(" and ");
}

/** The enemy that is likeliest to be near: one that she is tied to, or the one that she began opposite. */
function foeOf<S extends Ship>(ship: S & { links?: { ship: string }[] }): S | undefined {
  const foes = afloat<S>().filter((other) => other.side !== (holderOf(ship) ?? ship.side));
  const tied = ship.links?.map((link) => shipById<S>(link.ship)).find((other) => foes.includes(other));
  return tied ?? foes.find(({ number }) => number === ship.number) ?? foes[0];
}

/** The first tip that any of these ships has, and that has not been turned down. */
export function firstTip<S extends Ship>(fleet: S[], tipFor: (ship: S, foe: S) => Tip | false): Tip | undefined {
  for (const ship of fleet) {
    const foe = foeOf(ship);
    const tip = foe && tipFor(ship, foe);
    if (tip && !(tip.act && isDeclined(ship.id, tip.act.type))) return tip;
  }
  return undefined;
}
