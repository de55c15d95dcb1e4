import type { Bundle } from "../../src/engine/types";
import contents from "../../src/generated/contents.json";

export const bundles: Bundle[] = await Promise.all(
  contents.rulesets.map(async ({ id }) => (await import(`../../src/generated/bundles/${id}.json`)).default),
);

export const catalogue = bundles.map(({ page }) => page);

export async function findRulebook(ruleset: string) {
  return catalogue.find(({ id }) => id === ruleset) ?? null;
}
