import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { Button } from "../../components/controls";
import { pickShip } from "../actions/ShipPicker";
import { openShip } from "../actions/ShipTile";
import { commandPage, sides } from "../state/names";
import { battle, seat, ships, ui } from "../state/signals";
import { phase } from "../state/turn";
import { isOffered, runnable } from "./offers";
import { canAct, findTarget, halfMade, isDrawn, run, tapInRun, toggleRun } from "./run";
import "./runs.css";

const FEW_SHIPS = 12;
const KEYPAD = "M10 4L8 20M16 4l-2 16M5 9h15M4 15h15";

/** The actions that start runs, each always in its place, and the keypad for a fleet too big to see at once. */
export function RunRow(): JSX.Element | null {
  const isBig = useComputed(() => ships.value.length > FEW_SHIPS).value;
  const types = seat.value.role === "spectator" || battle.value.ended ? [] : runnable.value;
  if (!types.length && !isBig) return null;
  return (
    <fieldset class="runs" aria-label="Actions">
      {types.map((type) => (
        <RunButton key={type} type={type} />
      ))}
      {isBig && (
        <Button icon={KEYPAD} aria-label="Find a ship by number" onClick={find}>
          Find
        </Button>
      )}
    </fieldset>
  );
}

function RunButton({ type }: { type: string }): JSX.Element {
  const isOpen = useComputed(() => isOffered(type)).value;
  const isNow = phase.value?.commands.includes(type);
  const isChosen = run.value?.type === type;
  return (
    <Button
      icon={ui.value.icons?.[type]}
      class={isNow ? "in-phase" : undefined}
      aria-pressed={isChosen}
      disabled={!isOpen && !isChosen}
      onClick={() => toggleRun(type)}
    >
      {ui.value.runs?.[type]?.label ?? commandPage(type)?.title}
      {isNow && <span class="unseen">, in this phase</span>}
    </Button>
  );
}

/** In a run it finds the next ship or her target. Otherwise it starts on the fleet that is out of sight. */
async function find(): Promise<unknown> {
  if (halfMade.value) return findTarget();
  const isInSight = (side: string): boolean => isDrawn(ships.value.find((ship) => ship.side === side)?.id ?? "");
  const side = sides.value.find(({ id }) => isInSight(id) === Boolean(run.value))?.id;
  const ship = await pickShip("Find a ship", { side, among: run.value ? canAct : () => true });
  return ship && (run.value ? tapInRun(ship) : openShip(ship));
}
