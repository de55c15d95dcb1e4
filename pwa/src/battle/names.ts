/** Naming the open battle's ships, and telling whose they are. */

import { computed } from "@preact/signals";
import type { Action, Card, Owed, Ship, Squadron } from "../engine/types";
import { battle, cards, isReferee, openKey, rulebook, seat, shipsById } from "./store";

const NO_CARD: Card = { speed: "", badges: [], actions: [], notes: [] };

/** The sides never change, so what reads only this is not redrawn when the turn does. */
export const sides = computed(() => battle.value.sides);

export function shipById<S extends Ship = Ship>(id: string): S {
  return shipsById.value.get(id) as S;
}

export function cardOf(ship: Ship): Card {
  return cards.value[ship.id] ?? NO_CARD;
}

/** The side in a ship's or a squadron's id. */
export function sideOf(id: string): string {
  return id.split("-")[0] as string;
}

export function sideIndex(side: string): number {
  return sides.value.findIndex(({ id }) => id === side);
}

export function sideName(side: string): string {
  return sides.value[sideIndex(side)]?.name ?? "";
}

export function enemyOf(side: string): string {
  return sides.value[1 - sideIndex(side)]?.id as string;
}

/** Side and number together, since both fleets have a 37. */
export function shipName(id: string): string {
  return `${sideName(sideOf(id))} ${id.split("-")[1]}`;
}

export function squadronName(id: string): string {
  return `${sideName(sideOf(id))}, ${battle.value.squadrons.find((squadron) => squadron.id === id)?.name ?? ""}`;
}

export function onTable({ status }: Ship): boolean {
  return status === "afloat" || status === "captured";
}

/** The side that the ship now fights for. */
export function holderOf(ship: Ship): string {
  return ship.status === "captured" || sideOf(ship.controller ?? "") !== ship.side ? enemyOf(ship.side) : ship.side;
}

/** Whether this seat plays that side. The referee plays both. */
export function playsSide(side: string): boolean {
  return isReferee.value || seat.value.side === side;
}

export function commandsSquadron(id: string): boolean {
  return playsSide(sideOf(id)) && (seat.value.squadrons?.includes(id) ?? true);
}

export function mySquadrons(): Squadron[] {
  return battle.value.squadrons.filter(({ id }) => commandsSquadron(id));
}

/** Whether to offer this seat the ship's actions. The engine has the last word. */
export function isMine(ship: Ship): boolean {
  const holder = holderOf(ship);
  return ship.controller && sideOf(ship.controller) === holder ? commandsSquadron(ship.controller) : playsSide(holder);
}

export function owedByMe({ ship, side, command }: Owed): boolean {
  // What a taken ship's own side still owes, such as rolls for her swimmers, is not her captor's.
  const subject = ship && shipById(ship);
  if (subject && side && side !== holderOf(subject)) return commandsSquadron(subject.squadron);
  const involved = [ship, command?.target].flatMap((id) => (id && shipById(id)) || []);
  if (involved.length) return involved.some(isMine);
  if (side) return playsSide(side);
  return isReferee.value || (seat.value.role === "player" && !(command && commandPage(command.type)?.referee_only));
}

export function commandPage(type: string): Action | undefined {
  return rulebook.value.commands.find(({ id }) => id === type);
}

/** The link to a screen of the open battle, such as `place("ship", ship.id)`. */
export function place(...path: string[]): string {
  return ["#/battle", openKey.value, ...path].filter(Boolean).join("/");
}
