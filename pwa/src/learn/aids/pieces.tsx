/** What printed aids are drawn from. Every length is in millimetres, and so is every picture's own unit. */

import type { ComponentChildren, JSX } from "preact";
import { counting, hullOutline, type Point, towards } from "../../diagrams/geometry";
import type { Ship } from "../../engine/types";
import type { FleetProps } from "../guide";

export const INCH = 25.4;
/** The longest piece that fits under a sheet's heading on Letter, the shorter paper. */
const LONGEST = 8 * INCH;
/** Room for the outline, which is centred on the true edge. */
const EDGE = 0.5;

interface CutOutProps {
  says: string;
  width: number;
  length: number;
  /** How far down the drawing this piece starts. */
  from?: number;
  class?: string;
  children: ComponentChildren;
}

export function CutOut({ says, width, length, from = 0, children, ...rest }: CutOutProps): JSX.Element {
  const [across, down] = [width + 2 * EDGE, length + 2 * EDGE];
  return (
    <svg
      class={`cut-out ${rest.class ?? ""}`}
      width={`${across}mm`}
      height={`${down}mm`}
      viewBox={`${-EDGE} ${from - EDGE} ${across} ${down}`}
      role="img"
      aria-label={says}
    >
      {children}
    </svg>
  );
}

export function Words(props: { at: Point; size?: number; turn?: number; children: string }): JSX.Element {
  return (
    <g transform={`translate(${props.at}) rotate(${props.turn ?? 0})`} font-size={props.size ?? 3.2}>
      {props.children.split("\n").map((line, place) => (
        <text key={place} y={`${0.35 + place * 1.25}em`}>
          {line}
        </text>
      ))}
    </g>
  );
}

/** A drawing of any length. One too long for a sheet comes in numbered pieces, to tape end to end. */
export function Strip({ says, width, length, children, ...rest }: CutOutProps): JSX.Element {
  const count = Math.ceil(length / LONGEST - 0.001);
  return (
    <>
      {counting(count).map((piece) => {
        const from = piece * LONGEST;
        const size = Math.min(LONGEST, length - from);
        const place = count > 1 ? `, piece ${piece + 1} of ${count}` : "";
        return (
          <CutOut key={piece} says={says + place} {...{ width, from, ...rest }} length={size}>
            {children}
            <rect y={from} width={width} height={size} />
            {place && <Words at={[width - 5, from + 3]} size={2.6}>{`${piece + 1}/${count}`}</Words>}
            {piece > 0 && (
              <Words at={[width - 4, from + size / 2]} turn={90} size={Math.min(3.2, size / says.length)}>
                {says}
              </Words>
            )}
          </CutOut>
        );
      })}
    </>
  );
}

/** As long as what it measures, with a numbered mark at each `unit`. */
export function Ruler({ says, units, unit = INCH }: { says: string; units: number; unit?: number }): JSX.Element {
  const length = units * unit;
  const marks = counting(units * 2).map((half) => `M0 ${(half * unit) / 2}h${half % 2 ? 2 : 4}`);
  const first = Math.min(length, LONGEST);
  return (
    <Strip says={says} width={15} length={length} class="ruler">
      <path d={marks.join("")} />
      {counting(units - 1).map((mark) => (
        <Words key={mark} at={[6, (mark + 1) * unit]}>{`${mark + 1}`}</Words>
      ))}
      <Words at={[11, first / 2]} turn={90} size={Math.min(3.4, (first * 1.4) / says.length)}>
        {says}
      </Words>
    </Strip>
  );
}

const POINTS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];

/** A compass to lay on the table, and a loose arrow to lay on it. */
export function Rose({ says, how, arrow }: { says: string; how: string; arrow: string }): JSX.Element {
  const middle: Point = [30, 30];
  const star = counting(16).map((point) => towards(middle, point * 22.5, point % 2 ? 6 : point % 4 ? 14 : 20));
  return (
    <>
      <CutOut says={`${says}. ${how}`} width={60} length={74}>
        <rect width="60" height="74" />
        <circle cx="30" cy="30" r="28" />
        <path class="tint" d={`M${star.join(" ")}z`} />
        {POINTS.map((name, point) => (
          <Words key={name} at={towards(middle, point * 45, 23.5)} size={4}>
            {name}
          </Words>
        ))}
        <Words at={[30, 62]} size={2.9}>{`${says}\n${how}`}</Words>
      </CutOut>
      <CutOut says={`${arrow} arrow`} width={16} length={40}>
        <path class="tint" d="M8 0l8 12h-4v28H4V12H0z" />
        <Words at={[8, 24]} turn={-90}>
          {arrow}
        </Words>
      </CutOut>
    </>
  );
}

export const WRECK = "M2 17c3-3 5 3 8 0s5 3 8 0l4 0M6 15l3-9 6 9M12 10l6-5M16 3l4 4";

/** `picture` is a path on a 24 by 24 grid. */
export function Markers({ says, picture, count }: { says: string; picture: string; count: number }): JSX.Element {
  return (
    <div>
      {counting(count).map((marker) => (
        <CutOut key={marker} says={`${says} marker`} width={14} length={14}>
          <rect width="14" height="14" />
          <path d={picture} transform="translate(2.2 .6) scale(.4)" stroke-width="1.2" />
          <Words at={[7, 11.8]} size={2.6}>
            {says}
          </Words>
        </CutOut>
      ))}
    </div>
  );
}

/** The class that gives a ship her side's colour and shading. */
export function sideClass({ side }: Ship, sides: FleetProps["sides"]): string {
  return `side-${[...sides.keys()].indexOf(side)}`;
}

function Counter({ ship, sides, length }: { ship: Ship; sides: FleetProps["sides"]; length: number }): JSX.Element {
  const [side = "", number] = [sides.get(ship.side), `${ship.number}`];
  const letters = [...side];
  return (
    <CutOut says={`${side} ${number}`} width={length / 2} length={length} class={`counter ${sideClass(ship, sides)}`}>
      <rect width={length / 2} height={length} />
      <g transform={`translate(${length / 4} ${length / 2}) scale(${length / 20})`}>
        <path class="deck" d={hullOutline(18.5, 8.8)} />
        {ship.flagship && <Words at={[0, -5.6]}>I</Words>}
        <Words at={[0, -1]} size={Math.min(6, 11 / number.length)}>
          {number}
        </Words>
        <Words at={[0, 3.8]} size={Math.min(2.2, 12.5 / Math.min(letters.length, 9))}>
          {letters.length > 9 ? `${letters.slice(0, 8).join("")}…` : side}
        </Words>
      </g>
    </CutOut>
  );
}

/** One for each ship, half as wide as it is long, with her bow at the top. */
export function Counters({ ships, sides, length = INCH }: FleetProps & { length?: number }): JSX.Element {
  return (
    <>
      <p>Play with each counter as a ship, or stick it to a model’s base. An I marks a flagship.</p>
      {ships.map((ship) => (
        <Counter key={ship.id} {...{ ship, sides, length }} />
      ))}
    </>
  );
}
