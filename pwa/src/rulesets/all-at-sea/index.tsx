import type { JSX } from "preact";
import { askAndEnter } from "../../battle/actions/startCommand";
import { Squadrons } from "../../battle/screens/Fleet";
import { ActionButton, CardActions } from "../../battle/screens/Ship";
import { commandsSquadron, isMine } from "../../battle/state/seat";
import { holderOf, shipById } from "../../battle/state/ships";
import { Pips } from "../../components/Boxes";
import { inWords } from "../../engine/shapes";
import type { Entry, Roll } from "../../engine/types";
import type { EditorProps, RulesetUi, ShipProps } from "../slots";
import { Company, ShipPanel } from "./Company";
import { ComplementCheck, ShipOrder } from "./Complement";
import { fire, orderModels, ram } from "./orders";
import { figuresOf, headcount, onDeck, type Vessel } from "./vessel";
import { Compass, Sailing, Wind } from "./wind";
import "./style.css";

function aboard(ship: Vessel): number {
  return headcount(onDeck(ship).filter(({ home }) => home.side === holderOf(ship)));
}

function Tile({ ship }: ShipProps<Vessel>): JSX.Element {
  const { crew, minimum_crew, might } = figuresOf(ship);
  return (
    <>
      <span class="aboard more clipped">{ship.name ?? inWords(ship.size)}</span>
      <Pips left={ship.batter} all={ship.batter_max} />
      <span class="aboard">{aboard(ship)} aboard</span>
      <span class="aboard more">
        Crew {crew} of {minimum_crew}
      </span>
      <span class="aboard more">Might {might}</span>
    </>
  );
}

/** A few ships leave room to say more of each. */
function Fleet(props: { side: string; ships: Vessel[] }): JSX.Element {
  return (
    <div class={props.ships.length > 12 ? "stack" : "stack few-ships"}>
      <Squadrons {...props} />
    </div>
  );
}

function ShipActions({ ship, card }: ShipProps<Vessel>): JSX.Element {
  const sails = card.actions.filter(({ command }) => command.type === "all-at-sea.sail");
  const others = card.actions.filter((action) => !sails.includes(action));
  // A taken ship's swimmers are still their first owner's to roll for.
  const swim =
    !isMine(ship) && commandsSquadron(ship.squadron) && others.find(({ command }) => command.type.endsWith(".swim"));
  return (
    <>
      {sails.length > 0 && isMine(ship) && <Sailing key={ship.id} ship={ship} actions={sails} />}
      <CardActions ship={ship} card={{ ...card, actions: others }} />
      {swim && <ActionButton action={swim} />}
      <Company ship={ship} />
    </>
  );
}

function RosterLine({ ship }: { ship: Vessel }): JSX.Element {
  const sailed = Object.values(ship.complement).reduce((sum, count) => sum + count, 0);
  return (
    <span class="roster-line">
      <span class="track" role="img" aria-label={`Batter points ${ship.batter} of ${ship.batter_max}`}>
        {Array.from({ length: ship.batter_max }, (_, box) => (
          <i key={box}>{box < ship.batter_max - ship.batter && "✕"}</i>
        ))}
      </span>
      {headcount(ship.models)} of {sailed} alive
    </span>
  );
}

function WindChange({ value, onChange }: EditorProps): JSX.Element {
  const wind = value.direction as string;
  return <Compass label="Wind from" wind={wind} value={wind} onChange={(direction) => onChange({ direction })} />;
}

/** The dice of each captain who has Might, has used some here, or fell here with some left to save them. */
function movable({ command, rolls, changes }: Entry): Roll[] {
  return rolls.filter(({ name, side, read_as }) => {
    const ship = shipById<Vessel>((name.startsWith("defender") ? command.target : command.ship) as string);
    if (ship?.side !== side) return false;
    const { before, after } = changes.ships.find(({ id }) => id === ship.id) ?? {};
    const fallen = (state?: Partial<Vessel> | null): number => state?.slain?.[ship.captain ?? ""] ?? 0;
    return figuresOf(ship).might || read_as || (ship.might && fallen(after) > fallen(before));
  });
}

const SAIL = "M12 3v14M12 4c6 3 7 7 7 10h-7M4 17h16l-3 4H7z";
const MODELS = ["board", "overboard", "land", "casualties", "shoot", "fight", "courage"];

const ui: RulesetUi<Vessel> = {
  Banner: Wind,
  Fleet,
  Tile,
  ShipPanel,
  ShipActions,
  RosterLine,
  ShipOrder,
  movable,
  describe: (ship) => `${ship.size}, Batter points ${ship.batter} of ${ship.batter_max}, ${aboard(ship)} aboard`,
  sheetKey: "Squares are Batter points. A ship sinks when the last is crossed.",
  procedures: { complement: ComplementCheck, "wind-change": WindChange },
  commands: {
    ...Object.fromEntries(MODELS.map((id) => [`all-at-sea.${id}`, orderModels])),
    "all-at-sea.ram": ram,
    "all-at-sea.siege-shot": fire,
    "all-at-sea.stray-shot": fire,
    "all-at-sea.row": (given, prompt) => askAndEnter(given, given.double_time ? prompt : {}),
  },
  icons: {
    grapple: "hook",
    boarded: "swords",
    drift: "waves",
    swimmers: "M12 9a2 2 0 100-4 2 2 0 000 4M5 6l4 6h6l4-6M3 17c3-4 6 4 9 0s6 4 9 0",
    "short-handed": "people",
    "no-sails": SAIL,
    "no-oars": "oar",
    "all-at-sea.come-round": "turn",
    "all-at-sea.row": "oar",
    "all-at-sea.drift": "waves",
    "all-at-sea.swim": "waves",
    "all-at-sea.heroic-move": "flag",
    "all-at-sea.ram": "ram",
    "all-at-sea.grapple": "hook",
    "all-at-sea.cut-loose": "close",
    "all-at-sea.siege-shot": "shot",
    "all-at-sea.stray-shot": "shot",
    "all-at-sea.shoot": "shot",
    "all-at-sea.board": "bridge",
    "all-at-sea.fight": "swords",
    "all-at-sea.capture": "flag",
  },
};

export default ui;
