import type { JSX } from "preact";
import { Button } from "../../components/controls";
import { askPips, type Pips } from "../../components/movingDice";
import type { Command, Entry, Field } from "../../engine/types";
import { commandPage } from "../state/names";
import { enterCommand, preview, resultIds } from "./enterCommand";

/** The key of an entry's command that moves dice once they are seen, if it has one. */
export function afterRollField({ command }: Entry): Field | undefined {
  return commandPage(command.type)?.inputs.fields.find(({ after_roll }) => after_roll);
}

/** Moving dice amends the entry, so they stay as they were rolled. `movable` names those that this seat may move. */
export function MoveDice({ entry, movable = [] }: { entry: Entry; movable?: string[] }): JSX.Element | null {
  const fields = commandPage(entry.command.type)?.inputs.fields ?? [];
  const field = afterRollField(entry);
  const rolls = entry.rolls.filter(({ name }) => movable.includes(name));
  if (!field || !rolls.length) return null;
  const keys = Object.entries(entry.command).filter(([key]) => fields.some(({ name }) => name === key));
  const amend = (pips: Pips): Command => ({
    type: "amend",
    entry_id: entry.id,
    command: { type: entry.command.type, ...Object.fromEntries(keys), [field.name]: pips },
  });
  const move = async (): Promise<void> => {
    const pips = await askPips(field.label, rolls, entry.command[field.name] as Pips, (tried) => preview(amend(tried)));
    if (pips && (await enterCommand(amend(pips), { quiet: true }))) resultIds.value = [entry.id];
  };
  return <Button onClick={move}>Use {field.label}</Button>;
}
