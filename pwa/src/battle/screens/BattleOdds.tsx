import type { JSX } from "preact";
import { Procedures } from "../../screens/Procedures";
import { battleLink } from "../state/names";
import { battle, rulebook, ui } from "../state/signals";

/** Odds and quick rolls by this battle's house rules. */
export function BattleOdds({ path: [chosen] }: { path: string[] }): JSX.Element {
  const { name, settings } = battle.value;
  return (
    <Procedures
      {...{ settings, chosen }}
      rulebook={rulebook.value}
      ui={ui.value}
      subtitle={name}
      list={battleLink("odds")}
      back={battleLink("more")}
    >
      <small>By this battle’s rules. Nothing that you roll here goes in its log.</small>
    </Procedures>
  );
}
