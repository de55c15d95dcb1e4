import type { JSX } from "preact";
import type { Drawn, Figures } from "../../diagrams/figures";
import { counting, hullOutline, type Point, towards, wedge } from "../../diagrams/geometry";
import { inWords } from "../../engine/shapes";
import { CutOut, INCH, Markers, Rose, Ruler, Strip, sideClass, Words, WRECK } from "../../learn/aids/pieces";
import type { FleetProps } from "../../learn/guide";
import type { Vessel } from "./vessel";

export function Tools({ figures: { of } }: Drawn): JSX.Element {
  const [bow, stern, sharpest] = [of("bow_on_under"), of("astern_over"), of("sharpest_turn")];
  const middle: Point = [30, 30];
  const ruler = (name: string, id: string): JSX.Element => <Ruler says={`${name} ${of(id)}"`} units={of(id)} />;
  return (
    <>
      <div class="rulers">
        {ruler("Under sail, before dice", "sail_inches")}
        {ruler("Under oars", "oar_inches")}
        {ruler("A model on foot", "model_inches")}
      </div>
      {ruler("Shoving off", "shove_inches")}
      <Rose says="Wind rose" how={"Point N at one player’s edge.\nLay the arrow as the wind blows."} arrow="Wind" />
      <div>
        <CutOut says="Points of sail: lay it on a ship, and see where the wind comes in" width={60} length={60}>
          <circle cx="30" cy="30" r="30" />
          <path class="tint" d={wedge(middle, 30, -bow, bow) + wedge(middle, 30, stern, 360 - stern)} />
          <path d={hullOutline(20, 6)} transform={`translate(${middle})`} />
          {["Bow on", "Abeam", "Astern", "Abeam"].map((lie, quarter) => (
            <Words key={quarter} at={towards(middle, quarter * 90, 21)}>
              {lie}
            </Words>
          ))}
        </CutOut>
        <CutOut says={`Turning template: ${sharpest}°`} width={44} length={60} class="template">
          <path class="tint" d={wedge([0, 60], 60, 0, sharpest)} />
          <Words at={[16, 16]}>{`One turn\n${sharpest}° at most`}</Words>
        </CutOut>
      </div>
      <Markers says="Wreck" picture={WRECK} count={7} />
    </>
  );
}

const SIZES = ["small", "medium", "large"];

/** Inches: midway through her size's range, which leaves a deck for her crew to stand on. */
function lengthOf(size: string, { of }: Figures): number {
  const [from, larger] = [of(`${size}.length`), SIZES[SIZES.indexOf(size) + 1]];
  return Math.max(from, Math.floor(larger ? (from + of(`${larger}.length`)) / 2 : from * 1.15));
}

interface Cut {
  ship: Vessel;
  name: string;
  colours: string;
}

function Deck({ ship, name, colours, figures }: Drawn & Cut): JSX.Element {
  const inches = lengthOf(ship.size, figures);
  const length = inches * INCH;
  // Four small decks fit across a sheet, and three of any size.
  const width = Math.min(59, Math.max(36, length / 4.1));
  return (
    <Strip says={name} {...{ width, length }} class={colours}>
      <g transform={`translate(${width / 2} ${length / 2})`}>
        <path class="deck" d={hullOutline(length - 2, width - 2)} stroke-width="0.8" />
        <circle r="3" />
        <Words at={[0, -length / 6]} size={Math.min(6, 48 / name.length)}>
          {name}
        </Words>
        <Words at={[0, 7 - length / 6]}>{`${inWords(ship.size)}, ${inches}"`}</Words>
      </g>
    </Strip>
  );
}

function Crew({ ship, name, colours }: Cut): JSX.Element {
  const models = Object.entries(ship.complement).flatMap(([profile, count]) => counting(count).map(() => profile));
  return (
    <>
      {[...models, ...ship.engines].map(inWords).map((what, model) => (
        <CutOut key={model} says={`${what} of ${name}`} width={14} length={14} class={colours}>
          <rect class="deck" width="14" height="14" />
          <Words at={[7, 2.6]} size={Math.min(2.6, 19 / name.length)}>
            {name}
          </Words>
          <Words at={[7, 6.4]} size={2.3}>
            {what.replaceAll(" ", "\n")}
          </Words>
        </CutOut>
      ))}
    </>
  );
}

/** A deck plan for each ship, and a square for each of her models. */
export function PaperFleet({ ships, sides, figures }: FleetProps): JSX.Element {
  const fleet = (ships as Vessel[]).map((ship) => ({
    ship,
    name: `${sides.get(ship.side)} ${ship.number}`,
    colours: sideClass(ship, sides),
  }));
  return (
    <div class="decks">
      <p>
        Each deck is a ship, and each square a model to stand on her. Tape a long deck’s pieces end to end. The usual
        lengths are our stand-ins, since the author’s chart is lost.
      </p>
      <div>
        {fleet.map((cut) => (
          <Deck key={cut.ship.id} {...cut} figures={figures} />
        ))}
      </div>
      {fleet.map((cut) => (
        <Crew key={cut.ship.id} {...cut} />
      ))}
    </div>
  );
}
