import type { JSX } from "preact";
import { battleLink } from "../battle/state/names";
import { session } from "../battle/state/session";
import { battle, record } from "../battle/state/signals";
import { Button } from "../components/controls";
import { download } from "../components/files";
import { attempt } from "../components/sheets";
import { api } from "../phone";
import { addFleet, addShips } from "./reinforce";

const LINKS = { print: "Print", board: "Board", report: "Report", seats: "Seats" };

/** The referee's occasional jobs. */
export function RefereeTools(): JSX.Element {
  return (
    <div class="pair">
      <Button onClick={addShips}>Add ships</Button>
      <Button onClick={addFleet}>Add a fleet</Button>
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
