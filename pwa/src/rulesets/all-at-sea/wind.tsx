import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { enterCommand } from "../../battle/actions/enterCommand";
import { shipName, sideName } from "../../battle/state/names";
import { cardOf } from "../../battle/state/ships";
import { battle, openKey } from "../../battle/state/signals";
import { Button, Segmented } from "../../components/controls";
import { ask } from "../../components/sheets";
import { inWords } from "../../engine/shapes";
import type { CardAction, Command } from "../../engine/types";
import { remembered } from "../../remembered";
import { figuresOf, type State, type Vessel } from "./vessel";

const POINTS = ["n", "ne", "e", "se", "s", "sw", "w", "nw"];
const ARROW = "M0-44V-20m-7-8 7 9 7-9";

function turnedTo(point: string): Record<string, string> {
  return { "--turn": `${POINTS.indexOf(point) * 45}deg` };
}

interface RoseProps {
  wind: string | null;
  /** Where it blew from before it shifted. */
  was?: string | null;
  heading?: string;
}

/** The arrow blows in from the wind's point, across a hull if there is one. */
function Rose({ wind, was, heading }: RoseProps): JSX.Element {
  const arrow = heading ? ARROW : "M0-42V30m-13-15 13 17 13-17";
  return (
    <svg class="rose" viewBox="-50 -50 100 100" aria-hidden="true">
      <circle r="47" />
      <path class="star" d="M0-47 7-17 27-27 17-7 47 0 17 7 27 27 7 17 0 47-7 17-27 27-17 7-47 0-17-7-27-27-7-17z" />
      {was && was !== wind && <path class="was" d={arrow} style={turnedTo(was)} />}
      {heading && <path class="hull" d="M0-19C9-9 8 8 5 17H-5C-8 8-9-9 0-19" style={turnedTo(heading)} />}
      {wind && <path class="wind" d={arrow} style={turnedTo(wind)} />}
    </svg>
  );
}

/** The rose, ringed with a button for each point. */
export function Compass(
  props: RoseProps & { label: string; value?: string; onChange: (point: string) => void },
): JSX.Element {
  return (
    <fieldset class="compass" aria-label={props.label}>
      <Rose {...props} />
      {POINTS.map((point) => (
        <Button
          key={point}
          style={turnedTo(point)}
          aria-pressed={point === props.value}
          onClick={() => props.onChange(point)}
        >
          {point.toUpperCase()}
        </Button>
      ))}
    </fieldset>
  );
}

export function Wind(): JSX.Element {
  const { wind, wind_was: was, wind_in, priority, priority_in, turn } = battle.value as State;
  const rolled = wind_in.includes(turn);
  const shift = was === wind ? "Steady" : was ? `Shifted from ${was.toUpperCase()}` : "The first wind";
  return (
    <section class="row" aria-label="Wind">
      <Rose wind={wind} was={rolled ? was : null} />
      <p class="grow">
        <b>{wind ? `Wind from ${wind.toUpperCase()}` : "No wind yet"}</b>
        <small>{rolled ? shift : `Not rolled for turn ${turn}`}</small>
      </p>
      {priority && priority_in?.at(-1) === turn && <b class="clipped">{sideName(priority)} has priority</b>}
    </section>
  );
}

/** The app never knows where a ship is, but a heading is worth keeping from one turn to the next. By battle and ship. */
const headings = remembered<Record<string, string>>("headings", {});

interface SailingProps {
  ship: Vessel;
  actions: CardAction[];
  onSail?: (command: Command) => unknown;
}

/** Point the hull as the model points to learn how the wind lies, or just say how it does. */
export function Sailing({ ship, actions, onSail = enterCommand }: SailingProps): JSX.Element {
  const { wind, wind_was } = battle.value as State;
  const [said, setSaid] = useState<string>();
  const key = `${openKey.value} ${ship.id}`;
  const heading = headings.value[key] ?? "n";
  const lie = said ?? figuresOf(ship).points_of_sail?.[heading] ?? "abeam";
  const chosen = actions.find(({ command }) => command.wind === lie);
  const steer = (point: string): void => {
    headings.value = { ...headings.value, [key]: point };
    setSaid(undefined);
  };
  return (
    <section class="card stack tight" aria-label="Sailing">
      <h3>Her heading{wind && `, wind from ${wind.toUpperCase()}`}</h3>
      <Compass label="Heading" wind={wind} was={wind_was} heading={heading} value={heading} onChange={steer} />
      <Segmented
        bare
        label="Point of sail"
        options={actions.map(({ command }) => ({
          value: command.wind as string,
          label: inWords(command.wind as string),
        }))}
        value={lie}
        onChange={setSaid}
      />
      {chosen && (
        <Button class="primary" onClick={() => onSail(chosen.command)}>
          <span>
            {chosen.label} <small>{chosen.hint}</small>
          </span>
        </Button>
      )}
    </section>
  );
}

/** The same on a sheet, away from the ship's own screen. */
export async function askToSail(ship: Vessel): Promise<unknown> {
  const actions = cardOf(ship).actions.filter(({ command }) => command.type === "all-at-sea.sail");
  const command = await ask<Command>(`Where does ${shipName(ship.id)} point?`, (answer) => (
    <Sailing ship={ship} actions={actions} onSail={answer} />
  ));
  return command && enterCommand(command);
}
