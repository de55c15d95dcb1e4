import type { JSX } from "preact";
import { Screen, useLoaded } from "../components/Screen";
import { loadRulebook } from "../engine/bundles";
import { HouseRuleChoice } from "../rules/HouseRuleChoice";
import { houseRules } from "../rules/houseRules";
import { loadUi } from "../rulesets/loadUi";
import { RulesetLinks } from "./Home";
import { Procedures } from "./Procedures";

/** Odds and rolls with no battle, by the phone's own house rules. */
export function QuickResolve({ path: [ruleset, chosen] }: { path: string[] }): JSX.Element {
  const { value, error } = useLoaded(
    async () => ruleset && Promise.all([loadRulebook(ruleset), loadUi(ruleset)]),
    [ruleset],
  );
  if (!value || value[0].id !== ruleset)
    return <Screen title="Resolve">{(!ruleset || error) && <RulesetLinks to="#/resolve" error={error} />}</Screen>;
  const [rulebook, ui] = value;
  return (
    <Procedures
      {...{ rulebook, ui, chosen }}
      settings={houseRules(ruleset)}
      subtitle={rulebook.title}
      list={`#/resolve/${ruleset}`}
    >
      <HouseRuleChoice ruleset={ruleset} />
    </Procedures>
  );
}
