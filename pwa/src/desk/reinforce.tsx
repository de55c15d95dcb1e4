/** Bringing ships on in the middle of a battle. */

import { enterCommand, preview } from "../battle/actions/enterCommand";
import { askFor } from "../battle/actions/startCommand";
import { sideName, sides, squadronName } from "../battle/state/names";
import { battle, rulebook, ships, ui } from "../battle/state/signals";
import { Button } from "../components/controls";
import { ask, attempt } from "../components/sheets";
import { offerUndo } from "../components/undoOffer";
import { engine } from "../engine/client";
import { isProblem } from "../engine/problem";
import type { Command, Field, SquadronOrder } from "../engine/types";
import { chooseFleets } from "../setup/FleetImport";
import { describeNumbers, numberSide, type Renumbered, renumber } from "../setup/numbering";
import { chooseSquadron, type EditorContext, editSquadron } from "../setup/SquadronEditor";
import { asOneCommand } from "./changeShips";

function editorContext(): EditorContext {
  return { rulebook: rulebook.value, ui: ui.value, settings: battle.value.settings };
}

/** The side, or the squadron, that ships are to join. */
async function askWhere(title: string): Promise<string | undefined> {
  const choices = [
    ...sides.value.map(({ id }) => ({ value: id, label: `${sideName(id)}, as a new squadron` })),
    ...battle.value.squadrons.map(({ id }) => ({ value: id, label: squadronName(id) })),
  ];
  const field: Field = { name: "to", label: "They join", kind: "choice", required: true, choices };
  return (await askFor(title, [field]))?.to as string | undefined;
}

/** Their side is asked first, since it decides who may sail. With no numbers of their own they take the next free. */
export async function addShips(): Promise<void> {
  const to = await askWhere("Choose the ships");
  const side = sides.value.find(({ id }) => id === to?.split("-")[0]);
  if (!to || !side) return;
  const others = ships.value.flatMap((ship) => (ship.side === side.id ? { ...ship } : []));
  const context = { ...editorContext(), fleet: { side: { ...side }, others } };
  const keep = async (squadron: SquadronOrder): Promise<void> => {
    const numbered = squadron.ships.some(({ number }) => number);
    if (await bringOn(to, [squadron], numbered)) return;
    offerUndo("Squadron set aside.", () => editSquadron(context, { ships: [] }, keep, squadron));
  };
  await chooseSquadron(context, keep);
}

export async function addFleet(): Promise<void> {
  const fleet = await chooseFleets<SquadronOrder[]>(editorContext(), (read) =>
    read.map(({ name, squadrons }) => [`Use ${name ?? "this fleet"}`, squadrons]),
  );
  const to = fleet && (await askWhere("Bring them on"));
  if (to) await bringOn(to, fleet, true);
}

/** Whether they were entered. */
async function bringOn(to: string, squadrons: SquadronOrder[], numbered: boolean): Promise<boolean> {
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
  if (!plan || (plan.moved.length && !(await agreeTo(side, plan)))) return false;
  return Boolean(await enterCommand(adding(plan.squadrons)));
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
