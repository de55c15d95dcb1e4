import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Select } from "../components/controls";
import { Die } from "../components/Die";
import type { Entry } from "../engine/types";
import { go, route } from "../router";
import { openEntry } from "./Correction";
import { place, shipName } from "./names";
import { pickShip } from "./ShipPicker";
import { battle, log, outbox } from "./store";

const PAGE = 40;
const STATUS = { held: "Held", voided: "Undone", amended: "Amended", applied: "" };

export function concerns({ command, changes }: Entry, ship: string): boolean {
  return command.ship === ship || command.target === ship || changes.ships.some(({ id }) => id === ship);
}

export function Log(): JSX.Element {
  const { query } = route.value;
  const [ship, by, turn] = ["ship", "by", "turn"].map((name) => query.get(name) ?? "") as [string, string, string];
  const filter = (name: string, value = ""): void => {
    const kept = Object.entries({ ship, by, turn, [name]: value }).filter(([, each]) => each);
    go(`${place("log")}?${new URLSearchParams(kept)}`, true);
  };
  const options = (all: string, values: string[]): { value: string; label: string }[] =>
    ["", ...values].map((value) => ({ value, label: value || all }));
  const turns = Array.from({ length: battle.value.turn }, (_, earlier) => `${battle.value.turn - earlier}`);
  const shown = log.value.filter(
    (entry) => (!ship || concerns(entry, ship)) && (!by || entry.by.name === by) && (!turn || `${entry.turn}` === turn),
  );
  const chooseShip = async (): Promise<void> =>
    filter("ship", ship ? "" : (await pickShip("Show one ship", { among: () => true }))?.id);
  return (
    <>
      <div class="row filters">
        <Button icon={ship ? "close" : "ship"} onClick={chooseShip}>
          {ship ? shipName(ship) : "Ship"}
        </Button>
        <Select
          label="Player"
          value={by}
          options={options("All", [...new Set(log.value.map((entry) => entry.by.name))])}
          onChange={(name) => filter("by", name)}
        />
        <Select
          label="Turn"
          value={turn}
          options={options("All", turns)}
          onChange={(number) => filter("turn", number)}
        />
      </div>
      {shown.length ? <EntryList entries={shown} /> : <p class="empty">Nothing has been entered.</p>}
    </>
  );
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
