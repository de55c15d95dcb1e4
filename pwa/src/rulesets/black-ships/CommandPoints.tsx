import type { JSX } from "preact";
import { sealBid, turnsBids } from "../../battle/actions/bids";
import { enterCommand } from "../../battle/actions/enterCommand";
import { SideMark } from "../../battle/actions/ShipTile";
import { battleLink, sideIndex, sideName, sides } from "../../battle/state/names";
import { isUnseated, playsSide } from "../../battle/state/seat";
import { battle, isReferee, linkState, seat, seats } from "../../battle/state/signals";
import { Button } from "../../components/controls";
import { ask } from "../../components/sheets";
import type { TurnStep } from "../../engine/types";
import type { TurnPrompt } from "../slots";
import type { Purse, State } from "./galley";

function purseOf(side: string): Purse | undefined {
  const { command_points, turn } = battle.value as State;
  return command_points[side]?.find((purse) => purse.turn === turn);
}

/** One tap, and the sheet is gone before the phone changes hands. */
function askBid(side: string): Promise<number | undefined> {
  return ask(`${sideName(side)} bids`, (answer) => (
    <>
      <p class="muted">The higher bid moves first. Keep it out of the enemy’s sight.</p>
      <div class="keypad">
        {Array.from({ length: (purseOf(side)?.left ?? 0) + 1 }, (_, points) => (
          <Button key={points} onClick={() => answer(points)}>
            {points}
          </Button>
        ))}
      </div>
    </>
  ));
}

async function typeBids(): Promise<void> {
  const { turn } = battle.value;
  const bids: Record<string, number> = {};
  for (const { id } of sides.value) {
    const bid = await askBid(id);
    if (bid === undefined) return;
    bids[id] = bid;
  }
  await enterCommand({ type: "black-ships.bids", bids, turn });
}

async function seal(side: string): Promise<void> {
  const { turn } = battle.value;
  const bid = await askBid(side);
  if (bid !== undefined) await sealBid(turn, side, bid);
}

function isNeutral(): boolean {
  return isReferee.value && !seat.value.side;
}

function isSealing(): boolean {
  return !isNeutral() || (linkState.value === "live" && seats.value.some(({ role }) => role === "player"));
}

/** The turn's button while the bids are open. */
export function bidPrompt({ text, label }: TurnStep): TurnPrompt {
  const own = seat.value.side;
  if (!isSealing()) return { text, label, press: typeBids };
  if (linkState.value === "offline") return { text: "A sealed bid needs a signal. Tell the referee yours." };
  const sealed = turnsBids.value?.bids.filter(({ placed }) => placed).map(({ side }) => side) ?? [];
  if (own && purseOf(own) && !sealed.includes(own)) return { text, label, press: () => seal(own) };
  const awaited = sides.value.filter(({ id }) => !sealed.includes(id)).map(({ name }) => name);
  return { text: awaited.length ? `Waiting for ${awaited.join(" and ")} to bid.` : text };
}

/** Both sides' points as coins, and whatever the turn's opening still needs. */
export function CommandPoints(): JSX.Element | null {
  const sealed = turnsBids.value?.bids;
  if (battle.value.ended) return null;
  const ids = sides.value.map(({ id }) => id);
  const absent = ids.filter((side) => isReferee.value && isUnseated(side));
  const bidding = ids.some((side) => purseOf(side)?.bid === null);
  const sealing = isSealing();
  return (
    <section class="command-points stack tight" aria-label="Command points">
      <div class="pair purses">
        {ids.map((side) => {
          const purse = purseOf(side);
          const seen = sealed?.find((bid) => bid.side === side);
          const waiting = seen?.placed ? `Bid ${seen.points ?? ""} sealed` : "Yet to bid";
          const bid = purse?.bid == null ? waiting : `Bid ${purse.bid}${purse.first ? ", moves first" : ""}`;
          return (
            <div key={side} class={`card purse side-${sideIndex(side)}`}>
              <span class="row">
                <SideMark side={side} />
                <span class="unseen">{sideName(side)}: points left</span>
                <b>{purse?.left ?? "–"}</b>
                <span class="coins">
                  {Array.from({ length: Math.min(12, Math.max(purse?.left ?? 0, purse?.rolled ?? 0)) }, (_, coin) => (
                    <i key={coin} class={coin < (purse?.left ?? 0) ? "" : "spent"} />
                  ))}
                </span>
              </span>
              <small>{purse ? bid : "Command points"}</small>
              {sealing && purse?.bid === null && playsSide(side) && (
                <Button onClick={() => seal(side)}>
                  {seen?.placed ? "Change" : "Bid"} <span class="unseen">for {sideName(side)}</span>
                </Button>
              )}
            </div>
          );
        })}
      </div>
      {bidding && sealing && isNeutral() && (
        <Button class="plain" onClick={typeBids}>
          Type both bids here
        </Button>
      )}
      {bidding && !isNeutral() && absent[0] && (
        <a class="button" href={battleLink("seats")}>
          Invite {sideName(absent[0])}, who must bid too
        </a>
      )}
    </section>
  );
}
