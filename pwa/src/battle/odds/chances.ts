/** The chance that a command's sender hopes for, which is the first of its headlines. */

import { computed, type ReadonlySignal } from "@preact/signals";
import type { Chance, Command, Odds, ProblemBody } from "../../engine/types";
import { commandPage } from "../state/names";
import { following } from "./adviser";

interface OddsByTarget {
  cases: (Odds & { targets: string[] })[];
  refused: { target: string; problem: ProblemBody }[];
}

/** What is known of an action against one ship. */
export interface Prospect {
  chance?: Chance;
  /** Why the rules do not allow it. */
  refusal?: string;
}

export type Prospects = ReadonlySignal<ReadonlyMap<string, Prospect>>;

export function hasOdds({ type }: Command): boolean {
  return Boolean(commandPage(type)?.headlines?.length);
}

/** A command without what says when and how it was entered, on which its odds do not depend. */
export function asQuestion({
  id: _,
  seen: _seen,
  seed: _seed,
  dice: _dice,
  missing_dice: _how,
  ...rest
}: Command): Command {
  return rest;
}

/** By target. Commands that differ only in their targets are one question. */
export function prospectsOf(commands: Command[]): Prospects {
  const alike = new Map<string, string[]>();
  for (const { target, ...rest } of commands) {
    const text = JSON.stringify(asQuestion(rest as Command));
    alike.set(text, [...(alike.get(text) ?? []), target as string]);
  }
  const answers = following<OddsByTarget>(
    [...alike].map(([text, targets]) => ({ op: "odds-by-target", command: JSON.parse(text), targets })),
  );
  return computed(() => {
    const found = new Map<string, Prospect>();
    for (const { answer } of answers.value ?? []) {
      for (const { targets, headlines } of answer?.cases ?? []) {
        for (const target of targets) found.set(target, { chance: headlines[0] });
      }
      for (const { target, problem } of answer?.refused ?? []) found.set(target, { refusal: problem.detail });
    }
    return found;
  });
}

/** What the percentages on the tiles are the chance of. */
export function keyTo(prospects: Prospects | undefined): string | undefined {
  const label = [...(prospects?.value.values() ?? [])].find(({ chance }) => chance)?.chance?.label;
  return label && `% = ${label.toLowerCase()}`;
}
