import type { JSX } from "preact";
import { enterCommand } from "../battle/actions/enterCommand";
import { askFor } from "../battle/actions/startCommand";
import { battleLink, sideName, sides, squadronName } from "../battle/state/names";
import { session } from "../battle/state/session";
import { battle, record, rulebook, shipsById, ui } from "../battle/state/signals";
import { Button } from "../components/controls";
import { download } from "../components/files";
import { attempt } from "../components/sheets";
import type { Field, ShipOrder, SquadronOrder } from "../engine/types";
import { api } from "../phone";
import { chooseFleets } from "../setup/FleetImport";
import { chooseSquadron } from "../setup/SquadronEditor";
import { asOneCommand } from "./changeShips";

/** The referee's occasional jobs. */
export function RefereeTools(): JSX.Element {
  return (
    <div class="pair">
      <Button onClick={() => reinforce(fromTemplates)}>Add ships</Button>
      <Button onClick={() => reinforce(fromFleets)}>Add a fleet</Button>
      <Button onClick={() => saveRoster("csv")}>Save CSV</Button>
      <Button onClick={() => saveRoster("xlsx")}>Save .xlsx</Button>
      {["Print", "Board", "Report", "Seats"].map((name) => (
        <a key={name} class="button" href={battleLink(name.toLowerCase())}>
          {name}
        </a>
      ))}
    </div>
  );
}

function saveRoster(format: string): Promise<unknown> {
  return attempt("The roster was not saved", async () => {
    const { remote } = record.value;
    if (!remote) throw new Error("The server writes spreadsheets. Share this battle first, under Seats.");
    await session().link.drain();
    const file = await (await api.open(`battles/${remote.id}/roster?format=${format}`, { token: remote.token })).blob();
    download(`${battle.value.name}.${format}`, file, file.type);
  });
}

async function fromTemplates(): Promise<SquadronOrder[] | undefined> {
  const squadron = await chooseSquadron({ rulebook: rulebook.value, ui: ui.value, settings: battle.value.settings });
  return squadron && [squadron];
}

async function fromFleets(): Promise<SquadronOrder[] | undefined> {
  return (await chooseFleets(rulebook.value, 1))?.[0]?.squadrons;
}

async function reinforce(choose: () => Promise<SquadronOrder[] | undefined>): Promise<void> {
  const squadrons = await choose();
  const choices = [
    ...sides.value.map(({ id }) => ({ value: id, label: `${sideName(id)}, as a new squadron` })),
    ...battle.value.squadrons.map(({ id }) => ({ value: id, label: squadronName(id) })),
  ];
  const field: Field = { name: "to", label: "They join", kind: "choice", required: true, choices };
  const to = squadrons && ((await askFor("Bring them on", [field]))?.to as string | undefined);
  if (!squadrons || !to) return;
  const [side, joining] = to.split("-");
  // A list's own numbers are kept, unless any of them is already on the table.
  const taken = ({ number, count = 1 }: ShipOrder): boolean =>
    Array.from({ length: count }, (_, at) => `${side}-${(number ?? 0) + at}`).some(
      (id) => number && shipsById.value.has(id),
    );
  const renumber = squadrons.some(({ ships }) => ships.some(taken));
  const commands = squadrons.map(({ name, ships }) => ({
    type: "add-ships",
    side,
    ...(joining ? { squadron: to } : { name }),
    ships: ships.map((row) => (renumber ? { ...row, number: null } : row)),
  }));
  await enterCommand(asOneCommand(commands));
}
