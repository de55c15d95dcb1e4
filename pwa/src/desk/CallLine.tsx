import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { resultIds } from "../battle/actions/enterCommand";
import { sides } from "../battle/state/names";
import { entries, rulebook } from "../battle/state/signals";
import { Button } from "../components/controls";
import { Rolls } from "../components/Die";
import { useLoaded } from "../components/Screen";
import { sheetNote } from "../components/sheets";
import { callContext, isUndo, previewOf, previewOfUndo } from "./callPreview";
import { sideLetters } from "./callSides";
import { readCall } from "./calls";
import { catchStrayCalls, runsOn, typeAhead } from "./typeAhead";
import { useCalls } from "./useCalls";

const SHEET_KEYS = "← → choose, Enter answers, Esc closes. Or type the next call.";

/** Keyboard entry of what paper players call out. Tab completes, Enter enters, and the arrows recall. */
export function CallLine(): JSX.Element {
  const [line, setLine] = useState("");
  const input = useRef<HTMLInputElement>(null);
  const typed = useRef({ lines: [] as string[], at: 0 }).current;
  const givenBack = useSignal(false);
  const call = readCall(line, callContext());
  const { value: loaded } = useLoaded(() => previewOf(call), [line, entries.value.length]);
  const previewed = isUndo(line) ? previewOfUndo() : loaded;

  const text = (): string => input.current?.value ?? "";
  const type = (next: string): void => {
    if (input.current) input.current.value = next;
    setLine(next);
    givenBack.value = false;
  };
  const { waiting, missed, news, send } = useCalls((back, refused) => {
    if (text()) return false;
    type(back);
    givenBack.value = true;
    // The referee has given up on this one, so the next call replaces it.
    if (refused) input.current?.select();
    return true;
  });
  const enter = (): void => {
    const whole = text();
    type(""); // At once, so that the next call can be typed while this one is entered.
    if (!whole.trim()) return;
    if (typed.lines.at(-1) !== whole) typed.lines.push(whole);
    typed.at = typed.lines.length;
    send(whole);
  };
  const recall = (step: number): void => {
    typed.at = Math.max(0, Math.min(typed.lines.length, typed.at + step));
    type(typed.lines[typed.at] ?? "");
  };
  const takeUp = (whole: string): void => {
    type(whole);
    input.current?.focus();
  };
  const finish = (word: string): void => takeUp(`${line.replace(/[^\s,=]*$/, "")}${word} `);
  const pressed = (event: KeyboardEvent): void => {
    const [offer] = call.offers;
    // A referee who is watching the table has gone on to the next call, which must not be joined to this one.
    if (givenBack.value && !offer && runsOn(event, event.currentTarget as HTMLInputElement)) {
      missed.value = [...new Set([...missed.value, text()])];
      type("");
    }
    if (event.key === "Enter") enter();
    else if (event.key === "ArrowUp") recall(-1);
    else if (event.key === "ArrowDown" && typed.at < typed.lines.length) recall(1);
    else if (event.key === "Escape" && !resultIds.value.length) {
      if (!line) missed.value = [];
      typed.at = typed.lines.length;
      type("");
    } else if (event.key === "Tab" && !event.shiftKey && offer && /\S$/.test(line)) finish(offer);
    else return;
    event.preventDefault();
  };

  useLayoutEffect(() => catchStrayCalls(input.current), []);
  const busy = waiting.value.length > 0;
  const ahead = [...waiting.value.slice(1), line].filter(Boolean).join(" · ");
  useLayoutEffect(() => {
    if (!busy) return undefined;
    const listen = (event: KeyboardEvent): void => typeAhead(event, { text, type, enter });
    addEventListener("keydown", listen, true);
    sheetNote.value = ahead ? `Next: ${ahead}` : SHEET_KEYS;
    return () => {
      removeEventListener("keydown", listen, true);
      sheetNote.value = "";
    };
  }, [busy, ahead]);

  return (
    <section class="call card stack tight" aria-label="Called out">
      <input
        ref={input}
        aria-label="Type a call"
        aria-describedby="outlook"
        placeholder={`Type a call: ${example()}`}
        autocapitalize="none"
        autocomplete="off"
        spellcheck={false}
        enterKeyHint="send"
        maxLength={200}
        onInput={(event) => {
          setLine(event.currentTarget.value);
          givenBack.value = false;
        }}
        onKeyDown={pressed}
      />
      <div id="outlook" class="row wrap" aria-live="polite">
        {givenBack.value && <b class="bad">Not entered.</b>}
        {line && <Rolls rolls={previewed?.rolls ?? []} />}
        <span class={line && previewed?.bad ? "bad" : ""}>
          {line ? previewed?.text : news || "Ship, action, target, then the dice as rolled. Tab completes."}
        </span>
        {line &&
          call.offers.slice(0, 16).map((word) => (
            <Button key={word} class="offer" onClick={() => finish(word)}>
              {word}
            </Button>
          ))}
      </div>
      {missed.value.length > 0 && (
        <div class="row wrap" role="alert">
          <b class="bad">Not entered:</b>
          {missed.value.map((whole) => (
            <Button key={whole} class="offer" onClick={() => takeUp(whole)}>
              {whole}
            </Button>
          ))}
          <small>↑ recalls, Esc clears.</small>
        </div>
      )}
    </section>
  );
}

function example(): string {
  const { commands, procedures } = rulebook.value;
  const [ours, theirs] = sides.value.map(({ id }) => sideLetters(id, callContext()));
  const attacks = commands.filter(({ inputs }) => inputs.fields.some(({ name }) => name === "target"));
  const verb = procedures.find(({ id }) => attacks.some((attack) => attack.id.endsWith(`.${id}`)))?.id;
  return `${ours}1 ${verb ? `${verb} ${theirs}2 4` : "withdraw"}`;
}
