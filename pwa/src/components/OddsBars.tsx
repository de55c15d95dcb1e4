import type { JSX } from "preact";
import type { Chance } from "../engine/types";

/** A whole percentage that never calls the possible impossible, or the likely certain. */
export function percent(probability: number): string {
  if (probability > 0 && probability < 0.01) return "<1%";
  if (probability < 1 && probability > 0.99) return ">99%";
  return `${Math.round(probability * 100)}%`;
}

export function OddsBars({ chances }: { chances: Chance[] }): JSX.Element {
  return (
    <ul class="odds stack tight" aria-label="Odds">
      {chances.map(({ label, fraction, probability }) => (
        <li key={label}>
          <span>{label}</span>
          <span>
            {probability % 1 > 0 && /^\d{1,2}\/\d{1,3}$/.test(fraction) && (
              <span class="muted">{fraction.replace("/", " in ")} · </span>
            )}
            <b>{percent(probability)}</b>
          </span>
          <span class="bar" style={{ "--share": `${probability * 100}%` }} />
        </li>
      ))}
    </ul>
  );
}
