import type { JSX } from "preact";
import { useRef } from "preact/hooks";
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
  onCross?: (boxes: number) => unknown;
}

/** A track of the roster sheet. A tap crosses up to that box, or rubs out back to it. */
export function Boxes({ label, left, all, round, marks, onCross }: BoxesProps): JSX.Element {
  const crossed = all - left;
  /** How many will be crossed once the taps so far are entered. A quick second tap counts from there. */
  const coming = useRef<number | null>(null);
  const crossTo = async (wanted: number): Promise<void> => {
    const boxes = wanted - (coming.current ?? crossed);
    if (!onCross || !boxes) return;
    coming.current = wanted;
    await onCross(boxes);
    if (coming.current === wanted) coming.current = null;
  };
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
            onClick={() => crossTo(box < crossed ? box : box + 1)}
          >
            {box < crossed && (marks?.[box] ?? "✕")}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
