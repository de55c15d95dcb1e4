/** Choosing a side's colour and emblem. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Emblem } from "../art/Emblem";
import { COLOURS, EMBLEMS, type Livery } from "../art/livery";
import { Silhouette } from "../art/Silhouette";
import { Button } from "../components/controls";
import { ask } from "../components/sheets";
import { inWords } from "../engine/shapes";
import type { ShipOrder } from "../engine/types";
import "./setup.css";

interface Props {
  ruleset: string;
  /** One of the side's, to show the colour on. */
  ship: ShipOrder;
  called: string;
  place: number;
  /** Both sides', since the other's cannot be taken. */
  liveries: Livery[];
  onChange: (livery: Livery) => void;
}

export function LiveryButton(props: Props): JSX.Element {
  const { called, place, liveries, onChange } = props;
  const { colour, emblem } = liveries[place] as Livery;
  const choose = (): unknown =>
    ask(`Colour and emblem of ${called}`, (done) => <Choice {...props} onChange={onChange} done={() => done()} />);
  return (
    <Button class="livery" aria-label={`Colours of ${called}: ${colour} ${emblem}`} onClick={choose}>
      <Emblem name={emblem} place={place} /> Colours
    </Button>
  );
}

function Choice({ ruleset, ship, place, liveries, onChange, done }: Props & { done: () => void }): JSX.Element {
  const [livery, setLivery] = useState(liveries[place] as Livery);
  const option = (key: keyof Livery, tried: Livery): JSX.Element => (
    <Button
      key={tried[key]}
      style={{ [`--side-${place}`]: `var(--${tried.colour})` }}
      aria-pressed={tried[key] === livery[key]}
      disabled={tried[key] === liveries[1 - place]?.[key]}
      onClick={() => {
        setLivery(tried);
        onChange(tried);
      }}
    >
      <Emblem name={tried.emblem} place={place} />
      {inWords(tried[key])}
    </Button>
  );
  return (
    <>
      <div class={`portrait side-${place}`}>
        <Silhouette ruleset={ruleset} ship={ship} />
      </div>
      <fieldset>
        <legend>Colour</legend>
        <div class="swatches">{COLOURS.map((colour) => option("colour", { ...livery, colour }))}</div>
      </fieldset>
      <fieldset>
        <legend>Emblem</legend>
        <div class="swatches">{EMBLEMS.map((emblem) => option("emblem", { ...livery, emblem }))}</div>
      </fieldset>
      <small>The other side’s colour and emblem cannot be chosen.</small>
      <Button class="primary" onClick={done}>
        Done
      </Button>
    </>
  );
}
