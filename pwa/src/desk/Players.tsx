import type { ComponentChildren, JSX } from "preact";
import { EndTurn } from "../battle/actions/EndTurn";
import { enterOwed, isDue, rollAll } from "../battle/actions/enterOwed";
import { battleLink, sideName, squadronName } from "../battle/state/names";
import { squadronsOf } from "../battle/state/seat";
import { battle, held, owed, owedIsKnown, record, seats } from "../battle/state/signals";
import { Button } from "../components/controls";
import type { Command, Owed } from "../engine/types";

/** Each squadron's readiness, players and outstanding rolls. */
export function Players(): JSX.Element {
  const { squadrons, sides, ready, turn, ended } = battle.value;
  const debts = owed.value.filter(({ command }) => command);
  const of = (id: string): Owed[] => debts.filter((item) => (item.debtor ?? "") === id);
  const others = [...sides.map(({ id }) => id), ""].filter((id) => of(id).length);
  return (
    <section class="stack tight" aria-label="Players">
      {held.value.length > 0 && (
        <a class="button" href={battleLink("held")}>
          {held.value.length} held for you
        </a>
      )}
      <ul class="card list">
        {others.map((id) => (
          <Debtor key={id} name={id ? sideName(id) : "The table"} debts={of(id)} />
        ))}
        {squadrons.map(({ id }) => {
          const players = seats.value.filter((seat) => squadronsOf(seat).includes(id));
          return (
            <Debtor key={id} name={squadronName(id)} debts={of(id)}>
              {(ready[id] ?? 0) >= turn && <span class="tag house">Ready</span>}
              {players.map(({ id: seat, name, present }) => (
                <span key={seat} class={present ? "tag" : "tag warn"}>
                  {present ? name : `${name}: out of touch`}
                </span>
              ))}
              {record.value.remote && !players.length && <small>On paper</small>}
            </Debtor>
          );
        })}
      </ul>
      {/* Side by side whatever is owed, so that a second click on one never lands on the other. */}
      {!ended && owedIsKnown.value && (
        <div class="pair">
          <Roll label="Roll all that is due" debts={debts} />
          <EndTurn primary note={debts.length ? `, carrying ${debts.length} over` : ""} />
        </div>
      )}
    </section>
  );
}

function Roll({ label, debts }: { label: string; debts: Owed[] }): JSX.Element {
  const due = debts.filter(isDue);
  return (
    <Button icon="dice" disabled={!due.length} onClick={() => rollAll(due)}>
      {label}
    </Button>
  );
}

function Debtor({ name, debts, children }: { name: string; debts: Owed[]; children?: ComponentChildren }): JSX.Element {
  return (
    <li>
      <div class="row wrap">
        <b class="grow">{name}</b>
        {children}
      </div>
      {debts.length > 0 && (
        <details>
          <summary>Owes {debts.length}</summary>
          <div class="stack tight">
            {debts.map(({ text, command }) => (
              <Button key={text} class="line entry" onClick={() => enterOwed(command as Command)}>
                {text}
              </Button>
            ))}
            {debts.some(isDue) && <Roll label={`Roll for ${name}`} debts={debts} />}
          </div>
        </details>
      )}
    </li>
  );
}
