import type { JSX } from "preact";
import { Rulings } from "../../rules/Rulings";
import { enterCommand } from "../actions/enterCommand";
import { battle, isReferee, rulebook } from "../state/signals";

/** The rules as this battle plays them. The referee's changes hold from now on. */
export function BattleRules(): JSX.Element {
  const change = (id: string, value: unknown): unknown =>
    enterCommand({ type: "change-settings", settings: { [id]: value } }, { quiet: true });
  return (
    <Rulings
      rulebook={rulebook.value}
      settings={battle.value.settings}
      onChange={isReferee.value ? change : undefined}
    />
  );
}
