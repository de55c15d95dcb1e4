import type { JSX } from "preact";
import { Button, Select } from "../../components/controls";
import { go, route } from "../../router";
import { pickShip } from "../actions/ShipPicker";
import { battleLink, shipName } from "../state/names";
import { battle, log } from "../state/signals";
import { concerns, EntryList } from "./EntryList";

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
