/** The turn that the table has reached, where that is not the turn that this phone last heard of. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../components/controls";
import { NoticeBar } from "../../components/NoticeBar";
import { ask } from "../../components/sheets";
import { turnOf } from "../../sync/sendOrder";
import { session } from "../state/session";
import { battle, early, linkState, loggedTurn, seat } from "../state/signals";

const ASK_AFTER_MS = 90_000;
const ASK_AGAIN_MS = 300_000;

/** When the player last said which turn it is. */
const answeredAt = signal(0);

function entries(count: number): string {
  return count === 1 ? "1 entry" : `${count} entries`;
}

async function moveToTurn(turn: number): Promise<void> {
  const { replica, link } = session();
  const ahead = turn < battle.value.turn ? early.value.filter(({ command }) => turnOf(command) > turn) : [];
  const bring =
    ahead.length > 0 &&
    (await ask<boolean>(`Back to turn ${turn}`, (answer) => (
      <>
        <p>You made {entries(ahead.length)} after moving on. In which turn did that happen at the table?</p>
        <Button class="primary" onClick={() => answer(true)}>
          In turn {turn}
        </Button>
        <Button onClick={() => answer(false)}>Later: wait for that turn</Button>
      </>
    )));
  if (bring === undefined) return;
  answeredAt.value = Date.now();
  if (bring) await replica.bringBack(turn);
  await replica.update({ tableTurn: turn > loggedTurn.value ? turn : 0 });
  void link.drain();
}

/** Out of touch, the phone cannot hear the referee end the turn. */
export function TableTurn(): JSX.Element {
  const { turn } = battle.value;
  return (
    <div class="row">
      <Button class="grow" onClick={() => moveToTurn(turn + 1)}>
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
  const text = (
    <>
      <b>The battle is still on turn {logged}.</b>{" "}
      {waiting.length ? `${entries(waiting.length)} will go in` : "What you enter will go in"} when turn {awaited}{" "}
      begins.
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
  const askAt = answeredAt.value > heardAt ? answeredAt.value + ASK_AGAIN_MS : heardAt + ASK_AFTER_MS;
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
    </NoticeBar>
  );
}
