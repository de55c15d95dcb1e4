/** What a side may choose once it has seen a result, such as to spend Fate. Choosing amends the entry. */

import type { JSX } from "preact";
import { Button } from "../../components/controls";
import { NoticeBar } from "../../components/NoticeBar";
import { oneMoreDie } from "../../components/realDice";
import type { Command, Entry, EntryOptions, SeatChoice, Values } from "../../engine/types";
import { remembered } from "../../remembered";
import { isLive, latestRevisions } from "../../sync/view";
import { useEntryOptions } from "../state/entryOptions";
import { commandPage } from "../state/names";
import { isUnseated } from "../state/seat";
import { battle, entries, held, seat } from "../state/signals";
import { enterCommand, resultIds } from "./enterCommand";

/** An offer for an older entry than this is no longer news. It stays open from the Log. */
const RECENT = 30;

/** The command that runs an entry again with other values for some of its keys. Its dice stay as they were rolled. */
export function amendment({ id, command }: Entry, changed: Values): Command {
  const fields = commandPage(command.type)?.inputs.fields ?? [];
  const keys = Object.entries(command).filter(([key]) => fields.some(({ name }) => name === key));
  return { type: "amend", entry_id: id, command: { type: command.type, ...Object.fromEntries(keys), ...changed } };
}

/** Enter an amendment, and show its entry as it now stands. One that is held stays on the line itself, to say why. */
export async function sway(command: Command): Promise<void> {
  const id = command.entry_id as string;
  const shown = resultIds.value.includes(id) ? resultIds.value : [id];
  const made = await enterCommand(command, { quiet: true });
  if (made && isLive(made)) resultIds.value = shown;
}

function partsOf({ command }: Entry): Command[] {
  return (command.commands as Command[] | undefined) ?? [command];
}

export function hasChoices(entry: Entry): boolean {
  return partsOf(entry).some(({ type }) => commandPage(type)?.inputs.fields.some(({ chosen_by }) => chosen_by));
}

async function choose(entry: Entry, { key, value, part, die, text }: SeatChoice): Promise<void> {
  const commands = partsOf(entry).map((each, at) => (at === part ? { ...each, [key]: value } : each));
  const dicing = await oneMoreDie(die, <p class="muted">{text}</p>);
  if (dicing) await sway({ ...amendment(entry, part === null ? { [key]: value } : { commands }), ...dicing });
}

/** None while an amendment of the entry waits for the referee: choosing again would roll its die again. */
function openChoices({ id }: Entry, options?: EntryOptions): SeatChoice[] {
  const waits = held.value.some(({ command }) => command.type === "amend" && command.entry_id === id);
  return (!waits && options?.choices) || [];
}

/** `explained` shows why it is offered, as well as saying so to a screen reader. */
function Choose({ entry, choice, explained }: { entry: Entry; choice: SeatChoice; explained?: boolean }): JSX.Element {
  return (
    <Button class="primary" onClick={() => choose(entry, choice)}>
      <span>
        {choice.label} <small>{choice.hint}</small> <small class={explained ? "" : "unseen"}>{choice.text}</small>
      </span>
    </Button>
  );
}

/** `brief` is for a line with room for one button. Elsewhere a group's buttons say which part each is for. */
export function AfterChoices(props: { entry: Entry; options?: EntryOptions; brief?: boolean }): JSX.Element {
  const choices = openChoices(props.entry, props.options).slice(0, props.brief ? 1 : undefined);
  return (
    <>
      {choices.map((choice) => (
        <Choose
          key={`${choice.part} ${choice.key}`}
          entry={props.entry}
          choice={choice}
          explained={!props.brief && choice.part !== null}
        />
      ))}
    </>
  );
}

const declined = remembered<string[]>("declined-choices", []);

/** The choices that no result has a button for: those left by another seat's entry, or by several made together. */
export function ChoicesLeftToMe(): JSX.Element {
  const { role, side, id: mine } = seat.value;
  const { turn, ended, sides } = battle.value;
  // A referee who plays no side is asked only for one on paper.
  const onPaper = sides.map(({ id }) => id).filter(isUnseated);
  const isAsked = role !== "spectator" && (side || onPaper.length > 0);
  const recent = ended ? [] : [...latestRevisions(entries.value.slice(-RECENT))];
  const isUnseen = ({ id, by }: Entry): unknown =>
    resultIds.value.includes(id) ? resultIds.value.length > 1 : isAsked && by.seat !== mine;
  return (
    <>
      {recent
        .filter((entry) => isUnseen(entry) && entry.turn >= turn - 1 && isLive(entry) && hasChoices(entry))
        .map((entry) => (
          <Offer key={entry.id} entry={entry} only={side || entry.by.seat === mine ? undefined : onPaper} />
        ))}
    </>
  );
}

/** An entry's choices, one at a time. `only` are the sides to ask for. */
function Offer({ entry, only }: { entry: Entry; only?: string[] }): JSX.Element | null {
  const idOf = ({ part, key }: SeatChoice): string => `${entry.id} ${part} ${key}`;
  const choice = openChoices(entry, useEntryOptions(entry)).find(
    (each) => !declined.value.includes(idOf(each)) && (!only || only.includes(each.side)),
  );
  if (!choice) return null;
  const decline = (): unknown => (declined.value = [...declined.value.slice(-RECENT), idOf(choice)]);
  return (
    <NoticeBar text={choice.text}>
      <Choose entry={entry} choice={choice} />
      <Button onClick={decline}>Let it stand</Button>
    </NoticeBar>
  );
}
