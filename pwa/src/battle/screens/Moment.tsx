import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Entry } from "../../engine/types";
import { Portrait } from "../actions/Portrait";
import { SideMark } from "../actions/ShipTile";
import { fatesIn } from "../state/fates";
import { fitNames, shipName, sideIndex } from "../state/names";
import { session } from "../state/session";
import { confirmed, linkState, outbox, predicted, shipsById } from "../state/signals";
import "./moment.css";

const SHOWN_MS = 3200;
const MOST_NAMED = 2;

/** A function that gives the entries made since it was last called, less those that the phone only caught up on. */
function watchEntries(): () => Entry[] {
  let read = confirmed.peek().length;
  // This phone's own are news when they are made, and not again when the server logs them.
  const own = new Set(outbox.peek().map(({ command }) => command.id));
  return () => {
    const logged = confirmed.value.slice(read);
    read = confirmed.value.length;
    const live = logged.filter(({ seq }) => linkState.peek() === "local" || seq > session().link.liveAfter);
    const fresh = [...live, ...predicted.value].filter(({ id }) => !own.has(id));
    for (const { id } of predicted.value) own.add(id);
    return fresh;
  };
}

/** A sinking or a capture, announced large for a moment. Taps go through it. */
export function Moment(): JSX.Element {
  const recent = useSignal<Entry[]>([]);
  const newEntries = useMemo(watchEntries, []);
  useSignalEffect(() => {
    const fateful = newEntries().filter((entry) => fatesIn(entry, shipsById.peek()).length > 0);
    if (fateful.length) recent.value = [...recent.peek(), ...fateful];
  });
  useEffect(() => {
    const timer = recent.value.length ? setTimeout(() => (recent.value = []), SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [recent.value]);
  // Newest first. An undo takes its ship out at once.
  const told = recent.value.flatMap((entry) => fatesIn(entry, shipsById.value));
  const fates = [...new Map(told.map((fate) => [fate.ship.id, fate])).values()].reverse();
  const [first] = fates;
  return (
    <div class="moments" aria-live="polite">
      {first && (
        <div key={first.ship.id} class={`moment side-${sideIndex(first.ship.side)}`}>
          <Portrait ship={first.ship} />
          <div class={fates.length > 1 ? "several grow" : "grow"}>
            {fates.slice(0, MOST_NAMED).map(({ ship, word }) => (
              <p key={ship.id} class="serif">
                <SideMark side={ship.side} /> {fitNames(shipName(ship.id), 18)} <b>{word}</b>
              </p>
            ))}
            {fates.length > MOST_NAMED && <small>and {fates.length - MOST_NAMED} more</small>}
          </div>
        </div>
      )}
    </div>
  );
}
