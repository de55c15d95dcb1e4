import type { ComponentChildren, JSX } from "preact";
import { enterAll, enterCommand } from "../battle/actions/enterCommand";
import { enterOwed, isDue } from "../battle/actions/enterOwed";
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
      {debts.some(isDue) && <Roll label="Roll everything owed" debts={debts} />}
      {!ended && owedIsKnown.value && (
        <Button class="primary" onClick={() => enterCommand({ type: "end-turn", turn }, { quiet: true })}>
          End turn {turn}
          {debts.length > 0 && `, carrying ${debts.length} over`}
        </Button>
      )}
    </section>
  );
}

function Roll({ label, debts }: { label: string; debts: Owed[] }): JSX.Element {
  return (
    <Button icon="dice" onClick={() => enterAll(debts.filter(isDue).map(({ command }) => command as Command))}>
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
