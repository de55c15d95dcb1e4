import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button, Segmented } from "../../components/controls";
import { unguarded } from "../../components/doubleTap";
import { ask } from "../../components/sheets";
import type { Ship } from "../../engine/types";
import { keyTo, type Prospects } from "../odds/chances";
import { sideName, sides } from "../state/names";
import { onTable } from "../state/ships";
import { entries, seat, ships } from "../state/signals";
import { type Aim, Aiming } from "./aiming";
import { ShipTiles, SideMark } from "./ShipTile";

/** The keypad finds the rest sooner than scrolling would. */
const IN_SIGHT = 24;
const MOMENT_MS = 150;

export interface PickOptions {
  /** The fleet to start on. */
  side?: string;
  /** By default, any ship still on the table. */
  among?: (ship: Ship) => boolean;
  /** What the player vouches for by choosing one. */
  hint?: string;
  /** For targets: each is shown with its chance. */
  prospects?: Prospects;
  /** Started at the tap. The sheet waits a moment for it, so that its result and the fleet are drawn in one frame. */
  act?: (ship: Ship) => Promise<unknown>;
}

/** Ask for one ship. A number that no other starts with is taken at once; any ship in sight is one tap. */
export async function pickShip<S extends Ship = Ship>(
  title: string,
  options: PickOptions = {},
): Promise<S | undefined> {
  let picked: Ship | undefined;
  const pick = async (ship: Ship, close: () => void): Promise<void> => {
    if (picked) return;
    picked = ship;
    const { act } = options;
    if (act) await unguarded(() => Promise.race([act(ship), new Promise((late) => setTimeout(late, MOMENT_MS))]));
    close();
  };
  await ask(title, (close) => <Picker {...options} onPick={(ship) => pick(ship, close)} />);
  return picked as S | undefined;
}

export function SideChoice({ value, onChange }: { value: string; onChange: (side: string) => void }): JSX.Element {
  const options = sides.value.map(({ id, name }) => ({
    value: id,
    label: (
      <>
        <SideMark side={id} /> <span class="clipped">{name}</span>
      </>
    ),
  }));
  return <Segmented bare oneRow label="Side" options={options} value={value} onChange={onChange} />;
}

function Picker(props: PickOptions & { onPick: (ship: Ship) => void }): JSX.Element {
  const { side: first, among = onTable, hint, prospects, onPick } = props;
  const [aim] = useState((): Aim => ({ chanceOf: (id) => prospects?.value.get(id)?.chance }));
  const [side, setSide] = useState(first ?? seat.value.side ?? (sides.value[0]?.id as string));
  const [typed, setTyped] = useState("");
  // The next target is usually the last one or its neighbour, so the list starts just before it.
  const [lastTarget] = useState(() =>
    entries.value.findLast(({ by, command }) => by.seat === seat.value.id && command.target),
  );
  const fleet = ships.value.filter((ship) => ship.side === side);
  const starting = (digits: string): Ship[] => fleet.filter(({ number }) => `${number}`.startsWith(digits));
  const matching = starting(typed).filter(among);
  const keyed = fleet.find(({ number }) => `${number}` === typed);
  const chosen = keyed && among(keyed) ? keyed : undefined;
  const from =
    typed || matching.length <= 8
      ? 0
      : Math.max(0, matching.findIndex(({ id }) => id === lastTarget?.command.target) - 2);

  const type = (digits: string): void => {
    const [only, another] = starting(digits);
    if (only && !another && `${only.number}` === digits && among(only)) onPick(only);
    else setTyped(digits.slice(0, 5));
  };
  const press = (key: string): void => {
    if (key === "Backspace") setTyped(typed.slice(0, -1));
    else if (key === "Enter" && chosen) onPick(chosen);
    else if (/^\d$/.test(key)) type(typed + key);
  };
  useKeys(press);

  return (
    <>
      <SideChoice value={side} onChange={setSide} />
      <Aiming.Provider value={aim}>
        <ShipTiles
          class="candidates"
          ships={[...matching.slice(from), ...matching.slice(0, from)].slice(0, IN_SIGHT)}
          onPick={onPick}
        />
      </Aiming.Provider>
      <p class="typed" aria-live="polite">
        {hint && <small class="clipped">{[hint, keyTo(prospects)].filter(Boolean).join(" · ")}</small>} {sideName(side)}{" "}
        {typed || "…"}
        {(keyed ? !chosen : !matching.length) && <span class="bad"> {whyNot(keyed, typed)}</span>}
      </p>
      <fieldset class="keypad" aria-label="Keypad">
        {[..."123456789"].map((digit) => (
          <Button key={digit} onClick={() => press(digit)}>
            {digit}
          </Button>
        ))}
        <Button icon="back" aria-label="Rub out" disabled={!typed} onClick={() => press("Backspace")} />
        <Button onClick={() => press("0")}>0</Button>
        <Button icon="check" aria-label="That one" disabled={!chosen} onClick={() => press("Enter")} />
      </fieldset>
    </>
  );
}

/** Why a keyed number picks no ship. */
function whyNot(ship: Ship | undefined, typed: string): string {
  if (!ship) return typed ? "is not there" : "has no ship to choose";
  if (!onTable(ship)) return `has ${ship.status}`;
  return ship.status === "captured" ? "is a prize, and cannot be chosen" : "cannot be chosen for this";
}

/** A laptop's keys work as the keypad's. */
function useKeys(press: (key: string) => void): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (event.key === "Enter" && event.target instanceof HTMLButtonElement) return;
      if (event.key === "Enter") event.preventDefault();
      press(event.key);
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}
