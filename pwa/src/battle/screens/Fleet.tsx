import type { JSX } from "preact";
import { Segmented } from "../../components/controls";
import type { Ship } from "../../engine/types";
import { remembered } from "../../remembered";
import { ShipTiles, SideMark } from "../actions/ShipTile";
import { sideName, sides } from "../state/names";
import { squadronsInOrder } from "../state/seat";
import { holderOf, onTable } from "../state/ships";
import { battle, openKey, result, score, seat, ships, ui } from "../state/signals";

const lookingAt = remembered("fleet", { battle: "", side: "" });

export function Fleet(): JSX.Element {
  const { Banner, Fleet: Layout = Squadrons } = ui.value;
  const key = openKey.value as string;
  const chosen = lookingAt.value.battle === key ? lookingAt.value.side : seat.value.side;
  const side = chosen ?? (sides.value[0]?.id as string);
  const options = sides.value.map(({ id, name }) => ({
    value: id,
    label: (
      <>
        <SideMark side={id} /> <span class="clipped">{name}</span> <Points of={score.value.sides[id]} />
      </>
    ),
  }));
  return (
    <>
      <div class="fleet-head stack">
        <Segmented
          oneRow
          bare
          label="Fleet and score"
          options={options}
          value={side}
          onChange={(id) => (lookingAt.value = { battle: key, side: id })}
        />
        {battle.value.ended && result.value && <Ending winner={result.value.winner} />}
        {Banner && <Banner />}
      </div>
      <Layout side={side} ships={ships.value.filter((ship) => ship.side === side)} />
    </>
  );
}

function Points({ of = 0 }: { of?: number }): JSX.Element {
  return <span class="tag">{`${of} ${Math.abs(of) === 1 ? "pt" : "pts"}`.replace("-", "−")}</span>;
}

function Ending({ winner }: { winner: string | null }): JSX.Element {
  return <p class="card verdict serif">{winner ? `${sideName(winner)} wins.` : "The battle is drawn."}</p>;
}

/** A side's ships in a grid that never reorders: my squadrons first, and the prizes that the side holds last. */
export function Squadrons({ side, ships: fleet }: { side: string; ships: Ship[] }): JSX.Element {
  const prizes = ships.value.filter((ship) => ship.side !== side && onTable(ship) && holderOf(ship) === side);
  return (
    <>
      {squadronsInOrder(side).map(({ id, name }) => (
        <section key={id} class="squadron stack tight">
          <div class="row">
            <h2 class="grow">{name}</h2>
            <Points of={score.value.squadrons[id]} />
          </div>
          <ShipTiles ships={fleet.filter(({ squadron }) => squadron === id)} />
        </section>
      ))}
      {prizes.length > 0 && (
        <section class="stack tight">
          <h2>Prizes</h2>
          <ShipTiles ships={prizes} />
        </section>
      )}
    </>
  );
}
