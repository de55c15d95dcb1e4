import type { JSX } from "preact";
import { ShipTiles } from "../../battle/actions/ShipTile";
import { shipById } from "../../battle/state/ships";
import { Icon } from "../../components/Icon";
import { inWords } from "../../engine/shapes";
import type { RulesetUi, ShipProps } from "../slots";
import { ATTACKS, attack } from "./attack";
import { bidPrompt, CommandPoints } from "./CommandPoints";
import { Formations, form, join } from "./Formations";
import { type Galley, membersOf, SHAPES, titleOf } from "./galley";
import "./style.css";

function Tile({ ship }: ShipProps<Galley>): JSX.Element {
  return (
    <span class="rating-line">
      <span class="rating">{ship.seamanship}</span>
      <span class="kind clipped">{inWords(ship.type)}</span>
    </span>
  );
}

function ShipPanel({ ship }: ShipProps<Galley>): JSX.Element {
  const way = ship.moving ? "under way" : "halted";
  return (
    <div>
      <p>
        Seamanship <b>{ship.seamanship}</b>
        {!ship.leader && ship.status === "afloat" && `, alone and ${way}`}
      </p>
      {ship.leader && (
        <details>
          <summary>
            In {titleOf(ship)}, {inWords(ship.shape ?? "").toLowerCase()} and {way}
          </summary>
          <ShipTiles ships={membersOf(shipById(ship.leader))} />
        </details>
      )}
    </div>
  );
}

function RosterLine({ ship }: { ship: Galley }): JSX.Element {
  const place = ship.leader === ship.id ? "leads" : `follows ${ship.leader?.split("-")[1]}`;
  return (
    <span>
      Seamanship <b>{ship.seamanship}</b>
      {ship.leader && `, ${place}`}
    </span>
  );
}

const ANCHOR = "M12 3v18M8 7h8M4 14c1 9 15 9 16 0";
const SHORE = "M3 10l6-6 5 5 3-2 4 3M3 17c3-4 6 4 9 0s6 4 9 0";

const ui: RulesetUi<Galley> = {
  Banner: CommandPoints,
  Fleet: Formations,
  Tile,
  ShipPanel,
  RosterLine,
  marks: [
    [
      <span key="rating" class="rating">
        4
      </span>,
      "Seamanship",
      "Added to her die in combat. A formation uses its leader’s.",
    ],
    [
      <span key="coins" class="coins side-0">
        <i />
        <i />
        <i class="spent" />
      </span>,
      "Command points",
      "What a side has left this turn for its bid and its orders. Faint ones are spent.",
    ],
    [
      <Icon key="ahead" name={SHAPES["line-ahead"] ?? "ship"} />,
      "Line ahead",
      "A formation in file. As a button, it changes to that shape.",
    ],
    [
      <Icon key="abreast" name={SHAPES["line-abreast"] ?? "ship"} />,
      "Line abreast",
      "A formation side by side. As a button, it changes to that shape.",
    ],
  ],
  badges: {
    leader: ["Leader", "She leads her formation."],
    engaged: ["In combat", "Locked in a fight that nobody has won yet."],
    disrupted: ["Disrupted", "Her formation was beaten and broken up."],
    backing: ["Backing out", "She sank a ship last turn, and backs away before moving on."],
    inshore: ["Inshore", "Close to land, where she must roll for the shore."],
    aground: ["Aground", "She neither moves nor attacks until refloated."],
  },
  describe: (ship) => `${ship.type}, seamanship ${ship.seamanship}`,
  sheetKey: "Cross out a ship when she is rammed or holed. A formation uses its leader’s seamanship.",
  returnToFleet: true,
  runs: { "black-ships.combat": ATTACKS, "black-ships.close-in": ATTACKS },
  choices: { bids: bidPrompt },
  commands: {
    "black-ships.combat": attack,
    "black-ships.close-in": attack,
    "black-ships.form": form,
    "black-ships.join": join,
  },
  icons: {
    leader: "M4 18h16L21 7l-5 4-4-6-4 6-5-4z",
    aground: "alert",
    inshore: SHORE,
    engaged: "swords",
    disrupted: "M4 7l4 2M14 4l1 4M17 14l4-1M8 16l-2 4M12 13l1 1",
    backing: "undo",
    "black-ships.combat": "ram",
    "black-ships.close-in": "ram",
    "black-ships.fight-on": "swords",
    "black-ships.disengage": "undo",
    "black-ships.hold-back": "close",
    "black-ships.start": "oar",
    "black-ships.stop": ANCHOR,
    "black-ships.change-shape": "turn",
    "black-ships.form": SHAPES["line-abreast"] ?? "ship",
    "black-ships.join": "plus",
    "black-ships.leave": "next",
    "black-ships.name-leader": "flag",
    "black-ships.inshore": SHORE,
    "black-ships.grounding": "dice",
    "black-ships.refloat": "dice",
  },
};

export default ui;
