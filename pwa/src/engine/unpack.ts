import type { Rulebook } from "./types";

/** The catalogue from the form that `scripts/pack.js` gives it. Repeated parts stay shared, so never change one. */
export function unpack([parts, whole]: [unknown[], unknown]): Rulebook[] {
  const expand = (value: unknown): unknown => {
    if (typeof value !== "object" || value === null) return value;
    if ("$" in value) return parts[value.$ as number];
    const members = value as Record<string, unknown>;
    for (const key of Object.keys(members)) members[key] = expand(members[key]);
    return value;
  };
  // A part refers only to those before it.
  parts.forEach(expand);
  return expand(whole) as Rulebook[];
}
