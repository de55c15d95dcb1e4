import { signal } from "@preact/signals";
import { session } from "../state/session";
import { loggedTurn } from "../state/signals";

/** When the player last said which turn it is. */
export const turnSaidAt = signal(0);

/** Take the player's word for the turn that the table is on. */
export function sayTurn(turn: number): Promise<void> {
  turnSaidAt.value = Date.now();
  return session().replica.update({ tableTurn: turn > loggedTurn.value ? turn : 0 });
}
