import type { ComponentChildren, JSX } from "preact";
import { Button } from "../../components/controls";
import { UpdateOffer } from "../../components/UpdateOffer";
import type { Notice } from "../../sync/types";
import { enterCommand } from "../actions/enterCommand";
import { AlreadyEntered } from "../actions/Refusal";
import { session } from "../state/session";
import { linkState, log, notices, outbox } from "../state/signals";
import { openConnection } from "./Connection";

/** The most pressing thing that the player must know. It sits in the dock, so it moves nothing on the screen. */
export function Notices(): JSX.Element | null {
  const [notice] = notices.value;
  const refused = outbox.value.filter(({ problem }) => problem).length;
  if (notice) return <Changed notice={notice} />;
  if (linkState.value === "unseated") {
    return (
      <Bar text="Your seat was closed, or the battle was deleted. What you enter is kept until you join again.">
        <a class="button" href="#/join">
          Join again
        </a>
      </Bar>
    );
  }
  if (!refused) return <UpdateOffer />;
  return (
    <Bar text={`${refused} not accepted by the server.`}>
      <Button onClick={openConnection}>See why</Button>
    </Bar>
  );
}

function Bar({ text, children }: { text: ComponentChildren; children: ComponentChildren }): JSX.Element {
  return (
    <div class="notice row wrap" role="alert">
      <div class="wording">{text}</div>
      {children}
    </div>
  );
}

function Changed({ notice: { id, kind, was } }: { notice: Notice }): JSX.Element {
  const entry = log.value.find((each) => each.id === id);
  const first =
    kind === "twice" && entry?.status === "held" && log.value.find((each) => each.id === entry.problem?.entry_id);
  const dismiss = (): Promise<void> => session().replica.dismiss(id);
  if (first) {
    const withdraw = async (): Promise<unknown> =>
      (await enterCommand({ type: "void", entry_id: id }, { quiet: true })) && dismiss();
    return (
      <Bar text={<AlreadyEntered first={first} />}>
        <Button onClick={withdraw}>Yes, the same one</Button>
        <Button onClick={dismiss}>No, ask the referee</Button>
      </Bar>
    );
  }
  const now = entry?.status === "voided" ? "Undone." : entry?.summary || "Allowed.";
  const more = notices.value.length - 1;
  const text = (
    <>
      <b>{entry?.action}:</b> {was && was !== now && <s>{was}</s>} {now} {entry?.problem?.detail}
      <small>Check the models on the table.{more > 0 && ` ${more} more to see.`}</small>
    </>
  );
  return (
    <Bar text={text}>
      <Button onClick={dismiss}>Seen</Button>
    </Bar>
  );
}
