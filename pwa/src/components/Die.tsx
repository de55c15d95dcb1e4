import type { JSX } from "preact";
import type { Roll } from "../engine/types";

/** For each face, the cells of a three by three grid that hold a pip. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

export function Die({ face, source }: { face: number; source?: string }): JSX.Element {
  return (
    <svg class={`die ${source ?? ""}`} viewBox="0 0 24 24" role="img" aria-label={`${face}`}>
      <rect x="1" y="1" width="22" height="22" rx="5" />
      {[...(PIPS[face - 1] ?? "")].map(Number).map((cell) => (
        <circle key={cell} cx={6.5 + (cell % 3) * 5.5} cy={6.5 + Math.floor(cell / 3) * 5.5} r="2.1" />
      ))}
    </svg>
  );
}

/** Dice with their names. The app's are filled, and the table's are outlined. */
export function Rolls({ rolls }: { rolls: Roll[] }): JSX.Element | null {
  if (!rolls.length) return null;
  return (
    <ul class="rolls row wrap">
      {rolls.map((roll) => (
        <li key={roll.name}>
          <Die face={roll.face} source={roll.source} />
          <small>
            {roll.label}
            {roll.read_as && <b>, as {roll.read_as}</b>}
          </small>
        </li>
      ))}
    </ul>
  );
}
