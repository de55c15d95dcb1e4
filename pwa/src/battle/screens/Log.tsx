import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { Button, Select } from "../../components/controls";
import type { Entry } from "../../engine/types";
import { go, route } from "../../router";
import { pickShip } from "../actions/ShipPicker";
import { battleLink, shipName } from "../state/names";
import { battle, entries, log } from "../state/signals";
import { concerns, EntryList } from "./EntryList";

const refereeSeats = computed(
  () => new Map(log.value.flatMap(({ by }) => (by.seat && by.role === "referee" ? [[by.name, by.seat]] : []))),
);

/** What the referee entered before sharing the battle has no seat. */
function seatOf({ by }: Entry): string {
  return by.seat ?? refereeSeats.value.get(by.name) ?? by.name;
}

/** Two players may have one name. */
function authors(): { value: string; label: string }[] {
  const names = [...new Map(entries.value.map((entry) => [seatOf(entry), entry.by.name]))];
  return names.map(([value, name], place) => {
    const namesakes = names.slice(0, place).filter(([, other]) => other === name).length;
    return { value, label: namesakes ? `${name} (${namesakes + 1})` : name };
  });
}

export function Log(): JSX.Element {
  const { query } = route.value;
  const [ship, by, turn] = ["ship", "by", "turn"].map((name) => query.get(name) ?? "") as [string, string, string];
  const filter = (name: string, value = ""): void => {
    const kept = Object.entries({ ship, by, turn, [name]: value }).filter(([, each]) => each);
    go(`${battleLink("log")}?${new URLSearchParams(kept)}`, true);
  };
  const options = (all: string, values: string[]): { value: string; label: string }[] =>
    ["", ...values].map((value) => ({ value, label: value || all }));
  const turns = Array.from({ length: battle.value.turn }, (_, earlier) => `${battle.value.turn - earlier}`);
  const shown = log.value.filter(
    (entry) => (!ship || concerns(entry, ship)) && (!by || seatOf(entry) === by) && (!turn || `${entry.turn}` === turn),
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
          options={[...options("All", []), ...authors()]}
          onChange={(seat) => filter("by", seat)}
        />
        <Select
          label="Turn"
          value={turn}
          options={options("All", turns)}
          onChange={(number) => filter("turn", number)}
        />
      </div>
      <EntryList entries={shown} />
      {!shown.length && <p class="empty">{log.value.length ? "No entry matches." : "Nothing has been entered."}</p>}
    </>
  );
}
