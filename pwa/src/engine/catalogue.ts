/** Which rule sets there are. Their rules and pages are in bundles, which the first screen does without. */

import { computed } from "@preact/signals";
import contents from "../generated/contents.json";
import { api } from "../phone";
import { remembered } from "../remembered";
import type { Values } from "./types";

export interface Listed {
  id: string;
  title: string;
  about?: string;
  /** The name of its ready-made battle. */
  readyMade?: string | null;
  /** The first ship of each side in that battle, for Home to draw. */
  flagships?: { colour: string; ship: Values }[];
  /** For a plug-in, the version of its bundle on the server. */
  bundle?: string | null;
}

/** The version of the engine in this build. */
export const ENGINE: string = contents.engine;

const BUILT_IN: Listed[] = contents.rulesets;

/** The rule sets that the server has and this build lacks, as last heard. */
export const served = remembered<Listed[]>("rulesets", []);

/** All that can be read and resolved. */
export const allRulesets = computed(() => [...BUILT_IN, ...served.value.filter(({ id }) => !isBuiltIn(id))]);

/** Those that the phone's own engine can be given. */
export const playable = computed(() => allRulesets.value.filter(({ id, bundle }) => bundle || isBuiltIn(id)));

export function isBuiltIn(ruleset: string): boolean {
  return BUILT_IN.some(({ id }) => id === ruleset);
}

/** Ask the server what it has now. */
export async function learnRulesets(): Promise<void> {
  const { rulesets } = await api.json<{ rulesets: Listed[] }>("rulesets");
  const known = (id: string): Listed | undefined => served.peek().find((each) => each.id === id);
  served.value = rulesets.filter(({ id }) => !isBuiltIn(id)).map((each) => ({ ...known(each.id), ...each }));
}
