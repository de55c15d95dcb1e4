import type { JSX } from "preact";
import { Button } from "../../components/controls";
import { askPips, type Pips } from "../../components/movingDice";
import type { Command, Entry, EntryOptions, Field } from "../../engine/types";
import { commandPage, shipName, sideName, sideOf } from "../state/names";
import { amendment, sway } from "./AfterChoices";
import { preview } from "./enterCommand";

/** The key of an entry's command that moves dice once they are seen, if it has one. */
export function afterRollField({ command }: Entry): Field | undefined {
  return commandPage(command.type)?.inputs.fields.find(({ after_roll }) => after_roll);
}

/** Moving dice amends the entry, so they stay as they were rolled. `options` say which this seat may move. */
export function MoveDice({ entry, options }: { entry: Entry; options?: EntryOptions }): JSX.Element | null {
  const field = afterRollField(entry);
  const payers = options?.payers ?? {};
  const hands = [...new Set(entry.rolls.flatMap(({ name }) => payers[name] ?? []))].map((ship) => ({
    heading: `Dice of ${sideName(sideOf(ship))}`,
    payment: `The captain of ${shipName(ship)} pays, or another hero for their own dice.`,
    rolls: entry.rolls
      .filter(({ name }) => payers[name] === ship)
      .map((roll) => ({ ...roll, label: roll.label.replace(`${shipName(ship)}: `, "") })),
  }));
  if (!field || !hands.length) return null;
  const amend = (pips: Pips): Command => amendment(entry, { [field.name]: pips });
  const move = async (): Promise<void> => {
    const now = { pips: entry.command[field.name] as Pips, summary: entry.summary };
    const pips = await askPips(field.label, hands, now, (tried) => preview(amend(tried)));
    if (pips) await sway(amend(pips));
  };
  return <Button onClick={move}>Use {field.label}</Button>;
}
