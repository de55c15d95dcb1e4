import type { JSX } from "preact";
import { Button } from "../../components/controls";
import { askPips, type Pips } from "../../components/movingDice";
import type { Command, Entry } from "../../engine/types";
import { isLive } from "../../sync/view";
import { commandPage } from "../state/names";
import { seat, ui } from "../state/signals";
import { enterCommand, preview, resultIds } from "./enterCommand";

/** Moving dice once they are seen amends the entry, so they stay as they were rolled. */
export function MoveDice({ entry, onlyMySide }: { entry: Entry; onlyMySide?: boolean }): JSX.Element | null {
  const fields = commandPage(entry.command.type)?.inputs.fields ?? [];
  const field = fields.find(({ after_roll }) => after_roll);
  const movable = field && isLive(entry) ? (ui.value.movable?.(entry) ?? entry.rolls) : [];
  const rolls = movable.filter(({ side }) => !onlyMySide || side === seat.value.side);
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
