import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { enterCommand, preview } from "../../battle/actions/enterCommand";
import { pickTarget } from "../../battle/actions/startCommand";
import { shipById } from "../../battle/state/ships";
import { battle, rulebook } from "../../battle/state/signals";
import { Button, Stepper } from "../../components/controls";
import { OddsBars, percent } from "../../components/OddsBars";
import { useLoaded } from "../../components/Screen";
import { ask } from "../../components/sheets";
import { oddsOf } from "../../engine/stateless";
import type { Chance, Command } from "../../engine/types";
import type { Prompt, RunUi } from "../slots";
import { type Galley, titleOf } from "./galley";

type Sides = Record<"attacker" | "defender", { groups: number }>;

/** The battle fills in both sides for a trial roll, and those give the odds head on and from the flank. */
async function attackOdds(command: Command): Promise<Sides & { odds: Chance[][] }> {
  const { attacker, defender } = (await preview({ ...command, seed: 0 })).outcome as Sides;
  const body = { attacker, defender, settings: battle.value.settings };
  const odds = await Promise.all([false, true].map((flank) => oddsOf(rulebook.value.id, "combat", { ...body, flank })));
  return { attacker, defender, odds: odds.map(({ headlines }) => headlines) };
}

function Attack({ start, answer }: { start: Command; answer: (command: Command) => void }): JSX.Element {
  const [command, setCommand] = useState(start);
  const { value, error } = useLoaded(() => attackOdds(command), [command]);
  const groups = (key: string, label: string, known = 1): JSX.Element => (
    <Stepper
      label={label}
      low={1}
      high={99}
      value={(command[key] as number) ?? known}
      onChange={(count) => setCommand({ ...command, [key]: count })}
    />
  );
  return (
    <>
      <p>Against {titleOf(shipById(command.target as string))}</p>
      {error && <p class="notice">{error.message}</p>}
      <div class="prospects">{value && <OddsBars chances={value.odds[0] ?? []} />}</div>
      {command.type.endsWith(".combat") && (
        <div>
          {groups("groups", "Our groups in this fight", value?.attacker.groups)}
          {groups("target_groups", "Their groups", value?.defender.groups)}
        </div>
      )}
      <div class="pair">
        {["Fight", "From the flank"].map((label, flank) => {
          const wins = value?.odds[flank]?.[0];
          return (
            <Button key={label} class="primary" onClick={() => answer({ ...command, flank: flank > 0 })}>
              <span>
                {label} <small>{wins ? `Wins ${percent(wins.probability)}` : "…"}</small>
              </span>
            </Button>
          );
        })}
      </div>
    </>
  );
}

export async function attack(given: Command, prompt: Prompt): Promise<unknown> {
  const ship = shipById<Galley>(given.ship as string);
  const target = given.target ?? (await pickTarget(given, prompt.label ?? "Attack", prompt))?.id;
  const title = `${titleOf(given.type.endsWith(".combat") ? ship : { ...ship, leader: null })} attacks`;
  const command =
    target && (await ask<Command>(title, (answer) => <Attack start={{ ...given, target }} answer={answer} />));
  return command && enterCommand(command);
}

export const ATTACKS: RunUi = {
  choice: {
    key: "flank",
    label: "Approach",
    inWords: (flank) => (flank ? "From the flank" : ""),
    options: [
      { value: false, label: "Head on" },
      { value: true, label: "Flank" },
    ],
  },
};
