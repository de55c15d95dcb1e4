import type { Guide } from "./guide";

const FOLDERS = import.meta.glob<Guide>("../rulesets/*/guide.tsx", { import: "default", eager: true });

export function guideTo(ruleset: string): Guide | undefined {
  return FOLDERS[`../rulesets/${ruleset}/guide.tsx`];
}
