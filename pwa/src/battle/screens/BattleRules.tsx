import type { JSX } from "preact";
import { Button } from "../../components/controls";
import { ask } from "../../components/sheets";
import { Rulings } from "../../rules/Rulings";
import { enterCommand, preview } from "../actions/enterCommand";
import { battle, isReferee, rulebook } from "../state/signals";

/** The rules as this battle plays them. The referee's changes hold from now on, and one that reaches back asks first. */
export function BattleRules(): JSX.Element {
  return (
    <Rulings
      rulebook={rulebook.value}
      settings={battle.value.settings}
      onChange={isReferee.value ? change : undefined}
    />
  );
}

async function change(id: string, value: unknown): Promise<void> {
  const command = { type: "change-settings", settings: { [id]: value } };
  const foreseen = await preview(command).catch(() => null);
  const agreed =
    !foreseen?.steps.some(({ rule }) => rule === "battle.scoring") ||
    (await ask<boolean>("The score will change", (answer) => (
      <>
        <p>{foreseen.summary}</p>
        <Button class="primary" onClick={() => answer(true)}>
          Change it
        </Button>
      </>
    )));
  if (agreed) await enterCommand(command, { quiet: true });
}
