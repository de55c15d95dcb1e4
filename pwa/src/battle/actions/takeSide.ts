import { attempt } from "../../components/sheets";
import type { Seat } from "../../engine/types";
import { session } from "../state/session";

/** As the referee, play a side, or with null play neither. False, with the player told why, if nothing changed. */
export async function takeSide(side: string | null): Promise<boolean> {
  const { link, replica } = session();
  const changed = await attempt("Nothing has changed", async () => {
    // What is unsent was entered with the rights that the seat had until now.
    await link.drain();
    await link.call<Seat>("/seat/side", { method: "PUT", body: { side } });
    await replica.update({ seat: { ...replica.record.seat, side }, sideUndecided: false });
    return true;
  });
  return Boolean(changed);
}
