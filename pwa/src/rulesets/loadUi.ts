import type { RulesetUi } from "./slots";

const FOLDERS = import.meta.glob<{ default: RulesetUi }>("./*/index.tsx");

export async function loadUi(ruleset: string): Promise<RulesetUi> {
  return (await FOLDERS[`./${ruleset}/index.tsx`]?.())?.default ?? {};
}
