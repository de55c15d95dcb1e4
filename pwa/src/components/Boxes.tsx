import type { JSX } from "preact";
import { Button } from "./controls";

interface Track {
  left: number;
  all: number;
  /** Circles for men, squares for timber. */
  round?: boolean;
}

/** A track in miniature, drawn with one element so that 240 ships stay light. */
export function Pips({ left, all, round }: Track): JSX.Element {
  return <span class={round ? "pips round" : "pips"} style={{ "--left": left, "--all": all }} />;
}

interface BoxesProps extends Track {
  label: string;
  /** A letter for each crossed box, oldest first; a cross where there is none. */
  marks?: (string | null | undefined)[];
  /** Called with how many boxes to cross; negative rubs out. Without it the boxes only show. */
  onCross?: (boxes: number) => void;
}

/** A track of the roster sheet. A tap crosses up to that box, or rubs out back to it. */
export function Boxes({ label, left, all, round, marks, onCross }: BoxesProps): JSX.Element {
  const crossed = all - left;
  return (
    <fieldset>
      <legend>
        {label} <b>{left}</b> <span class="muted">of {all}</span>
      </legend>
      <div class={round ? "boxes round" : "boxes"}>
        {Array.from({ length: all }, (_, box) => (
          <Button
            key={box}
            role="checkbox"
            aria-checked={box < crossed}
            aria-label={`${label} box ${box + 1}`}
            aria-disabled={!onCross}
            onClick={() => onCross?.(box < crossed ? box - crossed : box + 1 - crossed)}
          >
            {box < crossed && (marks?.[box] ?? "✕")}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
