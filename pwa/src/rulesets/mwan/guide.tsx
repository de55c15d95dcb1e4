import type { JSX } from "preact";
import type { Drawn } from "../../diagrams/figures";
import { hullOutline, type Point, wedge } from "../../diagrams/geometry";
import { CutOut, Markers, Rose, Ruler, Words, WRECK } from "../../learn/aids/pieces";
import type { Guide } from "../../learn/guide";
import { opening, Rake, RamArc, Ranges, Scoring, Start } from "./diagrams";
import { TIPS } from "./tips";

const RULERS = [
  ["speed.experienced", "Experienced crew"],
  ["speed.regular", "Regular crew"],
  ["speed.green", "Green crew"],
  ["range.artillery", "Artillery"],
  ["range.grapple", "Grapple"],
  ["speed.backing", "Backing"],
  ["speed.drift", "Drift"],
] as const;

function Tools({ figures: { of } }: Drawn): JSX.Element {
  const arc = of("ram_arc");
  const point: Point = [42, 58];
  const rulers = RULERS.map(([id, name]) => <Ruler key={id} says={`${name} ${of(id)}"`} units={of(id)} />);
  return (
    <>
      <div class="rulers">{rulers.slice(0, 3)}</div>
      {rulers.slice(3)}
      <Rose
        says="Drift marker"
        how={"Point N at one player’s edge.\nLay the arrow along the current."}
        arrow="Current"
      />
      <CutOut says={`Ram template: ${arc}° either side of the target's bow`} width={84} length={58} class="template">
        <path class="tint" d={wedge(point, 58, -arc, arc)} />
        <path d="M42 58V36" stroke-dasharray="1 1" />
        <path d={hullOutline(10, 3)} transform="translate(42 49)" />
        <Words at={[42, 8]} size={4}>
          Ram template
        </Words>
        <Words at={[42, 14]} size={2.9}>
          {
            "Put the point on the target’s middle,\nwith the dotted line over her bow.\nNo ram comes through\nthis wedge."
          }
        </Words>
        <Words at={[34, 40]}>{`${arc}°`}</Words>
        <Words at={[50, 40]}>{`${arc}°`}</Words>
      </CutOut>
      <Markers says="Wreck" picture={WRECK} count={7} />
      <Markers says="Fire" picture="M12 3c1 5 6 6 6 12a6 6 0 01-12 0c0-2 1-4 3-5 0 2 1 3 2 3 1-3-1-6 1-10" count={7} />
      <Markers says="Corvus" picture="M2 8h17l3 4-3 4H2zM6 8v8M10 8v8M14 8v8" count={7} />
    </>
  );
}

const pair = (side: string, crew: string, corvus: boolean) => [
  { name: `Ships of ${side}`, ships: [{ count: 2, type: "trireme", crew, corvus }] },
];

const guide: Guide = {
  like: "The easiest: row, ram and board, with one die for each.",
  rig: "oars",
  needs: () => ["Two galleys a side, numbered 1 and 2.", "A ruler in inches.", "A table the size of a tea tray."],
  diagrams: { "mwan.ramming": RamArc, "mwan.raking": Rake, "mwan.grappling": Ranges },
  Scoring,
  winning: ["mwan.sinking", "mwan.melee", "mwan.capture"],
  firstGame: {
    name: "First galleys",
    sides: [
      { id: "rome", name: "Rome", squadrons: pair("Rome", "regular", true) },
      { id: "carthage", name: "Carthage", squadrons: pair("Carthage", "experienced", false) },
    ],
  },
  Start,
  placing: (figures) => [
    "One of you is Rome, whose ships carry a corvus: a boarding bridge. The other is Carthage, who rows better.",
    `Point Rome 1 at the side of Carthage 1, with a gap of ${opening(figures)}".`,
    "A hand’s width off, point Carthage 2 at the side of Rome 2 in the same way.",
    "On the phone, the squares under a ship are her hull, and the dots her marines.",
  ],
  tips: TIPS,
  Tools,
};

export default guide;
