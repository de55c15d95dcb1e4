import type { ComponentChildren, JSX } from "preact";
import { isProblem, Problem } from "../engine/problem";
import type { Dicing, ProblemBody } from "../engine/types";
import { realDice } from "../remembered";
import { randomSeed } from "../sync/random";
import { Button, Segmented } from "./controls";
import { Die, Rolls } from "./Die";
import { guardDoubleTap } from "./doubleTap";
import { isTyping } from "./sheetKeys";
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

type Face = number | "rest";

/** The keys 1 to 6, and 0 for the rest. One that is pressed between two prompts answers the second. */
class FaceKeys {
  readonly early: Face[] = [];
  /** Set while a prompt is open. */
  answer?: (face: Face) => void;

  handleEvent(event: KeyboardEvent): void {
    const { key, target, repeat, altKey, ctrlKey, metaKey } = event;
    if (!/^[0-6]$/.test(key) || repeat || altKey || ctrlKey || metaKey || (isTyping(target) && target.value)) return;
    event.preventDefault();
    const [answer, face] = [this.answer, +key || "rest"] as const;
    this.answer = undefined;
    if (answer) answer(face);
    else this.early.push(face);
  }
}

/** The words for the prompt, given the engine's request for a die. */
export type AboutDie = (request: ProblemBody) => { title?: string; caption?: ComponentChildren };

function askDie(request: ProblemBody, keys: FaceKeys, about?: AboutDie): Promise<Face | undefined> {
  const { die, rolls, steps } = request;
  const { title = die?.label ?? "", caption } = about?.(request) ?? {};
  document.addEventListener("keydown", keys as EventListenerObject);
  return ask<Face>(title, (answer) => {
    keys.answer = answer;
    return (
      <>
        {caption}
        <Rolls rolls={rolls ?? []} />
        {steps?.length ? <p>{steps.at(-1)?.text}</p> : null}
        <div class="faces">
          {[1, 2, 3, 4, 5, 6].map((face) => (
            <Button key={face} aria-keyshortcuts={`${face}`} onClick={() => answer(face)}>
              <Die face={face} />
            </Button>
          ))}
        </div>
        <Button icon="dice" aria-keyshortcuts="0" onClick={() => answer("rest")}>
          Roll the rest
        </Button>
        <small class="key-hint">Press 1 to 6, or 0 to roll the rest.</small>
      </>
    );
  }).finally(() => (keys.answer = undefined));
}

/** One more die for an entry, with the player's choice of dice. Only that die is asked for: the app may have rolled the rest. */
export async function oneMoreDie(die: ProblemBody["die"], caption: ComponentChildren): Promise<Dicing | undefined> {
  if (!realDice.value) return chosenDice();
  const wanting = async (dicing: Dicing): Promise<Dicing> => {
    if (die && !dicing.dice && !dicing.missing_dice) throw new Problem({ code: "needs-die", die } as ProblemBody);
    return dicing;
  };
  return withDice({}, wanting, () => ({ caption }));
}

/** A fresh roll with the player's choice of dice. */
export function chosenDice(): Dicing {
  return realDice.value ? { missing_dice: "ask" } : { missing_dice: "roll", seed: randomSeed() };
}

/**
 * Call `run`, asking for each real die that it turns out to need.
 * Gives `undefined` if the player backs out. `dicing` is updated in place, so a second try keeps the same dice.
 */
export async function withDice<T>(
  dicing: Dicing,
  run: (dicing: Dicing) => Promise<T>,
  about?: AboutDie,
): Promise<T | undefined> {
  const keys = new FaceKeys();
  try {
    for (;;) {
      guardDoubleTap();
      try {
        return await run({ ...dicing });
      } catch (error) {
        if (!isProblem(error, "needs-die")) throw error;
        const face = keys.early.shift() ?? (await askDie(error.body, keys, about));
        if (!face) return undefined;
        if (face === "rest") Object.assign(dicing, { missing_dice: "roll", seed: randomSeed() });
        else dicing.dice = { ...dicing.dice, [error.body.die?.name as string]: face };
      }
    }
  } finally {
    document.removeEventListener("keydown", keys as EventListenerObject);
  }
}
