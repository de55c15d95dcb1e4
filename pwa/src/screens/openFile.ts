/** Home takes any file that the app saves: it opens it, or says what it is and where it goes. */

import { toast } from "../components/announce";
import { readJson } from "../components/files";
import { loadRulebook, RULESETS } from "../engine/catalogue";
import type { Values } from "../engine/types";
import { storage } from "../phone";
import { go } from "../router";
import { addSet, fromFile } from "../rules/houseRules";
import { openBattleFile } from "../setup/start";
import { battleOnPhone } from "../sync/addBattle";

const FLEET_LIST = "That looks like a list of ships. Choose New battle, and bring it in there as a spreadsheet.";

/** The files that are not JSON, by the ends of their names. */
const OTHER_KINDS: [RegExp, string][] = [
  [/\.(csv|tsv|xlsx)$/i, FLEET_LIST],
  [/\.html?$/i, "That looks like a battle’s report, which opens in any browser. To play on, open a saved copy."],
  [/\.sqlite3?$/i, "That looks like a server’s backup. Whoever runs the server can restore battles from it."],
];

export async function openFile(file: File): Promise<void> {
  const content = await readJson(file).catch((error) => {
    const kind = OTHER_KINDS.find(([ending]) => ending.test(file.name));
    throw kind ? new Error(kind[1]) : error;
  });
  if (content.trierarch === "house-rules") return openHouseRules(content);
  if (content.trierarch === "unsent") throw new Error(await whereUnsentGo(content));
  if (!content.trierarch && Array.isArray(content.ships)) {
    throw new Error("That is a list of a battle’s ships, without its log. To play on, open a saved copy.");
  }
  return openBattleFile(file);
}

async function openHouseRules(content: Values): Promise<void> {
  const ruleset = RULESETS.find(({ id }) => id === content.ruleset);
  if (!ruleset) throw new Error("Those are house rules for a game that this app does not have.");
  const set = fromFile(await loadRulebook(ruleset.id), content);
  addSet(ruleset.id, set);
  go(`#/rules/${ruleset.id}`);
  toast(`Those are house rules. Quick rolls and new battles now use “${set.name}”.`);
}

async function whereUnsentGo({ battle }: Values): Promise<string> {
  const known = await battleOnPhone(await storage, battle);
  const first = known ? `Open ${known.name}` : "Join their battle";
  const where = "tap the mark in the top corner, and load them under “If the server’s address has changed”";
  return `Those are a phone’s unsent entries. ${first}, ${where}.`;
}
