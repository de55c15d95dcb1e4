import type { JSX } from "preact";
import { isProblem } from "../engine/problem";
import type { Dicing, ProblemBody } from "../engine/types";
import { realDice } from "../remembered";
import { randomSeed } from "../sync/random";
import { Button, Segmented } from "./controls";
import { Die, Rolls } from "./Die";
import { guardDoubleTap } from "./doubleTap";
import { ask } from "./sheets";

export function DiceChoice(): JSX.Element {
  const options = [
    { value: false, label: "App dice" },
    { value: true, label: "Real dice" },
  ];
  return (
    <Segmented
      bare
      label="Dice"
      options={options}
      value={realDice.value}
      onChange={(real) => (realDice.value = real)}
    />
  );
}

function askDie({ die, rolls, steps }: ProblemBody, action?: string): Promise<number | "rest" | undefined> {
  return ask(die?.label ?? "", (answer) => (
    <>
      {action && <p class="muted">{action}</p>}
      <Rolls rolls={rolls ?? []} />
      {steps?.length ? <p>{steps.at(-1)?.text}</p> : null}
      <div class="faces">
        {[1, 2, 3, 4, 5, 6].map((face) => (
          <Button key={face} onClick={() => answer(face)}>
            <Die face={face} />
          </Button>
        ))}
      </div>
      <Button icon="dice" onClick={() => answer("rest")}>
        Roll the rest
      </Button>
    </>
  ));
}

/** A fresh roll with the player's choice of dice. */
export function chosenDice(): Dicing {
  return realDice.value ? { missing_dice: "ask" } : { missing_dice: "roll", seed: randomSeed() };
}

/**
 * Call `run`, asking for each real die that it turns out to need, under the caption `action`.
 * Gives `undefined` if the player backs out. `dicing` is updated in place, so a second try keeps the same dice.
 */
export async function withDice<T>(
  dicing: Dicing,
  run: (dicing: Dicing) => Promise<T>,
  action?: string,
): Promise<T | undefined> {
  for (;;) {
    guardDoubleTap();
    try {
      return await run({ ...dicing });
    } catch (error) {
      if (!isProblem(error, "needs-die")) throw error;
      const face = await askDie(error.body, action);
      if (!face) return undefined;
      if (face === "rest") Object.assign(dicing, { missing_dice: "roll", seed: randomSeed() });
      else dicing.dice = { ...dicing.dice, [error.body.die?.name as string]: face };
    }
  }
}
