/** Bringing ships on in the middle of a battle. */

import { enterCommand, preview } from "../battle/actions/enterCommand";
import { askFor } from "../battle/actions/startCommand";
import { sideName, sides, squadronName } from "../battle/state/names";
import { battle, rulebook, ships, ui } from "../battle/state/signals";
import { Button } from "../components/controls";
import { ask, attempt } from "../components/sheets";
import { engine } from "../engine/client";
import { isProblem } from "../engine/problem";
import type { Command, Field, SquadronOrder } from "../engine/types";
import { chooseFleets } from "../setup/FleetImport";
import { describeNumbers, numberSide, type Renumbered, renumber } from "../setup/numbering";
import { chooseSquadron, type EditorContext } from "../setup/SquadronEditor";
import { asOneCommand } from "./changeShips";

function editorContext(): EditorContext {
  return { rulebook: rulebook.value, ui: ui.value, settings: battle.value.settings };
}

/** A squadron with no numbers of its own takes the next that are free. */
export function addShips(): Promise<void> {
  return chooseSquadron(editorContext(), (squadron) =>
    bringOn(
      [squadron],
      squadron.ships.some(({ number }) => number),
    ),
  );
}

export async function addFleet(): Promise<void> {
  const fleet = await chooseFleets<SquadronOrder[]>(editorContext(), (read) =>
    read.map(({ name, squadrons }) => [`Use ${name ?? "this fleet"}`, squadrons]),
  );
  if (fleet) await bringOn(fleet, true);
}

async function bringOn(squadrons: SquadronOrder[], numbered: boolean): Promise<void> {
  const choices = [
    ...sides.value.map(({ id }) => ({ value: id, label: `${sideName(id)}, as a new squadron` })),
    ...battle.value.squadrons.map(({ id }) => ({ value: id, label: squadronName(id) })),
  ];
  const field: Field = { name: "to", label: "They join", kind: "choice", required: true, choices };
  const to = (await askFor("Bring them on", [field]))?.to as string | undefined;
  if (!to) return;
  const [side = "", joining] = to.split("-");
  const adding = (arriving: SquadronOrder[]): Command =>
    asOneCommand(
      arriving.map(({ name, ships }) => ({
        type: "add-ships",
        side,
        ...(joining ? { squadron: to } : { name }),
        ships,
      })),
    );
  const plan = numbered
    ? await attempt("No ships were added", () => freeNumbers(side, squadrons, adding))
    : { squadrons, moved: [] };
  if (plan && (!plan.moved.length || (await agreeTo(side, plan)))) await enterCommand(adding(plan.squadrons));
}

/** Each ship keeps the number that the preview showed, if it is free. Only the engine knows those of ships undone. */
async function freeNumbers(
  side: string,
  squadrons: SquadronOrder[],
  adding: (squadrons: SquadronOrder[]) => Command,
): Promise<Renumbered> {
  const numbering = await numberSide(engine, { squadrons });
  const taken = new Set(ships.value.flatMap((ship) => (ship.side === side ? ship.number : [])));
  for (;;) {
    const plan = renumber(squadrons, numbering, taken);
    const singly = plan.squadrons.map((squadron) => ({
      ...squadron,
      ships: squadron.ships.flatMap(({ count = 1, number, ...row }) =>
        Array.from({ length: count }, (_, at) => ({ ...row, number: (number as number) + at })),
      ),
    }));
    const refusal: unknown = await preview(adding(singly)).catch((error) => error);
    const spent = ((isProblem(refusal) && refusal.body.errors) || []).flatMap(({ pointer, detail }) => {
      const [, squadron = 0, row] = /^(?:\/commands\/(\d+))?\/ships\/(\d+)\/number$/.exec(pointer) ?? [];
      return (row && detail.includes("taken") && singly[+squadron]?.ships[+row]?.number) || [];
    });
    if (spent.every((number) => taken.has(number))) return plan;
    for (const number of spent) taken.add(number);
  }
}

function agreeTo(side: string, { moved }: Renumbered): Promise<boolean | undefined> {
  const [from, to] = [moved.map(({ from }) => from), moved.map(({ to }) => to)].map(describeNumbers);
  const several = moved.length > 1;
  return ask(several ? "Some numbers are taken" : "A number is taken", (answer) => (
    <>
      <p>
        {sideName(side)} has already used {from}. The list’s {from} will be <b>{to}</b>, so relabel{" "}
        {several ? "those bases" : "that base"}. Any other ship keeps its number.
      </p>
      <Button class="primary" onClick={() => answer(true)}>
        Renumber and bring them on
      </Button>
    </>
  ));
}
