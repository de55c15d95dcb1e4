/** The suggestions that the players have turned down. The log cannot say that a ship was out of range. */

import { battle, openKey } from "../../battle/state/signals";
import { remembered } from "../../remembered";

const declined = remembered("declined-suggestions", { turn: "", acts: [] as string[] });

function thisTurn(): typeof declined.value {
  const turn = `${openKey.value} ${battle.value.turn}`;
  return declined.value.turn === turn ? declined.value : { turn, acts: [] };
}

export function decline(ship: string, type: string): void {
  const { turn, acts } = thisTurn();
  declined.value = { turn, acts: [...acts, `${ship} ${type}`] };
}

export function isDeclined(ship: string, type: string): boolean {
  return thisTurn().acts.includes(`${ship} ${type}`);
}
