import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { enterCommand, preview } from "../battle/actions/enterCommand";
import { undo } from "../battle/actions/undo";
import { commandPage, shipName, sides } from "../battle/state/names";
import { freshCards } from "../battle/state/session";
import { cardOf, shipById } from "../battle/state/ships";
import { battle, entries, rulebook, shipsById } from "../battle/state/signals";
import { Button } from "../components/controls";
import { Rolls } from "../components/Die";
import { useLoaded } from "../components/Screen";
import { isProblem } from "../engine/problem";
import type { Command, Roll } from "../engine/types";
import { type Call, type CallContext, readCall, sideLetters } from "./calls";
import { asOneCommand } from "./changeShips";

interface CallPreview {
  text: string;
  bad?: boolean;
  rolls?: Roll[];
  /** Set if Enter should send it. A refusal by the rules is sent too, so that the referee can allow it. */
  command?: Command;
}

function callContext(): CallContext {
  return { sides: sides.value, ships: shipsById.value, commands: rulebook.value.commands };
}

/** A ship with only one foe for this action need not name it. */
function withObviousTarget(command: Command): Command {
  const open = command.ship ? cardOf(shipById(command.ship)).actions : [];
  const [only, other] = open.filter((action) => action.command.type === command.type);
  return !command.target && only?.command.target && !other ? { ...command, target: only.command.target } : command;
}

/** Hands the called faces to the dice one by one, as the rule asks for them. */
async function previewOf(call: Call): Promise<CallPreview> {
  await freshCards(...call.commands.flatMap(({ ship, target }) => (ship && !target ? ship : [])));
  const commands = call.commands.map(withObviousTarget);
  const [first] = commands;
  if (!first) return { text: call.offers.length ? "" : (call.fault ?? ""), bad: true };
  const names = [
    first.ship && shipName(first.ship),
    commandPage(first.type)?.title,
    first.target && shipName(first.target),
  ];
  const said = names.filter(Boolean).join(" · ") + (commands.length > 1 ? ` (and ${commands.length - 1} more)` : "");
  const lacking = call.lacking.find(({ name }) => !(name in first) && name !== "turn");
  if (lacking) return { text: `${said}. Next: ${lacking.label.toLowerCase()}.` };
  const faces = [...call.faces];
  const command: Command = { turn: battle.value.turn, ...asOneCommand(commands) };
  for (;;) {
    try {
      const { action, summary, rolls } = await preview({ ...command, missing_dice: "ask" });
      if (faces.length) return { text: `${said}. That is more dice than are rolled.`, bad: true, rolls };
      return { text: `${action}. ${summary}`, rolls, command };
    } catch (error) {
      if (isProblem(error, "against-rules", "already-acted") && !command.force && faces.length) {
        const forced = await previewOf({ ...call, commands: [{ ...command, force: true }] });
        return { text: error.message, bad: true, command: { ...command, dice: forced.command?.dice } };
      }
      if (!isProblem(error, "needs-die")) return { text: (error as Error).message, bad: true, command };
      const { die, rolls } = error.body;
      const face = faces.shift();
      if (!face) return { text: `${said}. Next die: ${die?.label}`, rolls, command };
      Object.assign(command, { dice: { ...command.dice, [die?.name as string]: face }, missing_dice: "ask" });
    }
  }
}

/** Keyboard entry of what paper players call out. Tab completes, Enter enters, and the up arrow recalls. */
export function CallLine(): JSX.Element {
  const [line, setLine] = useState("");
  const [last, setLast] = useState({ line: "", news: "" });
  const input = useRef<HTMLInputElement>(null);
  const undoing = line.trim().toLowerCase() === "undo";
  const call = readCall(line, callContext());
  const { value: previewed } = useLoaded(() => previewOf(call), [line, entries.value.length]);
  const [ours, theirs] = sides.value.map(({ id }) => sideLetters(id, callContext()));
  const attacks = rulebook.value.commands.filter(({ inputs }) => inputs.fields.some(({ name }) => name === "target"));
  const verb = rulebook.value.procedures.find(({ id }) => attacks.some((attack) => attack.id.endsWith(`.${id}`)))?.id;

  const type = (text: string): void => {
    if (input.current) input.current.value = text;
    setLine(text);
  };
  const finish = (word: string): void => {
    type(`${line.replace(/[^\s,=]*$/, "")}${word} `);
    input.current?.focus();
  };
  const send = async (): Promise<void> => {
    const typed = input.current?.value ?? "";
    type(""); // At once, so that the next call can be typed while this one is entered.
    if (typed.trim().toLowerCase() === "undo") return undo();
    const { command } = await previewOf(readCall(typed, callContext()));
    const entry = command && (await enterCommand(command, { quiet: true }));
    if (entry) setLast({ line: typed, news: `${entry.action}. ${entry.summary}` });
    else type(input.current?.value || typed);
  };
  const pressed = (event: KeyboardEvent): void => {
    const [offer] = call.offers;
    if (event.key === "Enter") void send();
    else if (event.key === "ArrowUp") type(last.line);
    else if (event.key === "Escape") type("");
    else if (event.key === "Tab" && !event.shiftKey && offer && /\S$/.test(line)) finish(offer);
    else return;
    event.preventDefault();
  };
  return (
    <section class="call card stack tight" aria-label="Called out">
      <input
        ref={input}
        aria-label="Type a call"
        aria-describedby="outlook"
        placeholder={`Type a call: ${ours}1 ${verb ? `${verb} ${theirs}2 4` : "withdraw"}`}
        autocapitalize="none"
        autocomplete="off"
        spellcheck={false}
        enterKeyHint="send"
        maxLength={200}
        onInput={(event) => setLine(event.currentTarget.value)}
        onKeyDown={pressed}
      />
      <div id="outlook" class="row wrap" aria-live="polite">
        {line && !undoing && <Rolls rolls={previewed?.rolls ?? []} />}
        <span class={line && !undoing && previewed?.bad ? "bad" : ""}>
          {undoing
            ? "Takes back your last entry."
            : line
              ? previewed?.text
              : last.news || "Ship, action, target, then the dice as rolled. Tab completes."}
        </span>
        {line &&
          call.offers.slice(0, 16).map((word) => (
            <Button key={word} class="offer" onClick={() => finish(word)}>
              {word}
            </Button>
          ))}
      </div>
    </section>
  );
}
