/** What every mark on the Fleet screen means, drawn with this battle's own ships. */

import type { JSX } from "preact";
import { Icon } from "../../components/Icon";
import { ask } from "../../components/sheets";
import { inWords } from "../../engine/shapes";
import type { Ship } from "../../engine/types";
import type { LegendLine } from "../../rulesets/slots";
import { Portrait } from "../actions/Portrait";
import { SideMark } from "../actions/ShipTile";
import { sideIndex, sideName, sides } from "../state/names";
import { cardOf } from "../state/ships";
import { ships, ui } from "../state/signals";

export function showLegend(): Promise<unknown> {
  return ask("Legend", () => <Legend />);
}

function Lines({ title, lines }: { title: string; lines: LegendLine[] }): JSX.Element {
  return (
    <section>
      <h3>{title}</h3>
      <ul class="legend">
        {lines.map(([mark, name, meaning]) => (
          <li key={name}>
            <span class="legend-mark" aria-hidden="true">
              {mark}
            </span>
            <span>
              <b>{name}</b> <small>{meaning}</small>
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Legend(): JSX.Element {
  const { marks = [], badges = {}, icons = {} } = ui.value;
  const first = ships.value[0] as Ship;
  const speed = ships.value.map((ship) => cardOf(ship).speed).find(Boolean);
  const sample = (status: Ship["status"], look = ""): JSX.Element => (
    <span class={`button tile sample side-${sideIndex(first.side)} ${look}`}>
      <Portrait ship={{ ...first, status }} />
    </span>
  );
  const types = new Map(ships.value.map((ship) => [`${sideName(ship.side)}\n${ship.type}`, ship]));
  return (
    <>
      <Lines
        title="Marks"
        lines={[
          ...sides.value.map(
            ({ id, name }): LegendLine => [
              <span key={id}>
                <SideMark side={id} /> 7
              </span>,
              `${name} 7`,
              "Her side, and the number on her base.",
            ],
          ),
          ...(speed ? [[speed, "Move", "How far she may go this turn."] as LegendLine] : []),
          ...marks,
        ]}
      />
      <Lines
        title="How she stands"
        lines={[
          [sample("afloat", "acted"), "Dimmed", "She has acted in this phase."],
          [sample("afloat", "lit"), "Lit", "Tap her for the action in hand. A target shows your chance."],
          [sample("afloat", "chosen"), "Chosen", "She is the one acting. Now tap her target."],
          [sample("afloat", "unlit"), "Faded", "The action in hand is not for her."],
          [sample("captured"), "Prize", "Captured, and under the enemy’s colours."],
          [sample("sunk", "lost"), "Sunk", "Take her off the table, and mark the wreck."],
          [sample("withdrawn", "lost"), "Withdrawn", "She has left the battle."],
        ]}
      />
      <div class="badge-lines">
        <Lines
          title="Badges"
          lines={[
            [<Icon key="flag" name="flag" />, "Flagship", "A commander’s ship."],
            ...Object.entries(badges).map(
              ([id, said]): LegendLine => [<Icon key={id} name={icons[id] ?? "alert"} />, ...said],
            ),
          ]}
        />
      </div>
      <section>
        <h3>In this battle</h3>
        <ul class="ship-types">
          {[...types].map(([key, ship]) => (
            <li key={key}>
              <Portrait ship={{ ...ship, status: "afloat" }} />
              {inWords(ship.type)} <small>{sideName(ship.side)}</small>
            </li>
          ))}
        </ul>
      </section>
    </>
  );
}
