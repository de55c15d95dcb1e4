import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isProblem } from "../engine/problem";
import type { Resolution, Roll } from "../engine/types";
import { Button } from "./controls";
import { Die } from "./Die";
import { useLoaded } from "./Screen";
import { ask } from "./sheets";

/** How far to move each die, by its name. */
export type Pips = Record<string, number>;

/** Some dice, under a line that says whose they are and who pays to move them, if that is known. */
export interface Hand {
  heading?: string;
  payment?: string;
  rolls: Roll[];
}

interface Props {
  label: string;
  hands: Hand[];
  start: Pips;
  /** What the dice give as they lie. */
  summary: string;
  tryOut: (pips: Pips) => Promise<Resolution>;
  answer: (pips: Pips) => void;
}

/** Let the player move dice that are already rolled, seeing what would come of it. */
export function askPips(
  label: string,
  hands: Hand[],
  { pips, summary }: { pips?: Pips; summary: string },
  tryOut: Props["tryOut"],
): Promise<Pips | undefined> {
  return ask(label, (answer) => <Mover {...{ label, hands, summary, tryOut, answer }} start={pips ?? {}} />);
}

function Mover({ label, hands, start, summary, tryOut, answer }: Props): JSX.Element {
  const [pips, setPips] = useState(start);
  const cost = (moved: Pips): number => Object.values(moved).reduce((sum, each) => sum + Math.abs(each), 0);
  const more = cost(pips) - cost(start);
  const isChanged = Object.keys(pips).some((name) => pips[name] !== (start[name] ?? 0));
  // With no die moved there is nothing to try, and another seat's entry would refuse it.
  const { value, error } = useLoaded(async () => (isChanged ? (await tryOut(pips)).summary : summary), [pips]);
  const lacksDie = isProblem(error, "needs-die");
  const row = ({ name, label: die, face, source }: Roll): JSX.Element => {
    const now = face + (pips[name] ?? 0);
    const to = (next: number) => () => setPips({ ...pips, [name]: next - face });
    return (
      <div key={name} class="row">
        <span class="grow">
          {die} {now !== face && <small>Rolled {face}</small>}
        </span>
        <Button aria-label={`${die}: lower`} disabled={now < 2} onClick={to(now - 1)}>
          −
        </Button>
        <Die face={now} source={source} />
        <Button aria-label={`${die}: raise`} disabled={now > 5} onClick={to(now + 1)}>
          +
        </Button>
      </div>
    );
  };
  return (
    <>
      {hands.map(({ heading, payment, rolls }) => (
        <section key={heading} class="stack tight" aria-label={heading}>
          {heading && (
            <p>
              <b>{heading}</b> <small>{payment}</small>
            </p>
          )}
          {rolls.map(row)}
        </section>
      ))}
      <p class={error && !lacksDie ? "notice" : "verdict serif"} aria-live="polite">
        {lacksDie ? "That brings another die to roll." : (error?.message ?? value)}
      </p>
      <Button class="primary" disabled={!isChanged || (error && !lacksDie)} onClick={() => answer(pips)}>
        {more < 0 ? `Take back ${-more}` : more || !isChanged ? `Spend ${more}` : "Move the"} {label}
      </Button>
    </>
  );
}
