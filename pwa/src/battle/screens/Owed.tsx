import type { JSX } from "preact";
import { Button } from "../../components/controls";
import type { Command, Owed, Squadron } from "../../engine/types";
import { EndTurn } from "../actions/EndTurn";
import { enterCommand } from "../actions/enterCommand";
import { enterOwed, isDue, isRoll, rollAll } from "../actions/enterOwed";
import { Chance } from "../odds/Chance";
import { battleLink, commandPage, squadronName } from "../state/names";
import { isMineToRoll, isReferees, squadronsOf } from "../state/seat";
import { battle, held, isReferee, linkState, owed, owedIsKnown, record, seat, ui } from "../state/signals";
import { TableTurn } from "./TableTurn";

function readiness(waiting: Squadron[]): string {
  if (waiting.length > 4) return `${waiting.length} squadrons are not ready.`;
  return waiting.length ? `Not ready: ${waiting.map(({ id }) => squadronName(id)).join("; ")}.` : "Everyone is ready.";
}

export function OwedScreen(): JSX.Element {
  const { Banner } = ui.value;
  const mine = owed.value.filter(isMineToRoll);
  const types = [...new Set(mine.flatMap(({ command }) => command?.type ?? []))];
  const waiting = battle.value.squadrons.filter(
    ({ id }) => (battle.value.ready[id] ?? 0) < battle.value.turn && !isReferees(id),
  );
  return (
    <>
      {Banner && <Banner />}
      {isReferee.value && held.value.length > 0 && (
        <a class="button" href={battleLink("held")}>
          {held.value.length} held for you
        </a>
      )}
      {!owedIsKnown.value && <p class="empty">Working out what is due…</p>}
      {owedIsKnown.value && !mine.length && (
        <p class="empty">{battle.value.ended ? "The battle has ended." : "No rolls are due."}</p>
      )}
      {types.map((type) => (
        <Items
          key={type}
          title={commandPage(type)?.title ?? ""}
          items={mine.filter(({ command }) => command?.type === type)}
          active
        />
      ))}
      <Items title="On the table" items={mine.filter(({ command }) => !command)} />
      <Items title="For others to do" items={owed.value.filter((item) => !isMineToRoll(item))} />
      {record.value.remote && !battle.value.ended && <small>{readiness(waiting)}</small>}
      {linkState.value === "offline" && <TableTurn />}
    </>
  );
}

function Items({ title, items, active }: { title: string; items: Owed[]; active?: boolean }): JSX.Element | null {
  if (!items.length) return null;
  const rolls = items.filter(isRoll);
  return (
    <section class="stack tight">
      <div class="row">
        <h3 class="grow">{title}</h3>
        {active && rolls.length > 1 && (
          <Button class="plain" onClick={() => rollAll(rolls)}>
            Roll these {rolls.length}
          </Button>
        )}
      </div>
      <ul class="card list">
        {items.map((item) => (
          <li key={item.text + item.command?.turn} class="row">
            <span class="grow">
              {item.text}
              {item.waits_for && <small>After {item.waits_for}</small>}
              {active && isRoll(item) && <Chance command={item.command as Command} />}
            </span>
            {active && (
              <Button onClick={() => enterOwed(item.command as Command)}>
                {isRoll(item) ? "Roll" : "Enter"}
                <span class="unseen">: {item.text}</span>
              </Button>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Both buttons keep their places whatever is owed, so that a second tap never lands on the other. */
export function OwedButtons(): JSX.Element | null {
  const { turn, ready, ended } = battle.value;
  if (ended || !owedIsKnown.value || seat.value.role === "spectator") return null;
  const rolls = owed.value.filter((item) => isDue(item) && isMineToRoll(item));
  const squadrons = squadronsOf(seat.value);
  const isReady = squadrons.every((id) => (ready[id] ?? 0) >= turn);
  const sayReady = (): Promise<unknown> => {
    const commands = squadrons.map((id) => ({ type: "ready", squadron: id, ready: !isReady }));
    const whole = { type: "ready", side: seat.value.side, ready: !isReady };
    const several = commands.length > 1 ? { type: "group", commands } : (commands[0] as Command);
    return enterCommand(seat.value.squadrons ? several : whole, { quiet: true });
  };
  return (
    <div class="pair">
      <Button class={rolls.length ? "primary" : ""} icon="dice" disabled={!rolls.length} onClick={() => rollAll(rolls)}>
        Roll all
      </Button>
      {isReferee.value ? (
        <EndTurn primary={!rolls.length} />
      ) : (
        <Button class={rolls.length ? "" : "primary"} disabled={!squadrons.length} onClick={sayReady}>
          {isReady ? "Not ready after all" : "Ready"}
        </Button>
      )}
    </div>
  );
}
