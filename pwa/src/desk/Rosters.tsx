/** Roster sheets, a squadron to a table. The engine gives every figure on them. */

import type { JSX } from "preact";
import { squadronName } from "../battle/state/names";
import { onTable } from "../battle/state/ships";
import { battle, ui } from "../battle/state/signals";
import type { Card, RosterLine, Rosters, Ship, Tally } from "../engine/types";
import { kindOf, stateOf, Tracks } from "./ShipLine";

const HEADINGS = { number: "No.", what: "Ship", move: "Move", state: "State", notes: "Notes" };

export function RosterSheets({ rosters, when }: { rosters: Rosters; when?: string }): JSX.Element {
  const { ships, cards, lines } = rosters;
  const key = [battle.value.name, when, `${ui.value.sheetKey ?? ""} C captured, I flagship.`].filter(Boolean);
  const roomy = Object.values(lines).some(({ parts }) => parts.length);
  return (
    <>
      {battle.value.squadrons.map(({ id }) => (
        <section key={id} class={roomy ? "paper roster roomy" : "paper roster"}>
          <table class="sheet">
            <colgroup>
              {Object.keys(HEADINGS).map((column) => (
                <col key={column} class={column} />
              ))}
            </colgroup>
            {/* A table's head is printed again on each of its pages. */}
            <thead>
              <tr>
                <td colSpan={5}>
                  <h2>{squadronName(id)}</h2>
                  <small>{key.join(" · ").replace(/\b([A-Z]) /g, "$1\u00a0")}</small>
                </td>
              </tr>
              <tr>
                {Object.entries(HEADINGS).map(([column, heading]) => (
                  <th key={column} class={column}>
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
            {ships
              .filter(({ squadron }) => squadron === id)
              .map((ship) => (
                <ShipRows key={ship.id} ship={ship} card={cards[ship.id]} line={lines[ship.id] as RosterLine} />
              ))}
          </table>
        </section>
      ))}
    </>
  );
}

function ShipRows({ ship, card, line }: { ship: Ship; card?: Card; line: RosterLine }): JSX.Element {
  const moves = onTable(ship) ? line.moves : [];
  const unusual = card?.speed && !moves[0]?.startsWith(card.speed);
  const notes = [stateOf(ship, card), unusual && `${card.speed} this turn`];
  return (
    <tbody>
      <tr class={ship.status}>
        <th scope="row">{ship.number}</th>
        <td class="what">
          {ship.name && <b>{ship.name} </b>}
          <small>{[kindOf(ship), ...line.facts].join(", ")}</small>
        </td>
        <td class="move">
          {moves.map((move) => (
            <div key={move}>{move}</div>
          ))}
        </td>
        <td class="state">
          <Tracks ship={ship} />
          <Tallies tallies={line.tallies} />
        </td>
        <td class="notes">
          <small>{notes.filter(Boolean).join("; ")}</small>
        </td>
      </tr>
      {line.parts.map(({ title, figures, tallies }) => (
        <tr key={title} class="part">
          <td />
          <td class="what">{title}</td>
          <td>{figures}</td>
          <td class="state" colSpan={2}>
            <Tallies {...{ tallies, title }} />
          </td>
        </tr>
      ))}
    </tbody>
  );
}

/** The boxes' places in groups, to count at a glance. */
function inFives(boxes: number): number[][] {
  const places = [...Array(boxes).keys()];
  return places.filter((box) => box % 5 === 0).map((box) => places.slice(box, box + 5));
}

function Tallies({ tallies, title }: { tallies: Tally[]; title?: string }): JSX.Element {
  return (
    <span class="tallies">
      {tallies.map(({ label, boxes, crossed, round }, at) => (
        <span key={at} role="img" aria-label={`${label || title}: ${crossed} of ${boxes} crossed`}>
          {label}
          <span class="fives">
            {inFives(boxes).map((five) => (
              <span key={five[0]} class={round ? "track round" : "track"}>
                {five.map((box) => (
                  <i key={box}>{box < crossed && "✕"}</i>
                ))}
              </span>
            ))}
          </span>
        </span>
      ))}
    </span>
  );
}
