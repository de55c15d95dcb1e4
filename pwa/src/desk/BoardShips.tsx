/** The Board's second view: every ship's boxes. */

import type { JSX } from "preact";
import { Portrait } from "../battle/actions/Portrait";
import { shipName } from "../battle/state/names";
import { cardOf, onTable } from "../battle/state/ships";
import { ui } from "../battle/state/signals";
import type { Ship } from "../engine/types";
import { Badges, stateOf } from "./ShipLine";

/** `most` is the size of the larger fleet, so that both have one grid. */
export function BoardShips({ fleet, most }: { fleet: Ship[]; most: number }): JSX.Element {
  const columns = Math.ceil(Math.sqrt(most * 1.2));
  return (
    <div
      class={most > 48 ? "hulls crowded" : "hulls"}
      style={{ "--columns": columns, "--rows": Math.ceil(most / columns) }}
    >
      {fleet.map((ship) => (
        <Hull key={ship.id} ship={ship} named={most <= 6} />
      ))}
    </div>
  );
}

function Hull({ ship, named }: { ship: Ship; named: boolean }): JSX.Element {
  const { Tile, describe } = ui.value;
  const card = cardOf(ship);
  const said = [shipName(ship.id), describe?.(ship), stateOf(ship, card)].filter(Boolean).join(", ");
  return (
    <div class={`hull ${ship.status}`} role="img" aria-label={said}>
      <b class="clipped">
        {ship.number} {named && <small>{ship.name}</small>}
      </b>
      <Portrait ship={ship} />
      {onTable(ship) && Tile && <Tile ship={ship} card={card} />}
      <span class="row flags">
        <Badges card={card} />
      </span>
    </div>
  );
}
