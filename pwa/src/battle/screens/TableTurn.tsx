/** The turn that the table has reached, where that is not the turn that this phone last heard of. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, Stepper } from "../../components/controls";
import { useJustChanged } from "../../components/doubleTap";
import { NoticeBar } from "../../components/NoticeBar";
import { ask } from "../../components/sheets";
import { turnOf } from "../../sync/sendOrder";
import type { Queued } from "../../sync/types";
import { isCorrection } from "../../sync/view";
import { sayTurn, turnSaidAt } from "../actions/tableTurn";
import { commandPage } from "../state/names";
import { session } from "../state/session";
import { battle, early, linkState, log, loggedTurn, seat } from "../state/signals";

const ASK_AFTER_MS = 90_000;
const ASK_AGAIN_MS = 300_000;
const MOST_NAMED = 5;
const MOST_TURNS_MISSED = 20;

function entries(count: number): string {
  return count === 1 ? "1 entry" : `${count} entries`;
}

/** What the player did in these rows, less what they have undone, and their corrections of it. */
function actionsOf(rows: Queued[]): string[] {
  return rows.flatMap(({ command }) => {
    const entry = log.value.find(({ id }) => id === command.id);
    if (isCorrection({ command }) || entry?.status === "voided") return [];
    return entry?.action ?? commandPage(command.type)?.title ?? command.type;
  });
}

async function moveToTurn(turn: number): Promise<void> {
  const { replica, link } = session();
  const ahead = turn < battle.value.turn ? early.value.filter(({ command }) => turnOf(command) > turn) : [];
  const actions = actionsOf(ahead);
  const bring =
    !actions.length ||
    (await ask<boolean>(`Back to turn ${turn}`, (answer) => (
      <>
        <p>You made {entries(actions.length)} after moving on. In which turn did that happen at the table?</p>
        <ul class="card list">
          {actions.slice(0, MOST_NAMED).map((action, place) => (
            <li key={place}>{action}</li>
          ))}
          {actions.length > MOST_NAMED && <li>And {actions.length - MOST_NAMED} more</li>}
        </ul>
        <Button class="primary" onClick={() => answer(true)}>
          In turn {turn}
        </Button>
        <Button onClick={() => answer(false)}>Later: wait for that turn</Button>
      </>
    )));
  if (bring === undefined) return;
  if (bring && ahead.length) await replica.bringBack(turn);
  await sayTurn(turn);
  void link.drain();
}

/** Out of touch, the phone cannot hear the referee end the turn. The button rests, so that two taps move one turn. */
export function TableTurn(): JSX.Element | null {
  const { turn, ended } = battle.value;
  const justMoved = useJustChanged(turn);
  if (ended || seat.value.role === "spectator") return null;
  return (
    <div class="row">
      <Button class="grow" disabled={justMoved} onClick={() => moveToTurn(turn + 1)}>
        The table is on turn {turn + 1}
      </Button>
      {turn > loggedTurn.value && <Button icon="undo" aria-label="Back a turn" onClick={() => moveToTurn(turn - 1)} />}
    </div>
  );
}

/** Whether the phone is in touch, and yet has got ahead of the battle. */
export function isAhead(): boolean {
  return linkState.value === "live" && (battle.value.turn > loggedTurn.value || early.value.length > 0);
}

export function Ahead(): JSX.Element {
  const [shown, logged, waiting] = [battle.value.turn, loggedTurn.value, early.value];
  const { replica, link } = session();
  const awaited = waiting[0] ? turnOf(waiting[0].command) : shown;
  const count = actionsOf(waiting).length || waiting.length;
  const text = replica.hasEnded ? (
    <>
      <b>The battle ended in turn {logged}.</b> You made {entries(count)} for turn {awaited}.
    </>
  ) : (
    <>
      <b>The battle is still on turn {logged}.</b> {count ? entries(count) : "What you enter"} will go in when turn{" "}
      {awaited} begins.
    </>
  );
  return (
    <NoticeBar text={text}>
      {shown > logged ? (
        <Button onClick={() => moveToTurn(logged)}>Back to turn {logged}</Button>
      ) : (
        <Button onClick={() => replica.bringBack(logged).then(() => link.drain())}>Count in turn {logged}</Button>
      )}
    </NoticeBar>
  );
}

/** Whether a player has been out of touch for so long that the turn may well have ended. */
export function useTurnInDoubt(): boolean {
  const [, redraw] = useState(false);
  const applies = linkState.value === "offline" && seat.value.role === "player" && !battle.value.ended;
  const heardAt = applies ? session().link.heardAt : 0;
  const askAt = turnSaidAt.value > heardAt ? turnSaidAt.value + ASK_AGAIN_MS : heardAt + ASK_AFTER_MS;
  useEffect(() => {
    // A sleeping phone's timers stand still, so the clock is read often.
    const timer = applies ? setInterval(() => redraw(Date.now() >= askAt), 1000) : undefined;
    return () => clearInterval(timer);
  }, [applies, askAt]);
  return applies && Date.now() >= askAt;
}

export function WhichTurn(): JSX.Element {
  const { turn } = battle.value;
  return (
    <NoticeBar text="You have been out of touch for a while. Which turn is the table on?">
      <Button onClick={() => moveToTurn(turn)}>Still turn {turn}</Button>
      <Button onClick={() => moveToTurn(turn + 1)}>Turn {turn + 1}</Button>
      <Button onClick={askOtherTurn}>Other</Button>
    </NoticeBar>
  );
}

async function askOtherTurn(): Promise<void> {
  const turn = await ask<number>("Which turn is the table on?", (answer) => <OtherTurn answer={answer} />);
  if (turn) await moveToTurn(turn);
}

function OtherTurn({ answer }: { answer: (turn: number) => void }): JSX.Element {
  const shown = battle.value.turn;
  const [turn, setTurn] = useState(shown + 2);
  return (
    <>
      <Stepper label="Turn" low={shown} high={shown + MOST_TURNS_MISSED} value={turn} onChange={setTurn} />
      <Button class="primary" onClick={() => answer(turn)}>
        The table is on turn {turn}
      </Button>
    </>
  );
}
