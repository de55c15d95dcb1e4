import { useLoaded } from "../../components/Screen";
import type { Entry, EntryOptions } from "../../engine/types";
import { session } from "./session";
import { entries, record, seat } from "./signals";

/**
 * How this seat may correct an entry, given as its latest revision. Undefined until the engine has answered.
 * With no engine a player may still try to undo it, and the server judges.
 */
export function useEntryOptions(entry: Entry | undefined): EntryOptions | undefined {
  const load = async (): Promise<{ id: string; options: EntryOptions } | undefined> => {
    if (!entry) return undefined;
    const unjudged = { undo: seat.value.role !== "spectator", amend: false, movable_dice: [] };
    const asked = session().replica.askAsSeat<EntryOptions>("entry-options", { entry });
    return { id: entry.id, options: await asked.catch(() => unjudged) };
  };
  const { value } = useLoaded(load, [entry?.id, entries.value, seat.value, record.value.seatedSides]);
  return value?.id === entry?.id ? value?.options : undefined;
}
