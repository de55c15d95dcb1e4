import type { JSX } from "preact";
import { enterCommand, preview } from "../battle/actions/enterCommand";
import { askFor } from "../battle/actions/startCommand";
import { battleLink, sideName, sides, squadronName } from "../battle/state/names";
import { session } from "../battle/state/session";
import { battle, record, rulebook, ui } from "../battle/state/signals";
import { Button } from "../components/controls";
import { download } from "../components/files";
import { attempt } from "../components/sheets";
import { isProblem } from "../engine/problem";
import type { Command, Field, SquadronOrder } from "../engine/types";
import { api } from "../phone";
import { chooseFleets } from "../setup/FleetImport";
import { chooseSquadron } from "../setup/SquadronEditor";
import { asOneCommand } from "./changeShips";

const LINKS = { print: "Print", board: "Board", report: "Report", seats: "Seats" };

/** The referee's occasional jobs. */
export function RefereeTools(): JSX.Element {
  return (
    <div class="pair">
      <Button onClick={() => reinforce(fromTemplates)}>Add ships</Button>
      <Button onClick={() => reinforce(fromFleets)}>Add a fleet</Button>
      <Button onClick={() => saveRoster("csv")}>Save CSV</Button>
      <Button onClick={() => saveRoster("xlsx")}>Save .xlsx</Button>
      {Object.entries(LINKS).map(([screen, label]) => (
        <a key={screen} class="button" href={battleLink(screen)}>
          {label}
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
  const adding = (overriding: { number?: null }): Command =>
    asOneCommand(
      squadrons.map(({ name, ships }) => ({
        type: "add-ships",
        side,
        ...(joining ? { squadron: to } : { name }),
        ships: ships.map((row) => ({ ...row, ...overriding })),
      })),
    );
  // A list's own numbers are kept, unless the engine refuses one of them.
  const refusal: unknown = await preview(adding({})).catch((error) => error);
  const renumber = isProblem(refusal) && refusal.body.errors?.some(({ pointer }) => pointer.endsWith("/number"));
  await enterCommand(adding(renumber ? { number: null } : {}));
}
