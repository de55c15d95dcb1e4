import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../components/controls";
import { Die } from "../../components/Die";
import type { Entry } from "../../engine/types";
import { SideMark } from "../actions/ShipTile";
import { sideOf } from "../state/names";
import { outbox } from "../state/signals";
import { openEntry } from "./Correction";

const PAGE = 40;
const STATUS = { held: "Held", voided: "Undone", amended: "Amended", applied: "" };

export function concerns({ command, changes }: Entry, ship: string): boolean {
  return command.ship === ship || command.target === ship || changes.ships.some(({ id }) => id === ship);
}

/** Entries as rows. A tap opens one, with its sum and its corrections. */
export function EntryList({ entries }: { entries: Entry[] }): JSX.Element | null {
  const [count, setCount] = useState(PAGE);
  const unsent = new Set(outbox.value.map(({ command }) => command.id));
  if (!entries.length) return null;
  return (
    <>
      <ol class="card list">
        {entries.slice(0, count).map(({ id, action, summary, status, by, turn, rolls, forced, command }) => (
          <li key={id}>
            <Button class="line entry" onClick={() => openEntry(id)}>
              {command.ship && <SideMark side={sideOf(command.ship)} />}
              <span class="grow">
                <span class={status === "voided" ? "struck" : ""}>
                  {action}. <b>{summary}</b>
                </span>
                <small>
                  {[`Turn ${turn}`, by.name, command.note, forced && "allowed by the referee"]
                    .filter(Boolean)
                    .join(" · ")}{" "}
                  {STATUS[status] && <span class="tag warn">{STATUS[status]}</span>}{" "}
                  {unsent.has(id) && <span class="tag">Unsent</span>}
                </small>
              </span>
              <span class="faces-rolled">
                {rolls.slice(0, 6).map((roll) => (
                  <Die key={roll.name} {...roll} />
                ))}
              </span>
            </Button>
          </li>
        ))}
      </ol>
      {entries.length > count && <Button onClick={() => setCount(count + PAGE * 4)}>Show more</Button>}
    </>
  );
}
