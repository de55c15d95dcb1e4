import type { JSX } from "preact";
import { enterCommand } from "../../battle/actions/enterCommand";
import { SideMark } from "../../battle/actions/ShipTile";
import { startCommand } from "../../battle/actions/startCommand";
import { commandPage, shipName, sideOf } from "../../battle/state/names";
import { isMine } from "../../battle/state/seat";
import { freshCards } from "../../battle/state/session";
import { onTable } from "../../battle/state/ships";
import { cards } from "../../battle/state/signals";
import { Boxes } from "../../components/Boxes";
import { Button } from "../../components/controls";
import { ask } from "../../components/sheets";
import { inWords } from "../../engine/shapes";
import type { ShipProps } from "../slots";
import { CrewStepper } from "./CrewStepper";
import { type Band, figuresOf, placeOf, titleOf, type Vessel } from "./vessel";

export function ShipPanel({ ship }: ShipProps<Vessel>): JSX.Element {
  const { defence, might } = figuresOf(ship);
  const fittings = [ship.rig === "both" ? "sails and oars" : ship.rig, ship.fitted_ram && "ram", ...ship.engines];
  const cross = (points: number): unknown =>
    enterCommand({ type: "all-at-sea.batter", ship: ship.id, points }, { quiet: true });
  return (
    <>
      <Boxes
        label="Batter points"
        left={ship.batter}
        all={ship.batter_max}
        onCross={isMine(ship) ? cross : undefined}
      />
      <p>
        Defence <b>{defence}</b> · Might <b>{might}</b>
        <small>{inWords(fittings.filter(Boolean).join(", "))}</small>
      </p>
    </>
  );
}

/** Who works her, who stands on her deck, and where the rest of her models are. */
export function Company({ ship }: { ship: Vessel }): JSX.Element | null {
  const { hands = 0, crew = 0, minimum_crew, speed, company: bands } = figuresOf(ship);
  if (!bands) return null;
  const pace = `${speed === "adrift" ? "Adrift" : `${inWords(speed ?? "")} speed`} with ${crew} at work. She needs ${minimum_crew}.`;
  return (
    <section class="card stack tight" aria-label="Company">
      {onTable(ship) && (isMine(ship) ? <CrewStepper key={ship.id} {...{ ship, hands, pace }} /> : <p>{pace}</p>)}
      {!bands.length && <p class="muted">None of her company is left.</p>}
      {[...new Set(bands.map(({ at }) => at))].map((place) => (
        <div key={place} class="stack tight">
          <h3>{place === ship.id ? "On deck" : placeOf(place)}</h3>
          <div class="row wrap">
            {bands
              .filter(({ at }) => at === place)
              .map((band) => (
                <Button key={band.ship + band.profile} onClick={() => orderTo(band)}>
                  <SideMark side={sideOf(band.ship)} />
                  <span>
                    {titleOf(band)}
                    {band.ship !== ship.id && <small>of {shipName(band.ship)}</small>}
                    {band.hero && (
                      <small>
                        Wounds {band.hero.wounds} · Might {band.hero.might} · Fate {band.hero.fate}
                      </small>
                    )}
                    {!band.hero && band.wounds > 0 && (
                      <small>
                        {band.wounds} wound{band.wounds > 1 && "s"} taken
                      </small>
                    )}
                  </span>
                </Button>
              ))}
          </div>
        </div>
      ))}
    </section>
  );
}

async function orderTo(band: Band): Promise<unknown> {
  const { ship, profile, at, orders } = band;
  await freshCards(ship);
  const mine = cards.value[ship]?.owned;
  const type = await ask<string>(titleOf(band), (answer) => (
    <>
      <p class="muted">
        Of {shipName(ship)}. {placeOf(at)}.{!mine && " They are another player’s."}
      </p>
      <div class="pair">
        {mine &&
          orders.map((order) => (
            <Button key={order} onClick={() => answer(order)}>
              {commandPage(order)?.title}
            </Button>
          ))}
      </div>
    </>
  ));
  if (type === "all-at-sea.spend-might") return enterCommand({ type, ship, profile });
  return type && startCommand({ type, ship, profile, at });
}
