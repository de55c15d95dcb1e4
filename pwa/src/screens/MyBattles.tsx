import type { JSX } from "preact";
import { closedBattlesVersion } from "../closedBattles";
import { Icon } from "../components/Icon";
import { useLoaded } from "../components/Screen";
import { BattlesOutOfReach } from "../components/storageNotices";
import { storage } from "../phone";
import { StorageLost } from "../sync/storage";
import type { BattleRecord } from "../sync/types";

export function MyBattles(): JSX.Element | null {
  const { value: [battles, outbox] = [[], []], error } = useLoaded(
    () => Promise.all([storage.battles(), storage.outbox()]),
    [closedBattlesVersion.value],
  );
  const unread = battles.filter(({ ending }) => ending === undefined);
  useLoaded(async () => unread.length > 0 && (await import("./readEndings")).readEndings(unread), [unread.length]);
  if (error) return error instanceof StorageLost ? <BattlesOutOfReach /> : <p class="notice">{error.message}</p>;
  if (!battles.length) return null;
  return (
    <section class="stack tight">
      <h2>My battles</h2>
      <div class="card list">
        {battles
          .sort((a, b) => b.touched - a.touched)
          .map((battle) => {
            const waiting = outbox.filter((queued) => queued.battle === battle.key);
            const refused = waiting.filter(({ problem }) => problem).length;
            const unsent = waiting.length - refused;
            return (
              <a key={battle.key} class="button line" href={`#/battle/${battle.key}`}>
                <span class="grow">
                  {battle.name} {battle.ending && <span class="tag house">{battle.ending}</span>}{" "}
                  <small>{standingOf(battle)}</small>
                </span>
                {unsent > 0 && <span class="tag warn">{unsent} unsent</span>}
                {refused > 0 && <span class="tag warn">{refused} not accepted</span>}
                <Icon name="next" />
              </a>
            );
          })}
      </div>
    </section>
  );
}

function standingOf({ turn, touched, remote, seat, ending }: BattleRecord): string {
  const day = new Date(touched).toLocaleDateString([], { day: "numeric", month: "short" });
  return `${ending ? "Ended in turn" : "Turn"} ${turn} · ${day} · ${remote ? seat.name : "on this phone only"}`;
}
