import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Button, Segmented, Select } from "../../components/controls";
import { guardDoubleTap } from "../../components/doubleTap";
import { keyTo } from "../odds/chances";
import { commandPage, shipName } from "../state/names";
import { ships, ui } from "../state/signals";
import { offersOf, shortened } from "./offers";
import { changeRun, halfMade, leaveRun, offerAmong, prospects, type Run, run, vouchedFor } from "./run";

const MOST_SEGMENTS = 3;

/** Over the top bar for as long as a run lasts, so that it moves and hides no ship. */
export function RunGuide(): JSX.Element | null {
  return run.value && <Guide {...run.value} />;
}

function stepBack(): void {
  guardDoubleTap();
  if (halfMade.value) halfMade.value = null;
  else leaveRun();
}

function stepBackOnEscape(): () => void {
  const pressed = ({ key }: KeyboardEvent): void => {
    if (key === "Escape" && !document.querySelector("dialog")) stepBack();
  };
  addEventListener("keydown", pressed);
  return () => removeEventListener("keydown", pressed);
}

function Guide({ type, variants, variant, keys }: Run): JSX.Element {
  useEffect(stepBackOnEscape, []);
  const half = halfMade.value;
  const usualHint = useComputed(() => {
    const usual = offerAmong(ships.value.flatMap((ship) => offersOf(ship, run.value?.type ?? "")));
    return usual && (usual.hint ?? "");
  }).value;
  const offer = half && offerAmong(half.offers);
  const { choice } = ui.value.runs?.[type] ?? {};
  const title = commandPage(type)?.title;
  const next = half ? "Tap her target" : usualHint === undefined ? "No ship is left" : "Tap a lit ship";
  return (
    <section class="run-guide" aria-label={`${title}, ship by ship`}>
      <Button
        class="plain"
        icon={half ? "undo" : "close"}
        aria-label={half ? `Drop ${shipName(half.ship.id)}` : `Stop: ${title}`}
        onClick={stepBack}
      />
      <p class="grow" aria-live="polite">
        <b>{next}</b> <span>{vouchedFor(offer?.hint ?? usualHint)}</span>{" "}
        <span class="clipped">{half && keyTo(prospects)}</span>
      </p>
      {variants.length > 1 && (
        <Choice
          label={`Kind of ${title}`}
          options={variants.map((value) => ({ value, label: shortened(value, variants) }))}
          value={offer?.label ?? variant}
          onChange={(to) => changeRun({ variant: to as string })}
        />
      )}
      {choice && (
        <Choice
          {...choice}
          key="choice"
          value={keys[choice.key]}
          onChange={(to) => changeRun({ keys: { [choice.key]: to } })}
        />
      )}
    </section>
  );
}

function Choice(props: Parameters<typeof Select<unknown>>[0]): JSX.Element {
  return props.options.length > MOST_SEGMENTS ? <Select {...props} /> : <Segmented bare {...props} />;
}
