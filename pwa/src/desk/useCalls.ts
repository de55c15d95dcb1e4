/** Entering typed calls one after another, and what became of them. */

import { type Signal, useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { enterCommand } from "../battle/actions/enterCommand";
import { undo, undoable } from "../battle/actions/undo";
import { log, openKey } from "../battle/state/signals";
import { callContext, inBrief, isUndo, previewOf } from "./callPreview";
import { readCall } from "./calls";

export interface Calls {
  /** The call being entered, and any typed since. */
  waiting: Signal<string[]>;
  /** Calls that did not go in, and that the line was too busy to take back. */
  missed: Signal<string[]>;
  /** The last call's result as it stands now, whatever has been undone or amended since. */
  news: string;
  send: (line: string) => void;
}

/** `giveBack` is offered a call that was not entered, and says whether it took it. */
export function useCalls(giveBack: (line: string, refused: boolean) => boolean): Calls {
  const waiting = useSignal<string[]>([]);
  const missed = useSignal<string[]>([]);
  const shown = useSignal<string[]>([]);
  const queue = useRef<Promise<unknown>>(Promise.resolve());

  const enter = async (line: string): Promise<"entered" | "refused" | "unread"> => {
    if (isUndo(line)) {
      const taken = undoable.value;
      if (!taken.length) return "unread";
      await undo(taken);
      shown.value = taken.map(({ id }) => id);
      return "entered";
    }
    const { command } = await previewOf(readCall(line, callContext()));
    const entry = command && (await enterCommand(command, { quiet: true }));
    if (entry) shown.value = [entry.id];
    return entry ? "entered" : command ? "refused" : "unread";
  };
  const send = (line: string): void => {
    const battle = openKey.value;
    // An undo that waited behind a call which never went in would take back some other entry.
    const missedBefore = missed.value;
    waiting.value = [...waiting.value, line];
    missed.value = missed.value.filter((each) => each !== line);
    queue.current = queue.current.then(async () => {
      const astray = isUndo(line) && missed.value.some((each) => !missedBefore.includes(each));
      const fate = openKey.value !== battle || astray ? "unread" : await enter(line).catch(() => "unread");
      waiting.value = waiting.value.slice(1);
      if (fate === "entered" || (!waiting.value.length && !astray && giveBack(line, fate === "refused"))) return;
      missed.value = [...new Set([...missed.value, line])];
    });
  };

  const entries = shown.value.length ? log.value.filter(({ id }) => shown.value.includes(id)) : [];
  const standing = { voided: "Undone: ", held: "Held: " }[entries[0]?.status as string] ?? "";
  return { waiting, missed, send, news: entries.length ? standing + inBrief(entries) : "" };
}
