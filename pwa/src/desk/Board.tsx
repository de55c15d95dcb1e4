import type { JSX } from "preact";
import { SideMark } from "../battle/actions/ShipTile";
import { LinkMark } from "../battle/screens/Connection";
import { battleLink, shipName, sideIndex, sides } from "../battle/state/names";
import { cardOf, holderOf, onTable } from "../battle/state/ships";
import { battle, log, score, ships, ui } from "../battle/state/signals";
import { Die } from "../components/Die";
import type { Ship } from "../engine/types";
import { isCorrection, isLive } from "../sync/view";
import { Badges, signed, stateOf } from "./ShipLine";

/** For a projector: nothing to press, and nothing secret. */
export function Board(): JSX.Element {
  const { name, turn, ended } = battle.value;
  const { Banner } = ui.value;
  const latest = log.value
    .filter((entry) => isLive(entry) && !isCorrection(entry) && entry.command.type !== "ready")
    .slice(0, 3);
  const most = Math.max(...sides.value.map(({ id }) => ships.value.filter(({ side }) => side === id).length));
  const columns = Math.ceil(Math.sqrt(most * 1.2));
  return (
    <main class="board" style={{ "--columns": columns, "--rows": Math.max(2, Math.ceil(most / columns)) }}>
      <header class="row wrap">
        <h1 class="grow">
          <a href={battleLink("more")}>{name}</a>
        </h1>
        <div class="weather" inert>
          {Banner && <Banner />}
        </div>
        <b class="serif">{ended ? `Ended in turn ${turn}` : `Turn ${turn}`}</b>
        <LinkMark />
      </header>
      {sides.value.map(({ id, name }) => {
        const fleet = ships.value.filter(({ side }) => side === id);
        const held = fleet.filter((ship) => onTable(ship) && holderOf(ship) === id);
        return (
          <section key={id} class={`side-${sideIndex(id)}`}>
            <h2 class="row">
              <SideMark side={id} />
              <span class={name.length > 14 ? "side-name long" : "side-name"}>{name}</span>
              <small>{fleet.every(holderOf) && `${held.length} of ${fleet.length}`}</small>
              <b>{signed(score.value.sides[id])}</b>
            </h2>
            <div class="hulls">
              {fleet.map((ship) => (
                <Hull key={ship.id} ship={ship} named={most <= 6} />
              ))}
            </div>
          </section>
        );
      })}
      <ol aria-label="Latest" aria-live="polite">
        {latest.map(({ id, action, summary, rolls }) => (
          <li key={id} class="row">
            {rolls.slice(0, 4).map(({ name, face }) => (
              <Die key={name} face={face} />
            ))}
            <span class="clipped">
              {action}. <b>{summary}</b>
            </span>
          </li>
        ))}
      </ol>
    </main>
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
      {onTable(ship) && Tile && <Tile ship={ship} card={card} />}
      <span class="row flags">
        {ship.status === "captured" && "C"}
        <Badges card={card} />
      </span>
    </div>
  );
}
