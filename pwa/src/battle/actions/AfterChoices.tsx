/** What a side may choose once it has seen a result, such as to spend Fate. Choosing amends the entry. */

import type { JSX } from "preact";
import { Button } from "../../components/controls";
import { NoticeBar } from "../../components/NoticeBar";
import { chosenDice } from "../../components/realDice";
import type { AfterChoice, Command, Entry, EntryOptions, Values } from "../../engine/types";
import { realDice, remembered } from "../../remembered";
import { isLive, latestRevisions } from "../../sync/view";
import { useEntryOptions } from "../state/entryOptions";
import { commandPage } from "../state/names";
import { battle, entries, rulebook, seat } from "../state/signals";
import { enterCommand, resultIds } from "./enterCommand";

/** An offer for an older entry than this is no longer news. It stays open from the Log. */
const RECENT = 30;

/** The command that runs an entry again with other values for some of its keys. Its dice stay as they were rolled. */
export function amendment({ id, command }: Entry, changed: Values): Command {
  const fields = commandPage(command.type)?.inputs.fields ?? [];
  const keys = Object.entries(command).filter(([key]) => fields.some(({ name }) => name === key));
  return { type: "amend", entry_id: id, command: { type: command.type, ...Object.fromEntries(keys), ...changed } };
}

export function hasChoices({ command }: Entry): boolean {
  return Boolean(commandPage(command.type)?.inputs.fields.some(({ chosen_by }) => chosen_by));
}

function Choose({ entry, choice }: { entry: Entry; choice: AfterChoice }): JSX.Element {
  const { key, value, label, hint, text } = choice;
  const choose = async (): Promise<void> => {
    // Whoever entered it may use real dice. Asking for them would not do for an entry that the app has rolled.
    const command = { ...amendment(entry, { [key]: value }), ...(!realDice.value && chosenDice()) };
    if (await enterCommand(command, { quiet: true })) resultIds.value = [entry.id];
  };
  return (
    <Button class="primary" onClick={choose}>
      <span>
        {label} <small>{hint}</small> <span class="unseen">{text}</span>
      </span>
    </Button>
  );
}

export function AfterChoices({ entry, options }: { entry: Entry; options?: EntryOptions }): JSX.Element {
  return (
    <>
      {options?.choices?.map((choice) => (
        <Choose key={choice.key} entry={entry} choice={choice} />
      ))}
    </>
  );
}

const declined = remembered<string[]>("declined", []);

/** The choices that another seat's entries leave to this one, which has not seen their results. */
export function ChoicesLeftToMe(): JSX.Element | null {
  const { role, side, id } = seat.value;
  const isAsked = rulebook.value.commands.some(({ inputs }) => inputs.fields.some(({ chosen_by }) => chosen_by));
  if (!isAsked || role === "spectator" || !side || battle.value.ended) return null;
  const theirs = [...latestRevisions(entries.value.slice(-RECENT))].filter(
    (entry) => entry.by.seat !== id && entry.turn >= battle.value.turn - 1 && isLive(entry) && hasChoices(entry),
  );
  const open = theirs.filter(({ id }) => !declined.value.includes(id) && !resultIds.value.includes(id));
  return (
    <>
      {open.map((entry) => (
        <Offer key={entry.id} entry={entry} />
      ))}
    </>
  );
}

function Offer({ entry }: { entry: Entry }): JSX.Element | null {
  const [choice] = useEntryOptions(entry)?.choices ?? [];
  if (!choice) return null;
  const decline = (): unknown => (declined.value = [...declined.value.slice(-RECENT), entry.id]);
  return (
    <NoticeBar text={choice.text}>
      <Choose entry={entry} choice={choice} />
      <Button onClick={decline}>Let it stand</Button>
    </NoticeBar>
  );
}
