import { toast } from "../components/announce";
import { Button } from "../components/controls";
import { ask } from "../components/sheets";
import { loadRulebook } from "../engine/bundles";
import { allRulesets } from "../engine/catalogue";
import type { Values } from "../engine/types";
import { go } from "../router";
import { addSet, fromFile } from "../rules/houseRules";

const MOST_NAMED = 5;

/** Say what a file of house rules changes, and use it if the player wants. Throws if it cannot be used. */
export async function offerHouseRules(content: Values): Promise<void> {
  const ruleset = allRulesets.value.find(({ id }) => id === content.ruleset);
  if (!content.ruleset) throw new Error("Those are house rules, but they do not say for which game.");
  if (!ruleset) throw new Error("Those are house rules for a game that this app does not have.");
  const rulebook = await loadRulebook(ruleset.id);
  const set = fromFile(rulebook, content);
  const changed = rulebook.settings.filter(({ id }) => id in set.settings).map(({ label }) => `“${label}”`);
  const named = changed.slice(0, MOST_NAMED).join(", ");
  const more = changed.length > MOST_NAMED ? `, and ${changed.length - MOST_NAMED} more` : "";
  const wanted = await ask<boolean>("These are house rules", (answer) => (
    <>
      <p>
        <b>{set.name}</b>, for {ruleset.title}.{" "}
        <small>{named ? `They change ${named}${more}.` : "They change nothing."}</small>
      </p>
      <p class="muted">Quick rolls and new battles would use them. A battle under way keeps its own.</p>
      <Button class="primary" onClick={() => answer(true)}>
        Use these house rules
      </Button>
    </>
  ));
  if (!wanted) return;
  addSet(ruleset.id, set);
  go(`#/rules/${ruleset.id}`);
  toast("Quick rolls and new battles now use them.");
}
