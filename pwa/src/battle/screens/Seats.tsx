import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { toast } from "../../components/announce";
import { Button } from "../../components/controls";
import { Qr } from "../../components/Qr";
import { ask, attempt } from "../../components/sheets";
import type { Seat } from "../../engine/types";
import { type Invite, inviteName, useInvites } from "../state/invites";
import { sideName, squadronName } from "../state/names";
import { squadronsOf } from "../state/seat";
import { session } from "../state/session";
import { battle, isReferee, linkState, record, seat, seats } from "../state/signals";
import { Sharing } from "./Sharing";

export function Seats(): JSX.Element {
  if (!record.value.remote) return <Sharing />;
  return (
    <>
      <h2>Players</h2>
      {linkState.value !== "live" && <p class="notice">Out of touch with the server, so this may be out of date.</p>}
      <ul class="card list">
        {(seats.value.length ? seats.value : [seat.value]).map((each) => (
          <SeatRow key={each.id} who={each} />
        ))}
      </ul>
      {isReferee.value && <Invites />}
    </>
  );
}

function SeatRow({ who }: { who: Seat }): JSX.Element {
  const { ready, turn, squadrons } = battle.value;
  const theirs = squadronsOf(who);
  const isReady = theirs.length > 0 && theirs.every((id) => (ready[id] ?? 0) >= turn);
  const commands = who.squadrons
    ? who.squadrons.map(squadronName).join("; ") || `${sideName(who.side ?? "")}, no squadron`
    : inviteName(who);
  const mine = squadronsOf(seat.value);
  const givable = squadrons.filter(
    ({ id, side }) => side === who.side && !theirs.includes(id) && (isReferee.value || mine.includes(id)),
  );
  const manage = (): unknown =>
    ask(who.name, (done) => <Manage who={who} givable={givable.map(({ id }) => id)} done={done} />);
  return (
    <li class="row">
      <span class="grow">
        <b>{who.name}</b> {isReady && <span class="tag house">Ready</span>}{" "}
        <span class={who.present ? "tag" : "tag warn"}>{who.present ? "Here" : "Out of touch"}</span>
        <small>{commands}</small>
      </span>
      {who.id !== seat.value.id && (isReferee.value || givable.length > 0) && (
        <Button icon="more" aria-label={`Manage ${who.name}`} onClick={manage} />
      )}
    </li>
  );
}

function Manage({ who, givable, done }: { who: Seat; givable: string[]; done: () => void }): JSX.Element {
  const send = (path: string, method: string, body: unknown, news: string): Promise<unknown> =>
    attempt("Nothing has changed", async () => {
      await session().link.call(path, { method, body });
      done();
      toast(news);
    });
  return (
    <>
      {givable.map((id) => (
        <Button
          key={id}
          onClick={() =>
            send(`/squadrons/${id}/hand-over`, "POST", { seat: who.id }, `${who.name} commands ${squadronName(id)}.`)
          }
        >
          Hand over {squadronName(id)}
        </Button>
      ))}
      {isReferee.value && (
        <Button
          class="danger"
          onClick={() => send(`/seats/${who.id}`, "DELETE", undefined, "The seat is closed, and its code replaced.")}
        >
          Close this seat
        </Button>
      )}
    </>
  );
}

function Invites(): JSX.Element {
  const [replaced, setReplaced] = useState(0);
  const { invites, error } = useInvites(replaced);
  const open = async (invite: Invite): Promise<void> => {
    const replacing = await ask<boolean>(inviteName(invite), (answer) => (
      <>
        <Qr text={invite.link} label={`QR code for ${inviteName(invite)}`} />
        <p class="code">{invite.code}</p>
        <p class="muted">Scan this, or open {invite.link.split("#")[0]} and join by code.</p>
        {invite.role === "referee" && (
          <p class="notice">Keep this one to yourself. It gets you back in if you lose this phone.</p>
        )}
        <Button onClick={() => answer(true)}>Replace this code</Button>
      </>
    ));
    if (!replacing) return;
    await attempt("The code was not replaced", () =>
      session().link.call(`/invites/${invite.id}/replace`, { method: "POST" }),
    );
    setReplaced(replaced + 1);
  };
  return (
    <>
      <h2>Invites</h2>
      {error && <p class="notice">{error.message}</p>}
      <div class="pair">
        {invites.map((invite) => (
          <Button key={invite.id} onClick={() => open(invite)}>
            {inviteName(invite)}
          </Button>
        ))}
      </div>
    </>
  );
}
