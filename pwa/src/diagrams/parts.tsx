/** What diagrams are drawn from. They look down on the table, in a picture 320 wide. */

import type { ComponentChildren, JSX } from "preact";
import { counting, hullOutline, type Point, towards } from "./geometry";
import "./diagrams.css";

/** `says` is all that the picture tells, for someone who cannot see it. */
export function Diagram(props: { says: string; height?: number; children: ComponentChildren }): JSX.Element {
  return (
    <svg class="diagram" viewBox={`0 0 320 ${props.height ?? 170}`} role="img" aria-label={props.says}>
      {props.children}
    </svg>
  );
}

export interface HullProps {
  at: Point;
  heading?: number;
  /** The first side's ships are solid, and the second's hollow. */
  side?: number;
  length?: number;
  /** Where she was, or will be. */
  ghost?: boolean;
  name?: string;
  rig?: "oars" | "sail" | "base";
}

export function Hull({ at, heading = 0, side = 0, length = 56, ghost, name, rig = "oars" }: HullProps): JSX.Element {
  const beam = length * (rig === "sail" ? 0.32 : 0.26);
  const oars = counting(6).map((oar) => `M${-beam} ${length * (oar * 0.09 - 0.15)}l${beam} -4 ${beam} 4`);
  const sails = [-0.14, 0.3].map(
    (mast) => `M${-beam * 0.85} ${length * mast}q${beam * 0.85} ${-length / 5} ${beam * 1.7} 0z`,
  );
  return (
    <g class={`hull side-${side} ${ghost ? "ghost" : ""}`} transform={`translate(${at})`}>
      <g transform={`rotate(${heading})`}>
        {rig === "base" && <rect x={-length / 4} y={-length / 2} width={length / 2} height={length} />}
        {!ghost && rig !== "sail" && <path class="oars" d={oars.join("")} />}
        <path d={hullOutline(length, beam)} />
        {!ghost && rig === "sail" && <path class="sail" d={sails.join("")} />}
      </g>
      {name && <text y={rig === "sail" ? 6 : 4}>{name}</text>}
    </g>
  );
}

function head(tip: Point, bearing: number): string {
  return `M${towards(tip, bearing + 150, 7)}L${tip} ${towards(tip, bearing - 150, 7)}`;
}

function bearingOf(from: Point, to: Point): number {
  return (Math.atan2(to[0] - from[0], from[1] - to[1]) * 180) / Math.PI;
}

/** A move or the wind. `path` bends it, and then `from` only aims the head. */
export function Arrow(props: { from: Point; to: Point; path?: string; class?: string }): JSX.Element {
  const { from, to, path = `M${from}L${to}` } = props;
  return <path class={`arrow ${props.class ?? ""}`} d={path + head(to, bearingOf(from, to))} />;
}

/** A distance to measure. */
export function Span({ from, to }: { from: Point; to: Point }): JSX.Element {
  const across = bearingOf(from, to) + 90;
  const bar = (end: Point): string => `M${towards(end, across, 4)}L${towards(end, across, -4)}`;
  return <path class="span" d={`M${from}L${to}${bar(from)}${bar(to)}`} />;
}

/** Centred on `at`. A line break in the text starts another line. */
export function Label({ at, children, ...rest }: { at: Point; class?: string; children: string }): JSX.Element {
  return (
    <g class={`label ${rest.class ?? ""}`} transform={`translate(${at})`}>
      {children.split("\n").map((line, place) => (
        <text key={place} y={`${place * 1.15}em`}>
          {line}
        </text>
      ))}
    </g>
  );
}

export function North({ at: [x, y] }: { at: Point }): JSX.Element {
  return (
    <>
      <Arrow from={[x, y + 26]} to={[x, y + 5]} />
      <Label at={[x, y]}>N</Label>
    </>
  );
}
