import type { JSX } from "preact";
import { toast } from "../../components/announce";
import { Button } from "../../components/controls";
import { NoticeBar } from "../../components/NoticeBar";
import { UpdateOffer } from "../../components/UpdateOffer";
import { newest } from "../../engine/plugIns";
import { isProblem } from "../../engine/problem";
import type { Command, Entry } from "../../engine/types";
import { asAnother, asDisputed, asTheSame } from "../../sync/repeats";
import type { Notice } from "../../sync/types";
import { isLive } from "../../sync/view";
import { enterCommand, preview } from "../actions/enterCommand";
import { AlreadyEntered, repeatedEntry } from "../actions/Refusal";
import { reopenings, session } from "../state/session";
import {
  isReferee,
  linkState,
  log,
  notices,
  outbox,
  overviewFault,
  record,
  rulebook,
  rulesetMissing,
} from "../state/signals";
import { openConnection, rulesetMissingText } from "./Connection";
import { Ahead, isAhead, useTurnInDoubt, WhichTurn } from "./TableTurn";

const MOST_TO_READ_IN_TURN = 5;

/** The most pressing thing that the player must know. It sits in the dock, so it moves nothing on the screen. */
export function Notices(): JSX.Element | null {
  const [notice] = notices.value;
  const refused = outbox.value.filter(({ problem }) => problem).length;
  if (useTurnInDoubt()) return <WhichTurn />;
  if (notice) return <Changed key={notice.id} notice={notice} />;
  if (linkState.value === "unseated") {
    return (
      <NoticeBar text="Your seat was closed, or the server no longer has this battle. What you enter is kept.">
        <a class="button" href="#/join">
          Join again
        </a>
      </NoticeBar>
    );
  }
  if (rulesetMissing.value)
    return (
      <p class="notice" role="alert">
        {rulesetMissingText()}
      </p>
    );
  if (isAhead()) return <Ahead />;
  if (!refused) return <AboutTheRules />;
  return (
    <NoticeBar text={`${refused} not accepted${record.value.remote ? " by the server" : ""}.`}>
      <Button onClick={openConnection}>See why</Button>
    </NoticeBar>
  );
}

/** A plug-in's new version is taken when a battle is opened, so one that is open asks first. */
function AboutTheRules(): JSX.Element {
  const { id, title, engine } = rulebook.value;
  if ((newest.value.get(id)?.page.engine ?? engine) !== engine) {
    return (
      <NoticeBar text={`A new version of ${title} is ready.`}>
        <Button onClick={() => reopenings.value++}>Update</Button>
      </NoticeBar>
    );
  }
  if (!overviewFault.value) return <UpdateOffer />;
  return (
    <p class="notice" role="alert">
      The score and the To do list may be out of date. {overviewFault.value}
    </p>
  );
}

function Changed({ notice }: { notice: Notice }): JSX.Element {
  const entry = log.value.find(({ id }) => id === notice.id);
  const first = notice.kind === "twice" && entry?.problem && repeatedEntry(entry.problem);
  const dismiss = (): Promise<void> => session().replica.dismiss(notice.id);
  if (entry && first) {
    const same = async (): Promise<unknown> => (await enterEach(asTheSame(entry))) && dismiss();
    const text = (
      <>
        <AlreadyEntered first={first} ours={entry} />
        {notice.was && notice.was !== first.summary && (
          <p>Yours said “{notice.was}” If it is the same one, theirs stands.</p>
        )}
      </>
    );
    return (
      <NoticeBar text={text}>
        <Button onClick={same}>Yes, the same one</Button>
        <Button onClick={() => countAsAnother(entry).then(dismiss)}>No, another</Button>
      </NoticeBar>
    );
  }
  const more = notices.value.length - 1;
  // A repeat is a question, which skipping would leave unanswered.
  const news = notices.value.filter(({ kind }) => kind !== "twice");
  const dismissAll = (): Promise<void> => session().replica.dismiss(...news.map(({ id }) => id));
  const text = (
    <>
      {entry && <News notice={notice} entry={entry} />}
      <small>Check the models on the table.{more > 0 && ` ${more} more to see.`}</small>
    </>
  );
  return (
    <NoticeBar text={text}>
      <Button onClick={dismiss}>Seen</Button>
      {news.length > MOST_TO_READ_IN_TURN && <Button onClick={dismissAll}>Skip all {news.length}</Button>}
    </NoticeBar>
  );
}

function News({ notice: { kind, was, action }, entry }: { notice: Notice; entry: Entry }): JSX.Element {
  if (kind === "stands") return <>{was}</>;
  const isOther = action && action !== entry.action && isLive(entry);
  const dropped = kind === "twice" ? "It was entered twice, and this copy is dropped." : "Undone.";
  const now = entry.status === "voided" ? dropped : entry.summary || "Allowed.";
  return (
    <>
      {isOther && <s>{`${action}: ${was}`}</s>} <b>{entry.action}:</b> {!isOther && was && was !== now && <s>{was}</s>}{" "}
      {now} {entry.problem?.detail} {kind === "twice" && isLive(entry) && "Your entry counts."}
    </>
  );
}

async function enterEach(commands: Command[]): Promise<boolean> {
  for (const command of commands) if (!(await enterCommand(command, { quiet: true }))) return false;
  return true;
}

async function countAsAnother(entry: Entry): Promise<void> {
  const commands = asAnother(entry);
  if (await preview(commands[0] as Command).catch((error) => isProblem(error, "needs-die"))) await enterEach(commands);
  else if (isReferee.value) await enterCommand({ type: "release", entry_id: entry.id });
  else if (await enterEach(asDisputed(entry))) toast(`${entry.action}: the referee will decide.`);
}
