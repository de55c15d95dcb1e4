import type { Fields, Overview } from "../engine/types";

/** Home's words for how a battle came out, or null while it goes on. */
export function endingOf({ ended, sides }: Fields, { result }: Pick<Overview, "result">): string | null {
  if (!ended || !result) return null;
  const winner = sides.find(({ id }) => id === result.winner);
  return winner ? `${winner.name} won` : "A draw";
}
