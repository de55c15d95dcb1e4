import type { JSX } from "preact";
import { Button } from "../../components/controls";
import { ask } from "../../components/sheets";
import type { Command, Phase, TurnStep } from "../../engine/types";
import { EndTurn } from "../actions/EndTurn";
import { enterCommand } from "../actions/enterCommand";
import { sideName } from "../state/names";
import { playsSide } from "../state/seat";
import { battle, isReferee, rulebook, seat } from "../state/signals";
import { goBackToTheTable, hasPassed, next, pass, phase, steps } from "../state/turn";
import "./turn.css";

function standing(each: Phase): "over" | "now" | "ahead" {
  const { phases } = rulebook.value;
  const now = phase.value ? phases.indexOf(phase.value) : -1;
  return each === phase.value ? "now" : phases.indexOf(each) < now ? "over" : "ahead";
}

/** The turn's phases in one line. A tap explains them, and offers the ways past them. */
export function Phases(): JSX.Element | null {
  const { phases } = rulebook.value;
  if (battle.value.ended || phases.length < 2) return null;
  const whose = next.value?.side ? `, ${sideName(next.value.side)}` : "";
  const open = (): Promise<void> => ask<void>("The turn", (close) => <TheTurn close={close} />);
  return (
    <button type="button" class="phases" onClick={open}>
      <span class="unseen">The turn{phase.value && `: ${phase.value.title}${whose}`}</span>
      {phases.map((each) => (
        <span key={each.id} class={standing(each)} aria-hidden="true">
          <span>{each.id === "end" ? "End" : each.title}</span>
        </span>
      ))}
    </button>
  );
}

function TheTurn({ close }: { close: () => void }): JSX.Element {
  const { aim, phases } = rulebook.value;
  const step = next.value;
  const enter = (command: Command): Promise<unknown> => {
    close();
    return enterCommand(command, { quiet: true });
  };
  const side = (phase.value?.in_turn ? step?.side : isReferee.value ? null : seat.value.side) ?? null;
  const maySkip = step && step.phase !== "end" && (isReferee.value || playsSide(side ?? ""));
  const skip = (skipped: TurnStep): Promise<unknown> => {
    // Where that leaves the same step standing for the other side, this phone goes past it alone.
    const isOursToEnd = skipped.command?.type === "finish-phase" && (skipped.side ?? side) === side;
    if (side && !phase.value?.in_turn && !isOursToEnd) pass(skipped);
    return enter({ type: "finish-phase", phase: skipped.phase, side });
  };
  return (
    <>
      <p>
        <b>To win.</b> {aim}
      </p>
      <ol class="card list phase-list">
        {phases.map((each) => (
          <li key={each.id} aria-current={each === phase.value ? "step" : undefined}>
            <b>{each.title}</b> {next.value && <Standing of={each} />}
            <small>{each.about}</small>
          </li>
        ))}
      </ol>
      <small>This is advice. You may enter anything at any time.</small>
      {seat.value.role !== "spectator" && (
        <footer class="pair turn-exits">
          {hasPassed.value && <Button onClick={goBackToTheTable}>Back to where the others are</Button>}
          {maySkip && <Button onClick={() => skip(step)}>Skip this phase</Button>}
          {isReferee.value && (
            <>
              <span class="drawn" onClickCapture={() => setTimeout(close)}>
                <EndTurn primary={false} />
              </span>
              <Button onClick={() => enter({ type: "end-battle" })}>End the battle</Button>
            </>
          )}
        </footer>
      )}
    </>
  );
}

function Standing({ of }: { of: Phase }): JSX.Element | null {
  const side = next.value?.side;
  if (of === phase.value) return <span class="tag house">Now{side && `: ${sideName(side)}`}</span>;
  if (steps.value.some((step) => step.phase === of.id)) return null;
  return <span class="tag">{standing(of) === "over" ? "Over" : "Nothing to do so far"}</span>;
}
