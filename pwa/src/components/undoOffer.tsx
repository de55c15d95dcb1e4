/** "Removed. Undo", for what is erased outside a battle's log. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { route } from "../router";
import { announce } from "./announce";
import { Button } from "./controls";
import { guardErasure } from "./doubleTap";

interface Offer {
  text: string;
  undo: () => unknown;
}

const offers = signal<Offer[]>([]);
route.subscribe(() => (offers.value = []));

function withdraw(offer: Offer): void {
  offers.value = offers.value.filter((each) => each !== offer);
}

/**
 * Say what was done, with an Undo that stays until the player dismisses it or leaves the screen.
 * Taking it brings back the offer before. Gives a function that withdraws it.
 */
export function offerUndo(text: string, undo: () => unknown): () => void {
  const offer = { text, undo };
  guardErasure();
  offers.value = [...offers.value, offer];
  announce(text);
  return () => withdraw(offer);
}

/** It is drawn inside the topmost sheet if there is one, since all else is then inert. */
export function UndoOffer(): JSX.Element | null {
  const offer = offers.value.at(-1);
  if (!offer) return null;
  const take = (): void => {
    guardErasure();
    withdraw(offer);
    offer.undo();
  };
  return (
    <section class="undo-offer row no-print" aria-label="Just done">
      <span class="grow">{offer.text}</span>
      <Button class="plain" icon="undo" onClick={take}>
        Undo
      </Button>
      <Button class="plain" icon="close" aria-label="Dismiss" onClick={() => (offers.value = [])} />
    </section>
  );
}
