import type { JSX } from "preact";
import type { Drawn } from "../../diagrams/figures";
import { Counters, Markers, Ruler, WRECK } from "../../learn/aids/pieces";
import type { Guide } from "../../learn/guide";
import { ChangingShape, Flank, moveOf, Scoring, Start, Wheeling } from "./diagrams";
import { TIPS } from "./tips";

function Tools({ figures }: Drawn): JSX.Element {
  const { of } = figures;
  const unit = of("base_depth_mm");
  const rulers = (
    <>
      <Ruler says={`Lone ship ${moveOf(figures, "alone")}`} units={of("move.alone")} unit={unit} />
      <Ruler says={`Formation ${moveOf(figures, "in_formation")}`} units={of("move.in_formation")} unit={unit} />
      <Ruler says="Base depth" units={1} unit={unit} />
    </>
  );
  return (
    <>
      <p>A set of rulers for each player, marked in base depths.</p>
      {rulers}
      {rulers}
      <Markers says="Wreck" picture={WRECK} count={22} />
    </>
  );
}

const line = (side: string, type: string, seamanship: number) => [
  {
    name: `Ships of ${side}`,
    ships: [{ count: 2, type, seamanship, formation: `Line of ${side}`, shape: "line-abreast" }],
  },
];

const guide: Guide = {
  like: "The quickest: bid for the first move, and one roll sinks a ship.",
  rig: "base",
  needs: ({ of }) => [
    `Two galleys a side, numbered 1 and 2, on bases ${of("base_depth_mm")} mm long.`,
    "A ruler in millimetres.",
    "A space the size of a book.",
  ],
  diagrams: { "black-ships.wheeling": Wheeling, "black-ships.shapes": ChangingShape, "black-ships.factors": Flank },
  Scoring,
  winning: ["black-ships.combat", "black-ships.losing"],
  firstGame: {
    name: "First lines",
    sides: [
      { id: "athens", name: "Athens", squadrons: line("Athens", "trireme", 4) },
      { id: "corinth", name: "Corinth", squadrons: line("Corinth", "quinquereme", 3) },
    ],
  },
  Start,
  placing: (figures) => [
    "One of you is Athens, with the better crews. The other is Corinth, with the bigger ships.",
    "Put your two ships side by side, bases touching. That is a formation, which moves and fights as one.",
    `Face the enemy’s pair, ${moveOf(figures, "in_formation")} away.`,
  ],
  tips: TIPS,
  Tools,
  PaperFleet: (props) => <Counters {...props} length={props.figures.of("base_depth_mm")} />,
};

export default guide;
