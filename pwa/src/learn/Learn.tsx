import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { liveriesOf, paintSides } from "../art/livery";
import { Screen, useLoaded } from "../components/Screen";
import { Diagram, Hull } from "../diagrams/parts";
import { loadRulebook } from "../engine/bundles";
import { allRulesets } from "../engine/catalogue";
import { lookForRulesets } from "../engine/preload";
import type { Guide } from "./guide";
import { guideTo } from "./guides";
import { Lesson } from "./Lesson";
import { PrintAids } from "./PrintAids";
import "./learn.css";

/** `#/learn` chooses a game, `#/learn/<ruleset>/<page>` teaches it, and its page `print` has the aids. */
export function Learn({ path: [ruleset, page = ""] }: { path: string[] }): JSX.Element {
  const { value: rulebook, error } = useLoaded(async () => ruleset && loadRulebook(ruleset), [ruleset]);
  useEffect(() => paintSides(liveriesOf([{}, {}])), []);
  if (!rulebook || rulebook.id !== ruleset)
    return <Screen title="Learn to play">{(!ruleset || error) && <Games error={error} />}</Screen>;
  return page === "print" ? <PrintAids rulebook={rulebook} /> : <Lesson rulebook={rulebook} page={page} />;
}

function Games({ error }: { error?: Error }): JSX.Element {
  useEffect(lookForRulesets, []);
  return (
    <>
      <p>Choose a game. In five minutes the two of you will be playing it on this phone, with a coach.</p>
      {error && (
        <p class="notice" role="alert">
          {error.message}
        </p>
      )}
      {allRulesets.value.map(({ id, title, about }) => {
        const guide = guideTo(id);
        return (
          <a key={id} class="button game" href={`#/learn/${id}`}>
            <b class="serif">{title}</b>
            <span>{guide?.like}</span>
            <small>{about}</small>
            {guide && <Fleets rig={guide.rig} />}
          </a>
        );
      })}
    </>
  );
}

function Fleets({ rig }: Pick<Guide, "rig">): JSX.Element {
  return (
    <span class="drawn" aria-hidden="true">
      <Diagram height={50} says="Two fleets">
        {[50, 114, 206, 270].map((x, ship) => (
          <Hull key={x} at={[x, 25]} side={ship >> 1} heading={ship < 2 ? 90 : 270} rig={rig} />
        ))}
      </Diagram>
    </span>
  );
}
