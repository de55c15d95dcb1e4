import type { JSX } from "preact";
import { Button } from "../../components/controls";
import { Rolls } from "../../components/Die";
import { ask } from "../../components/sheets";
import { RuleText } from "../../components/Verdict";
import type { Entry, ProblemBody } from "../../engine/types";
import { isReferee, log, rulebook } from "../state/signals";

/** "Already entered by Marcus, a 4. The same one?" */
export function AlreadyEntered({ first }: { first: Entry }): JSX.Element {
  const faces = first.rolls.map(({ face }) => `a ${face}`).join(" and ");
  return (
    <>
      <p>
        <b>
          Already entered by {first.by.name}
          {faces && `, ${faces}`}. The same one?
        </b>
      </p>
      <p>
        {first.action}. {first.summary}
      </p>
    </>
  );
}

/** Say which rule refuses a command. True if the player insists: a referee forces it, and a player asks the referee. */
export function askAboutRefusal(problem: ProblemBody): Promise<boolean | undefined> {
  const first = log.value.find(({ id }) => id === problem.entry_id);
  const insist = isReferee.value ? "Allow it anyway" : "Ask the referee";
  return ask(first ? "Entered twice?" : "The rules say no", (answer) => (
    <>
      {first ? <AlreadyEntered first={first} /> : <p class="verdict serif">{problem.detail}</p>}
      {first ? (
        <Rolls rolls={first.rolls} />
      ) : (
        <RuleText rule={rulebook.value.rules.find(({ id }) => id === problem.rule)} />
      )}
      <Button onClick={() => answer(true)}>{first ? `No, another. ${insist}` : insist}</Button>
      <Button class="primary" onClick={() => answer(false)}>
        {first ? "Yes, the same one" : "Leave it"}
      </Button>
    </>
  ));
}
