import type { JSX } from "preact";
import { inviteName, useInvites } from "../battle/state/invites";
import { battleLink, squadronName } from "../battle/state/names";
import { session } from "../battle/state/session";
import { battle, cards, entries, isReferee, record, ships, ui } from "../battle/state/signals";
import { Button, Segmented } from "../components/controls";
import { Qr } from "../components/Qr";
import { useLoaded } from "../components/Screen";
import type { Moment, Ship } from "../engine/types";
import { go } from "../router";
import { Reference } from "./Reference";
import { kindOf, stateOf, Tracks } from "./ShipLine";

const PAPERS: Record<string, [string, () => JSX.Element | null]> = {
  rosters: [
    "Rosters now",
    () => <Rosters ships={ships.value} cards={cards.value} when={`Turn ${battle.value.turn}`} />,
  ],
  blank: ["Blank rosters", BlankRosters],
  reference: ["Reference", Reference],
  cards: ["QR cards", QrCards],
};

export function Print({ path: [wanted = ""] }: { path: string[] }): JSX.Element {
  const names = Object.keys(PAPERS).filter((name) => name !== "cards" || isReferee.value);
  const paper = names.includes(wanted) ? wanted : "rosters";
  const Paper = PAPERS[paper]?.[1] as () => JSX.Element;
  return (
    <>
      <div class="stack tight no-print">
        <Segmented
          bare
          label="What to print"
          options={names.map((value) => ({ value, label: PAPERS[value]?.[0] }))}
          value={paper}
          onChange={(name) => go(battleLink("print", name), true)}
        />
        <Button class="primary" onClick={() => print()}>
          Print
        </Button>
      </div>
      <Paper />
    </>
  );
}

function BlankRosters(): JSX.Element | null {
  const { value } = useLoaded(() => session().replica.askWithWholeLog<Moment>("as-launched"), [entries.value.length]);
  return value ? <Rosters {...value} when="" /> : null;
}

function Rosters({
  ships: fleet,
  cards: shown,
  when,
}: Pick<Moment, "ships" | "cards"> & { when: string }): JSX.Element {
  const line = (ship: Ship): JSX.Element => (
    <tr key={ship.id} class={ship.status}>
      <th scope="row">{ship.number}</th>
      <td>
        {ship.name && <b>{ship.name} </b>}
        <small>{kindOf(ship)}</small>
      </td>
      <td>{shown[ship.id]?.speed}</td>
      <td>
        <Tracks ship={ship} />
      </td>
      <td>
        <small>{stateOf(ship, shown[ship.id])}</small>
      </td>
    </tr>
  );
  return (
    <>
      {battle.value.squadrons.map(({ id }) => (
        <section key={id} class="paper">
          <h2>{squadronName(id)}</h2>
          <small>
            {[battle.value.name, when, `${ui.value.sheetKey ?? ""} C captured, I flagship.`]
              .filter(Boolean)
              .join(" · ")}
          </small>
          <table class="sheet">
            <thead>
              <tr>
                {["No.", "Ship", "Move", "State", "Notes"].map((heading) => (
                  <th key={heading}>{heading}</th>
                ))}
              </tr>
            </thead>
            <tbody>{fleet.filter(({ squadron }) => squadron === id).map(line)}</tbody>
          </table>
        </section>
      ))}
    </>
  );
}

function QrCards(): JSX.Element {
  return record.value.remote ? (
    <Invitations />
  ) : (
    <p class="notice">Share the battle first, under Players and invites.</p>
  );
}

function Invitations(): JSX.Element {
  const { invites, error } = useInvites();
  return (
    <div class="qr-cards">
      {error && <p class="notice">{error.message}</p>}
      {invites.map((invite) => (
        <section key={invite.id} class="stack tight">
          <h2>{inviteName(invite)}</h2>
          <Qr text={invite.link} label={`QR code for ${inviteName(invite)}`} />
          <p class="code">{invite.code}</p>
          <small>
            {invite.role === "referee" ? "Keep this one to yourself" : battle.value.name} · {invite.link.split("#")[0]}
          </small>
        </section>
      ))}
    </div>
  );
}
