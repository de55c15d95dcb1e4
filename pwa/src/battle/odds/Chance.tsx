import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { percent } from "../../components/OddsBars";
import type { Command, Chance as Headline, Odds } from "../../engine/types";
import { sides } from "../state/names";
import { following } from "./adviser";
import { asQuestion, hasOdds, prospectsOf } from "./chances";
import "./odds.css";

/** A command's odds as the battle stands. Undefined until they are known, or if it has none. */
function useOdds(command: Command): Odds | undefined {
  const question = asQuestion(command);
  const answers = useMemo(
    () => following<Odds>(hasOdds(command) ? [{ op: "command-odds", command: question }] : []),
    [JSON.stringify(question)],
  );
  return answers.value?.[0]?.answer;
}

/**
 * A line such as "Hit 33%", which has its room before it has its figure. It is nothing for a command with no odds.
 * A group has them only if its parts are all alike. Without `holdsRoom`, the line goes once it is known to be blank.
 */
export function Chance({ command, holdsRoom = true }: { command: Command; holdsRoom?: boolean }): JSX.Element | null {
  const parts = (command.type === "group" ? command.commands : [command]) as Command[];
  const [first = command] = parts;
  const one = parts.every((part) => JSON.stringify(part) === JSON.stringify(first)) ? first : command;
  // The table's own rolls have headlines that do not always apply: the first wind cannot shift.
  const telling = useOdds(one)
    ?.headlines.slice(0, 1)
    .filter(({ probability }) => one.ship || probability % 1);
  if (telling?.length === 0 && !holdsRoom) return null;
  return hasOdds(one) ? <InBrief chances={telling ?? []} after={parts.length > 1 ? " each" : ""} /> : null;
}

/** The same for an action whose target has yet to be chosen: from its worst chance to its best. */
export function ChanceAmong({ command, targets }: { command: Command; targets: string[] }): JSX.Element | null {
  const prospects = useMemo(
    () => prospectsOf(hasOdds(command) ? targets.map((target) => ({ ...command, target })) : []),
    [JSON.stringify([command, targets])],
  );
  const chances = [...prospects.value.values()].flatMap(({ chance }) => chance ?? []);
  return hasOdds(command) ? <InBrief chances={chances} /> : null;
}

/** "Hit 33%", or for several targets "Sunk 0–50%". On a button it is plain whose chance it is, but not which side is first. */
function InBrief({ chances, after = "" }: { chances: Headline[]; after?: string }): JSX.Element {
  const label = chances[0]?.label
    .replace(/^(?:Target|Attacker) (.)/, (_, first: string) => first.toUpperCase())
    .replace(/^First side$/, () => `${sides.value[0]?.name} first`);
  const all = chances.map(({ probability }) => probability);
  const range = [...new Set([Math.min(...all), Math.max(...all)].map(percent))].join("–").replace("%–", "–");
  return (
    <small class="chance">
      {label && (
        <>
          <span>{label}</span> {range + after}
        </>
      )}
    </small>
  );
}
