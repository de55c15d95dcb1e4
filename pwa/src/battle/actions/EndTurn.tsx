import type { JSX } from "preact";
import { Button } from "../../components/controls";
import { useJustChanged } from "../../components/doubleTap";
import { loggedTurn } from "../state/signals";
import { enterCommand } from "./enterCommand";

/** It rests once the turn has changed, so that two taps end one turn. `note` follows its name. */
export function EndTurn({ primary, note }: { primary: boolean; note?: string }): JSX.Element {
  const turn = loggedTurn.value;
  const justEnded = useJustChanged(turn);
  return (
    <Button
      class={primary ? "primary" : ""}
      disabled={justEnded}
      onClick={() => enterCommand({ type: "end-turn", turn }, { quiet: true })}
    >
      End turn {turn}
      {note}
    </Button>
  );
}
