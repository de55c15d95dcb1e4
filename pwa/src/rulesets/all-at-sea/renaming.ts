/** A complement counts the players' own profiles by name, so a new name must take the count along. */

import type { Values } from "../../engine/types";

/** The models of a profile, by its place in the list, while its half-typed name is blank or another's. */
export type SetAside = Map<number, { count: number; captain: boolean }>;

export function ownNames(row: Values): string[] {
  return ((row.profiles ?? []) as { name?: string }[]).map(({ name }) => name ?? "");
}

/** The edited row, with the models of a renamed profile still aboard, and those of a removed one gone. */
export function followingNames(before: Values, after: Values, standard: string[], aside: SetAside): Values {
  const [was, now] = [ownNames(before), ownNames(after)];
  const counts = { ...(after.complement as Record<string, number> | undefined) };
  let captain = after.captained_by;
  if (now.length < was.length) aside.clear();
  for (const [place, name] of now.entries()) {
    const old = was[place] ?? "";
    if (now.length === was.length && name !== old && !aside.has(place)) {
      const own = !standard.includes(old) && !now.includes(old);
      aside.set(place, { count: (own && counts[old]) || 0, captain: own && captain === old });
    }
  }
  for (const [place, models] of aside) {
    const name = now[place];
    if (!name || standard.includes(name) || now.indexOf(name) !== now.lastIndexOf(name)) continue;
    counts[name] = models.count;
    if (models.captain) captain = name;
    aside.delete(place);
  }
  const kept = Object.entries(counts).filter(([id, count]) => count && [...standard, ...now].includes(id));
  return {
    ...after,
    ...(after.complement ? { complement: Object.fromEntries(kept) } : {}),
    ...(captain ? { captained_by: kept.some(([id]) => id === captain) ? captain : null } : {}),
  };
}
