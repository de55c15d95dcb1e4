import type { JSX } from "preact";
import { figuresAt } from "../../diagrams/figures";
import { counting } from "../../diagrams/geometry";
import type { Rulebook, Ship, Values } from "../../engine/types";
import { guideTo } from "../guides";
import { Counters, CutOut, INCH, Words } from "./pieces";
import "./aids.css";

interface AidsProps {
  rulebook: Rulebook;
  battle: { name: string; settings: Values; sides: { id: string; name: string }[] };
  ships: Ship[];
}

/** A game's rulers, templates and markers, then a battle's ships, at their true size. */
export function Aids({ rulebook, battle, ships }: AidsProps): JSX.Element {
  const { Tools, PaperFleet = Counters } = guideTo(rulebook.id) ?? {};
  const figures = figuresAt(rulebook, battle.settings);
  return (
    <section class="paper aids">
      <h2>
        {rulebook.title}: {battle.name}
      </h2>
      <p>
        Print at 100% (“Actual size”), not “Fit to page”, on A4 or Letter. Measure these lines, then cut out the rest.
      </p>
      <div>
        <CheckLine says="Check: 100 mm" units={10} unit={10} />
        <CheckLine says="Check: 3 inches" units={3} unit={INCH} />
      </div>
      {Tools && <Tools figures={figures} />}
      <PaperFleet {...{ figures, ships }} sides={new Map(battle.sides.map(({ id, name }) => [id, name]))} />
    </section>
  );
}

function CheckLine({ says, units, unit }: { says: string; units: number; unit: number }): JSX.Element {
  const marks = counting(units + 1).map((mark) => `M${mark * unit} 4v3`);
  return (
    <CutOut says={says} width={units * unit} length={7}>
      <path d={`M0 7H${units * unit}${marks.join("")}`} />
      <Words at={[(units * unit) / 2, 1.5]}>{says}</Words>
    </CutOut>
  );
}
