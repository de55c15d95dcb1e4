// In a file of its own, so that MicroPython's heap is still as small as on a phone that has just opened the app.

import { expect, test } from "vitest";
import { importOnPhone } from "../src/sync/addBattle";
import { door } from "./support/phone";
import { newPhone, server } from "./support/table";

/** Under a house rule 200 ships miss in each of five turns, and then the rule is undone. */
async function largeFile() {
  const squadrons = [{ ships: [{ count: 100, type: "quinquereme" }] }];
  const body = { ruleset: "mwan", name: "Ἔκνομος", sides: [{ squadrons }, { squadrons }] };
  const { id, token } = await server.api.json("battles", { body });
  const send = (commands) => server.api.json(`battles/${id}/commands/batch`, { token, body: { commands } });
  await send([{ id: "house-rule", type: "change-settings", settings: { "roll.shot": 1 } }]);
  const shot = (ship, target) => ({ type: "mwan.artillery", ship, target, aim: "hull", dice: { shot: 2 } });
  const pairs = Array.from({ length: 100 }, (_, index) => [`red-${index + 1}`, `blue-${index + 1}`]);
  const shots = pairs.flatMap(([red, blue]) => [shot(red, blue), shot(blue, red)]);
  for (let turn = 1; turn <= 5; turn++) await send([...shots, { type: "end-turn", turn }]);
  await send([{ type: "void", entry_id: "house-rule" }]);
  return server.api.json(`battles/${id}/export`, { token });
}

test("a phone opens a battle of several megabytes, and saves it as it was", async () => {
  const file = await largeFile();
  expect(JSON.stringify(file).length).toBeGreaterThan(2_500_000);
  const phone = await newPhone().arrive((storage) => importOnPhone(storage, door, file));
  expect(await phone.replica.export()).toEqual(file);
}, 120_000);
