/**
 * Works out odds on an engine of its own, which holds a copy of the battle as it is shown.
 * They can take seconds, and a tap's result must never wait for them.
 */

import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { afterPaint } from "../../afterPaint";
import { engineOn } from "../../engine/client";
import { isProblem, type Problem } from "../../engine/problem";
import { Thread } from "../../engine/thread";
import { battle, openKey, seatOverview, shipsById } from "../state/signals";

export interface Question extends Record<string, unknown> {
  op: "command-odds" | "odds-by-target";
}

/** With neither, the engine could not say. */
export interface Advice<T> {
  answer?: T;
  refusal?: Problem;
}

const KEY = "advice";
const thread = new Thread();
const engine = engineOn(thread);

/** The battle as it is shown, with what has been asked about it. Null until the playing engine has started. */
const position = computed(() =>
  hasStarted.value
    ? { fields: battle.value, ships: shipsById.value, answers: new Map<string, Advice<unknown>>() }
    : null,
);
const hasStarted = computed(() => openKey.value !== null && seatOverview.value !== null);
type Position = NonNullable<typeof position.value>;

let held: Position | null = null;
let queue: Promise<unknown> = Promise.resolve();

async function work<T>(at: Position, question: Question): Promise<Advice<T>> {
  try {
    if (held !== at) {
      const snapshot = { ...at.fields, ships: [...at.ships.values()], seq: 0, held: [] };
      await engine({ op: "open", key: KEY, snapshot });
      held = at;
    }
    return { answer: await engine<T>({ ...question, key: KEY }) };
  } catch (error) {
    if (isProblem(error)) return { refusal: error };
    held = null;
    return {};
  }
}

/** Questions take their turn, and one that is no longer wanted by then is never worked out. */
function ask<T>(at: Position, question: Question, isWanted: () => boolean): Promise<Advice<T> | undefined> {
  const text = JSON.stringify(question);
  const known = at.answers.get(text);
  if (known) return Promise.resolve(known as Advice<T>);
  const painted = afterPaint();
  const done = queue.then(async () => {
    await painted;
    if (!isWanted()) return undefined;
    const advice = at.answers.get(text) ?? (await work<T>(at, question));
    if (held) at.answers.set(text, advice);
    return advice as Advice<T>;
  });
  queue = done;
  return done;
}

/** The answer for the battle as it now stands. */
export async function advise<T>(question: Question): Promise<Advice<T>> {
  const at = position.peek();
  return (at && (await ask<T>(at, question, () => true))) ?? {};
}

/**
 * The answers to some questions, kept up as the battle changes for as long as anything reads them.
 * Undefined until the first come, and then the last ones stay until the next.
 */
export function following<T>(questions: Question[]): ReadonlySignal<Advice<T>[] | undefined> {
  let stop = (): void => {};
  const follow = (): (() => void) => {
    let isWanted = true;
    const at = position.value;
    if (at) {
      void Promise.all(questions.map((question) => ask<T>(at, question, () => isWanted))).then((all) => {
        if (isWanted) answers.value = all as Advice<T>[];
      });
    }
    return () => (isWanted = false);
  };
  const answers = signal<Advice<T>[] | undefined>(undefined, {
    watched: () => {
      stop = effect(follow);
    },
    unwatched: () => stop(),
  });
  return answers;
}

// With no service worker, its files must be fetched while there is a signal, and it is kept for the next battle.
hasStarted.subscribe((started) => {
  held = null;
  if (started) thread.start();
  else if (navigator.serviceWorker?.controller) thread.stop();
});
