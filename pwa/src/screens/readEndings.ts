/** Finds how battles stand whose records do not say, as those stored by an earlier release do not. */

import { closedBattlesVersion } from "../closedBattles";
import { loadRulebook } from "../engine/bundles";
import { engine } from "../engine/client";
import { storage } from "../phone";
import { endingOf } from "../sync/ending";
import { Replica } from "../sync/replica";
import type { BattleRecord } from "../sync/types";

async function readEnding(key: string): Promise<string | null> {
  // Only a battle that has ended is worth starting the engine for.
  const stored = await Replica.open(storage, key, null, async () => null);
  await stored.close();
  if (!stored.view.fields.ended) return null;
  const replica = await Replica.open(storage, key, engine, loadRulebook);
  await replica.derive([]).finally(() => replica.close());
  if (!replica.derived.seatOverview) throw new Error("The rules could not be run.");
  return endingOf(replica.view.fields, replica.derived.overview);
}

export async function readEndings(battles: BattleRecord[]): Promise<void> {
  for (const { key } of battles) {
    // One that cannot be read now is tried again on the next visit.
    await readEnding(key)
      .then((ending) => storage.write({ kind: "patch", key, patch: { ending } }))
      .catch(() => {});
  }
  closedBattlesVersion.value++;
}
