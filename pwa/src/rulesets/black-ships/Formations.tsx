import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { enterCommand } from "../../battle/actions/enterCommand";
import { ShipTiles } from "../../battle/actions/ShipTile";
import { shipName } from "../../battle/state/names";
import { isMine, squadronsInOrder } from "../../battle/state/seat";
import { freshCards } from "../../battle/state/session";
import { cardOf, holderOf, onTable, shipById } from "../../battle/state/ships";
import { battle, ships as everyShip, rulebook } from "../../battle/state/signals";
import { Button, Segmented } from "../../components/controls";
import { useLoaded } from "../../components/Screen";
import { ask } from "../../components/sheets";
import { inWords } from "../../engine/shapes";
import { resolveProcedure } from "../../engine/stateless";
import type { Command } from "../../engine/types";
import { type Galley, membersOf, SHAPES, titleOf } from "./galley";

const ON_THE_HEADING = /\.(start|stop|change-shape)$/;

/** Each squadron's formations as groups, with their orders one tap away, and then its other ships. */
export function Formations({ side, ships }: { side: string; ships: Galley[] }): JSX.Element {
  return (
    <>
      {squadronsInOrder(side).map(({ id, name }) => {
        const own = ships.filter(({ squadron }) => squadron === id);
        const alone = own.filter(({ leader }) => !leader);
        const leaders = own.filter((ship) => ship.leader === ship.id);
        return (
          alone.length + leaders.length > 0 && (
            <section key={id} class="squadron formations">
              <h2 class={leaders[0]?.formation === name ? "unseen" : "squadron-name"}>{name}</h2>
              {leaders.map((leader) => (
                <Formation key={leader.id} leader={leader} />
              ))}
              {alone.length > 0 && (
                <div class="alone" style={{ "--ships": alone.length }}>
                  <ShipTiles ships={alone} />
                </div>
              )}
            </section>
          )
        );
      })}
    </>
  );
}

function Formation({ leader }: { leader: Galley }): JSX.Element {
  const orders = cardOf(leader).actions.filter(({ command }) => ON_THE_HEADING.test(command.type));
  const way = leader.moving ? `Moves ${cardOf(leader).speed}` : "Halted";
  return (
    <section
      class="formation"
      style={{ "--ships": Math.max(4, leader.followers.length + 1) }}
      aria-label={titleOf(leader)}
    >
      <div class="row">
        <span class="grow">
          <b class="clipped">{leader.formation ?? titleOf(leader)}</b>
          <small class="clipped">{inWords(leader.shape ?? "")}</small>
          <small class="clipped">{way}</small>
        </span>
        {orders.map(({ label, command }) => (
          <Button
            key={command.type}
            icon={SHAPES[command.shape as string]}
            aria-label={label}
            title={label}
            onClick={() => enterCommand(command, { quiet: true })}
          >
            {!command.shape && label}
          </Button>
        ))}
      </div>
      <ShipTiles ships={membersOf(leader)} />
    </section>
  );
}

function friendsOf(ship: Galley): Galley[] {
  const fleet = everyShip.value as Galley[];
  return fleet.filter((other) => other.id !== ship.id && onTable(other) && holderOf(other) === holderOf(ship));
}

function Forming({ leader, answer }: { leader: Galley; answer: (keys: object) => void }): JSX.Element {
  const [ships, setShips] = useState<string[]>([]);
  const [shape, setShape] = useState("line-ahead");
  const body = { order: "form", ships: ships.length + 1, settings: battle.value.settings };
  const price = useLoaded(() => resolveProcedure(rulebook.value.id, "order-cost", body), [ships.length]).value;
  const friends = friendsOf(leader).filter(isMine);
  return (
    <>
      <p class="muted">Choose the ships in base contact with her line.</p>
      <ShipTiles
        class="candidates"
        ships={friends.sort((a, b) => +Boolean(a.leader) - +Boolean(b.leader))}
        picked={ships}
        onPick={({ id }) => setShips(ships.includes(id) ? ships.filter((each) => each !== id) : [...ships, id])}
      />
      <Segmented
        bare
        label="Shape"
        options={Object.keys(SHAPES).map((value) => ({ value, label: inWords(value) }))}
        value={shape}
        onChange={setShape}
      />
      <Button class="primary" disabled={!ships.length} onClick={() => answer({ ships, shape })}>
        <span>Form up {ships.length > 0 && <small>{price?.summary}</small>}</span>
      </Button>
    </>
  );
}

export async function form(given: Command): Promise<unknown> {
  const leader = shipById<Galley>(given.ship as string);
  const keys = await ask<object>(`${shipName(leader.id)} leads`, (answer) => <Forming {...{ leader, answer }} />);
  return keys && enterCommand({ ...given, ...keys }, { quiet: true });
}

export async function join(given: Command): Promise<unknown> {
  const ship = shipById<Galley>(given.ship as string);
  const leads = ({ id, leader }: Galley): boolean => id === leader && id !== ship.leader;
  await freshCards(ship.id, ...(everyShip.value as Galley[]).filter(leads).map(({ id }) => id));
  const leaders = friendsOf(ship).filter(leads);
  const formation = await ask<string>(`${shipName(ship.id)} joins`, (answer) => (
    <>
      {!leaders.length && <p class="empty">There is no formation to join.</p>}
      {leaders.map((leader) => (
        <Button key={leader.id} class="action" icon={SHAPES[leader.shape ?? ""]} onClick={() => answer(leader.id)}>
          <span>
            {titleOf(leader)}
            <small>
              {[leader.formation, ...membersOf(leader).map(({ number }) => number)].filter(Boolean).join(" · ")}
            </small>
          </span>
        </Button>
      ))}
    </>
  ));
  return formation && enterCommand({ ...given, formation }, { quiet: true });
}
