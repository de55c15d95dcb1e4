import catalogueUrl from "../generated/catalogue.json?url";
import contents from "../generated/contents.json";
import { api } from "../phone";
import { unreachable } from "../sync/api";
import type { Rulebook } from "./types";

export interface Listed {
  id: string;
  title: string;
  about?: string;
  /** The name of its ready-made battle. */
  readyMade?: string | null;
}

/** The version of the engine in this build. */
export const ENGINE: string = contents.engine;

/** The rule sets that this build can play with no server. */
export const RULESETS: Listed[] = contents.rulesets;

let pages: Rulebook[] | undefined;

/** A rule set's page of the catalogue: this build's own, or else the server's. */
export async function loadRulebook(id: string): Promise<Rulebook> {
  pages ??= (await fetch(catalogueUrl)
    .then((response) => response.json())
    .catch(unreachable)) as Rulebook[];
  return pages.find((page) => page.id === id) ?? api.json(`rulesets/${encodeURIComponent(id)}`);
}

/** Rule sets that the server has and this build lacks. They can be read and resolved, but not tracked. */
export async function serverOnlyRulesets(): Promise<Listed[]> {
  const { rulesets } = await api.json<{ rulesets: Listed[] }>("rulesets");
  return rulesets.filter(({ id }) => !RULESETS.some((own) => own.id === id));
}
