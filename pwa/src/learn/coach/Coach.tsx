import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { shipName } from "../../battle/state/names";
import { battle, log, openKey, rulebook, seatOverview } from "../../battle/state/signals";
import { next, phase } from "../../battle/state/turn";
import { promptFor } from "../../battle/turn/prompt";
import { toast } from "../../components/announce";
import { Button } from "../../components/controls";
import { ask } from "../../components/sheets";
import { type Figures, figuresAt } from "../../diagrams/figures";
import type { TurnStep } from "../../engine/types";
import { isCorrection, isLive } from "../../sync/view";
import { coached, showCoach } from "../firstGame";
import { guideTo } from "../guides";
import { type Taps, tapsFor } from "./taps";
import type { Tip } from "./tips";
import "./coach.css";

/** None of the games sets a length, so from this turn on the coach offers to stop. */
const LONG_ENOUGH = 6;

interface Advice extends Tip, Taps {
  /** The turn's button, when it is not the first choice. */
  otherwise?: string;
}

/** What the latest entry means for the models, if it lost a ship. */
function news(): string {
  const last = log.value.find((entry) => isLive(entry) && !isCorrection(entry));
  const lines = last?.changes.ships.map(({ id, after }) => {
    const status = after?.status;
    if (status === "sunk") return `Swap ${shipName(id)} for a wreck marker. `;
    return status === "captured" ? `${shipName(id)} is captured, and fights for her side no more. ` : "";
  });
  return lines?.join("") ?? "";
}

function adviceOn(step: TurnStep, figures: Figures, open?: string): Advice {
  const { turn } = battle.value;
  const { text, label = "" } = promptFor(step);
  const button = open ? ["Fleet", label] : [label];
  if (text === seatOverview.value?.ending) return { say: text, taps: button };
  const guide = guideTo(rulebook.value.id);
  if (rulebook.value.phases.length < 2) {
    return { say: "Move your ships. To act, choose an action below, then a ship and her target. Then:", taps: button };
  }
  if (step.phase === "end") {
    if (turn >= LONG_ENOUGH) {
      const say = "You know the game now. Stop here and see who has won, or play on.";
      return { say, taps: ["More", "End the battle"], otherwise: label };
    }
    const say = "That is a whole turn. Play on until one side has no ships.";
    return { say, taps: button };
  }
  const moment = { figures, side: step.side ?? "", turn };
  const tip = guide?.tips[step.phase]?.(moment) ?? { say: phase.value?.about ?? step.text };
  return tip.act ? { ...tip, ...tapsFor(tip.act, open), otherwise: label } : { ...tip, taps: button };
}

/** In a coached game: what to do on the table, and what to tap. `open` is the ship whose screen this is. */
export function Coach({ open }: { open?: string }): JSX.Element | null {
  return coached.value[openKey.value as string] ? <Card open={open} /> : null;
}

function markThePage(): () => void {
  const { classList } = document.documentElement;
  classList.add("coached");
  return () => classList.remove("coached");
}

function Card({ open }: { open?: string }): JSX.Element {
  const key = openKey.value as string;
  useLayoutEffect(markThePage, []);
  const putAway = (): void => {
    showCoach(key, false);
    toast("The coach is under More, if you want it back.");
  };
  const figures = figuresAt(rulebook.value, battle.value.settings);
  const { say, taps, endsRun, otherwise, Picture }: Partial<Advice> = next.value
    ? adviceOn(next.value, figures, open)
    : {};
  return (
    <aside class="coach" aria-label="Coach">
      <div class="grow" aria-live="polite">
        {battle.value.ended && <Farewell />}
        {say && <p>{news() + say}</p>}
        {taps && (
          <p class="taps">
            Tap{" "}
            {taps.map((name, place) => [
              place > 0 && " › ",
              <b key={place}>{name}</b>,
              endsRun && !place && " to switch it off",
            ])}
            {otherwise && !open && <span class="muted"> or else {otherwise}</span>}
          </p>
        )}
      </div>
      <div>
        <Button class="plain" icon="close" aria-label="Put the coach away" onClick={putAway} />
        {Picture && (
          <Button class="plain picture" onClick={() => ask("On the table", () => <Picture figures={figures} />)}>
            <span class="thumbnails" aria-hidden="true">
              <Picture figures={figures} />
            </span>
            Show
          </Button>
        )}
      </div>
    </aside>
  );
}

function Farewell(): JSX.Element {
  return (
    <div class="stack tight">
      <p>That was a whole game. A bigger one is played just the same way.</p>
      <a class="button" href="#/">
        Choose a bigger battle
      </a>
    </div>
  );
}

/** For a coached game whose coach has been put away. */
export function RecallCoach({ onRecall }: { onRecall: () => void }): JSX.Element | null {
  const key = openKey.value as string;
  const recall = (): void => {
    showCoach(key, true);
    onRecall();
  };
  return coached.value[key] === false ? <Button onClick={recall}>Bring back the coach</Button> : null;
}
