/** A run: one action, chosen once, and then made by ship after ship. */

import { batch, computed, signal, untracked } from "@preact/signals";
import { afterPaint } from "../../afterPaint";
import { toast } from "../../components/announce";
import { guardDoubleTap } from "../../components/doubleTap";
import { isProblem } from "../../engine/problem";
import type { CardAction, Command, Ship, Values } from "../../engine/types";
import { realDice } from "../../remembered";
import { route } from "../../router";
import { isCorrection } from "../../sync/view";
import type { Aim, Light } from "../actions/aiming";
import { begun, entered } from "../actions/enterCommand";
import { pickShip } from "../actions/ShipPicker";
import { askAndEnter, startCommand, targetsOf } from "../actions/startCommand";
import { advise } from "../odds/adviser";
import { type Prospects, prospectsOf } from "../odds/chances";
import { commandPage, shipName, sideOf } from "../state/names";
import { freshCards } from "../state/session";
import { holderOf, shipById } from "../state/ships";
import { cards, ships, ui } from "../state/signals";
import { phase } from "../state/turn";
import { offersOf, variantsOf } from "./offers";

export interface Run {
  type: string;
  /** The labels of its variants, as they were when it began. */
  variants: string[];
  /** The one that is wanted. A ship that lacks it uses her first. */
  variant?: string;
  /** What the player has set for every action of the run. */
  keys: Values;
}

/** A ship has been chosen, and her target has not. Nothing that happens elsewhere changes it. */
interface HalfMade {
  ship: Ship;
  offers: CardAction[];
  /** The turn and the log as they were when she was tapped. */
  when: Partial<Command>;
  /** Her targets are not on the screen, so they are on a sheet. */
  onSheet: boolean;
}

export const run = signal<Run | null>(null);
export const halfMade = signal<HalfMade | null>(null);

export function leaveRun(): void {
  batch(() => (run.value = halfMade.value = null));
}

/** Start a run, or leave it if it is the one in hand. */
export function toggleRun(type: string): void {
  guardDoubleTap();
  const isInHand = run.value?.type === type;
  const { choice } = ui.value.runs?.[type] ?? {};
  const keys = choice ? { [choice.key]: choice.start ?? choice.options[0]?.value } : {};
  const variants = variantsOf(type);
  batch(() => {
    leaveRun();
    if (!isInHand) run.value = { type, variants, variant: variants[0], keys };
  });
}

export function changeRun(change: Partial<Run>): void {
  run.value = run.value && { ...run.value, ...change };
}

/** The button that the run would press for a ship with these. */
export function offerAmong(offers: CardAction[]): CardAction | undefined {
  return offers.find(({ label }) => label === run.value?.variant) ?? offers[0];
}

/** By target, the button and the whole command. A button that names its own target is for that ship alone. */
function aimsOf(ship: Ship, offers: CardAction[]): Map<string, CardAction> {
  const { type = "", keys } = run.value ?? {};
  const { keysFor } = ui.value.runs?.[type] ?? {};
  const open = offerAmong(offers.filter(({ command }) => !command.target));
  const aims = new Map<string, CardAction>();
  for (const offer of offers.filter((each) => each === open || each.command.target)) {
    for (const target of offer.command.target ? [offer.command.target] : targetsOf(ship, offer.targets)) {
      const command = { ...offer.command, ...keys, target };
      aims.set(target, { ...offer, command: { ...command, ...keysFor?.(command) } });
    }
  }
  return aims;
}

const aims = computed(() => (halfMade.value ? aimsOf(halfMade.value.ship, halfMade.value.offers) : undefined));
const asked = computed(() => JSON.stringify([...(aims.value?.values() ?? [])].map(({ command }) => command)));
const followed = computed(() => prospectsOf(JSON.parse(asked.value)));
export const prospects: Prospects = computed(() => followed.value.value);

/** A button's hint, after the run's choice as it will be entered for the chosen ship. */
export function vouchedFor(hint?: string): string {
  const { type = "", keys } = run.value ?? {};
  const { choice } = ui.value.runs?.[type] ?? {};
  const [aim] = aims.value?.values() ?? [];
  return [choice?.inWords((aim?.command ?? keys)?.[choice.key]), hint].filter(Boolean).join(" · ");
}

export function canAct(ship: Ship): boolean {
  return run.value !== null && offersOf(ship, run.value.type).length > 0;
}

function isTarget(id: string): boolean {
  return Boolean(aims.value?.has(id)) && !prospects.value.get(id)?.refusal;
}

function lightOf(id: string): Light {
  if (!run.value) return "";
  const half = halfMade.value;
  if (half?.ship.id === id) return "chosen";
  const ship = shipById(id);
  return (half && !half.onSheet ? isTarget(id) : ship && canAct(ship)) ? "lit" : "unlit";
}

/** Whether the Fleet screen has a tile for a ship, wherever it is scrolled. */
export function isDrawn(id: string): boolean {
  return document.querySelector(`main .tile[data-ship="${id}"]`) !== null;
}

/** Set while a tapped ship waits for her card. */
let choosing: Promise<void> | undefined;

/** Take a tap on a ship as the next step of the run. A tap lost or doubled would swap every later ship and target. */
export async function tapInRun(ship: Ship): Promise<unknown> {
  guardDoubleTap();
  const inHand = run.value;
  while (choosing) await choosing;
  const half = halfMade.value;
  if (!inHand || run.value?.type !== inHand.type || half?.onSheet) return undefined;
  if (half?.ship.id === ship.id) return (halfMade.value = null);
  if (half && isTarget(ship.id)) return finish(ship.id);
  if (half && holderOf(half.ship) !== holderOf(ship)) {
    return toast(prospects.value.get(ship.id)?.refusal ?? `${shipName(ship.id)} is no target for this.`);
  }
  const when = begun({ type: inHand.type });
  choosing = freshCards(ship.id).finally(() => (choosing = undefined));
  await choosing;
  if (run.value?.type !== inHand.type) return undefined;
  const offers = offersOf(ship, inHand.type);
  if (!offers.length) return sayWhyNot(ship, inHand.type);
  const targets = [...aimsOf(ship, offers).keys()];
  const isOnlyOne = targets.length === 1 && asks();
  halfMade.value = { ship, offers, when, onSheet: !isOnlyOne && !targets.every(isDrawn) };
  if (isOnlyOne) return finish(targets[0] as string);
  return halfMade.value.onSheet && findTarget();
}

/** Ask for the chosen ship's target with the keypad. */
export async function findTarget(): Promise<void> {
  const half = halfMade.value;
  if (!half) return;
  const { label, hint } = offerAmong(half.offers) as CardAction;
  const [first = half.ship.id] = aims.value?.keys() ?? [];
  const options = { side: sideOf(first), among: ({ id }: Ship) => isTarget(id), hint: vouchedFor(hint), prospects };
  // An action that goes on to ask something does so once this sheet has gone.
  const act = realDice.value || asks() ? undefined : ({ id }: Ship) => strike(id);
  const target = await pickShip(`${shipName(half.ship.id)}: ${label}`, { ...options, act });
  if (halfMade.value !== half) return;
  if (target && !act) await finish(target.id);
  else if (target || half.onSheet) halfMade.value = null;
}

function asks(): boolean {
  return Boolean(ui.value.runs?.[run.value?.type ?? ""]?.asks);
}

/** Enter the half-made action against a target. */
async function strike(target: string): Promise<unknown> {
  const aim = aims.value?.get(target);
  return aim && (asks() ? startCommand : askAndEnter)({ ...halfMade.value?.when, ...aim.command }, aim);
}

/** The same, and be ready for the next ship at once. */
function finish(target: string): Promise<unknown> {
  const struck = strike(target);
  halfMade.value = null;
  return struck;
}

/** In the rules' words, if another ship's button for the action shows how to ask them. */
async function sayWhyNot(ship: Ship, type: string): Promise<void> {
  const name = shipName(ship.id);
  const card = cards.value[ship.id];
  if (card && !card.mine) return toast(`${name} is another player’s. Tap one of your lit ships first.`);
  const like = ships.value.flatMap((each) => offersOf(each, type))[0]?.command;
  const [target] = targetsOf(ship, "enemy");
  const command = { type, ...like, ...run.value?.keys, ship: ship.id, target };
  const { refusal } = await advise({ op: "command-odds", command });
  const isRule = isProblem(refusal, "against-rules", "already-acted");
  toast(isRule ? refusal.message : `“${commandPage(type)?.title}” is not open to ${name} now.`);
}

export const IN_A_RUN: Aim = {
  lightOf,
  chanceOf: (id) => (halfMade.value?.onSheet === false ? prospects.value.get(id)?.chance : undefined),
  take: (ship) => run.value !== null && Boolean(tapInRun(ship)),
};

route.subscribe(leaveRun);
// This player has moved the turn on.
entered.subscribe(
  (entry) => entry && !entry.command.ship && !isCorrection(entry) && !entry.command.commands && leaveRun(),
);
// Or has made the phase's last possible action, which would leave every ship unlit in the next.
entered.subscribe(async (entry) => {
  const isInPhase = (): boolean => Boolean(run.value && phase.value?.commands.includes(run.value.type));
  if (!entry || !untracked(isInPhase)) return;
  const inHand = run.peek();
  await afterPaint();
  if (run.value === inHand) await freshCards();
  if (run.value === inHand && !halfMade.value && !isInPhase()) leaveRun();
});
