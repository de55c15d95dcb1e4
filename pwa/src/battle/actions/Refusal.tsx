import type { JSX } from "preact";
import { Button } from "../../components/controls";
import { Rolls } from "../../components/Die";
import { ask } from "../../components/sheets";
import { RuleText, useRules } from "../../components/Verdict";
import type { Entry, ProblemBody } from "../../engine/types";
import { repeatedId } from "../../sync/repeats";
import { battle, isReferee, log, rulebook } from "../state/signals";

export function repeatedEntry(problem: ProblemBody): Entry | undefined {
  const repeated = repeatedId(problem);
  return repeated ? log.value.find(({ id }) => id === repeated) : undefined;
}

/** "Marcus has already entered this. Is yours the same one?", and then what they entered, with its dice. */
export function AlreadyEntered({ first, ours }: { first: Entry; ours?: Pick<Entry, "turn"> }): JSX.Element {
  const faces = first.rolls.length > 3 ? [] : first.rolls.map(({ face }) => `a ${face}`);
  const turns = ours && ours.turn !== first.turn && ` That is in turn ${first.turn}, and yours in turn ${ours.turn}.`;
  return (
    <>
      <p>
        <b>{first.by.name} has already entered this. Is yours the same one?</b>
      </p>
      <p>
        {first.action}
        {faces.length > 0 && `, rolling ${faces.join(" and ")}`}. {first.summary}
        {turns}
      </p>
    </>
  );
}

function BrokenRule({ id }: { id?: string | null }): JSX.Element {
  return <RuleText rule={useRules(rulebook.value, battle.value.settings).find((rule) => rule.id === id)} />;
}

/** A referee who insists forces the command, and a player asks the referee. */
export type Reply = "insist" | "next turn";

interface Refused {
  turn: number;
  /** False if the command will go through once the player says that it is no repeat. */
  needsReferee: boolean;
  /** The phone is out of touch, so the rules may only be judging by the wrong turn. */
  mayBeBehind: boolean;
}

/** Say which rule refuses a command. Gives `undefined` if the player leaves it. */
export function askAboutRefusal(problem: ProblemBody, refused: Refused): Promise<Reply | undefined> {
  const { turn, needsReferee, mayBeBehind } = refused;
  const first = repeatedEntry(problem);
  const earlier = problem.earlier && `${problem.earlier.by.name} entered “${problem.earlier.action}”.`;
  const insist = isReferee.value ? "Allow it anyway" : "Ask the referee";
  return ask<Reply | undefined>(first ? "Entered twice?" : "The rules say no", (answer) => (
    <>
      {first ? <AlreadyEntered first={first} ours={{ turn }} /> : <p class="verdict serif">{problem.detail}</p>}
      {!first && earlier && <p>{earlier}</p>}
      {first ? <Rolls rolls={first.rolls} /> : <BrokenRule id={problem.rule} />}
      {mayBeBehind && <Button onClick={() => answer("next turn")}>The table is on turn {turn + 1}</Button>}
      <Button onClick={() => answer("insist")}>
        {first ? `No, another${needsReferee ? `. ${insist}` : ""}` : insist}
      </Button>
      <Button class="primary" onClick={() => answer(undefined)}>
        {first ? "Yes, the same one" : "Leave it"}
      </Button>
    </>
  ));
}
