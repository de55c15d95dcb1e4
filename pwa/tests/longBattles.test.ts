import { expect, test } from "vitest";
import { door } from "./support/phone";
import { until } from "./support/server";
import { comeBack, goOffline, ram, table } from "./support/table";

/** Under a house rule a 2 misses, and all 24 ships roll one in each of ten turns. */
async function longBattle() {
  const battle = await table();
  const commands: object[] = [{ id: "house-rule", type: "change-settings", settings: { "roll.shot": 1 } }];
  for (let turn = 1; turn <= 10; turn++) {
    for (let number = 1; number <= 12; number++) {
      const [red, blue] = [`red-${number}`, `blue-${number}`];
      const shot = { type: "mwan.artillery", aim: "hull", dice: { shot: 2 } };
      commands.push({ ...shot, ship: red, target: blue }, { ...shot, ship: blue, target: red });
    }
    commands.push({ type: "end-turn", turn });
  }
  await battle.call("/commands/batch", { body: { commands } });
  return battle;
}

test("a large correction reaches a phone whole, whether it is live, was away or joins later", async () => {
  const { sit, send, call } = await longBattle();
  const [live, away] = [await sit("Marcus"), await sit("Gaius")];
  goOffline(away);
  const whole = await send({ type: "void", entry_id: "house-rule" });
  expect((await call(`/log?after=${whole.seq - 1}&revisions=paged`)).entries[0].revisions_left_out).toBe(241);
  await comeBack(away);
  const { held, ships } = await call("");
  // The seventh hit sinks each blue ship before she can reply.
  expect(held).toHaveLength(12 + 3 * 24);
  for (const phone of [live, away, await sit("Hanno", "blue")]) {
    await until(() => phone.replica.view.seq === whole.seq);
    await phone.replica.derive();
    expect(phone.replica.confirmed.at(-1)).toEqual(whole);
    expect([...phone.replica.view.ships.values()]).toEqual(ships);
    expect(phone.replica.derived.overview.held.map(({ seq }) => seq)).toEqual(held.map(({ seq }) => seq));
  }
});

test("the phone's engine is spared a large correction until a command reaches back to it", async () => {
  const { sit, send, call } = await longBattle();
  let mostRevisions = 0;
  const watched = (request) => {
    for (const { revisions = [] } of request.entries ?? []) mostRevisions = Math.max(mostRevisions, revisions.length);
    return door(request);
  };
  const phone = await sit("Referee", "referee", watched);
  await send({ type: "void", entry_id: "house-rule", id: "undo" });
  await until(() => phone.replica.seq === 252);
  await phone.reload(watched);
  await phone.enter({ type: "note", text: "Played on" });
  expect(mostRevisions).toBe(12 + 3 * 24);

  goOffline(phone);
  await phone.enter({ type: "void", entry_id: "undo" });
  expect([mostRevisions, phone.ship("blue-1").hull]).toEqual([241, 6]);
  await phone.enter(ram("red-1", "blue-1", 2));
  await comeBack(phone);
  expect(phone.replica.derived.overview.held).toEqual([]);
  expect([...phone.replica.view.ships.values()]).toEqual((await call("")).ships);
  expect(phone.ship("blue-1").hull).toBe(4);
});

test("a phone's list of seats follows who comes, goes and is revoked", async () => {
  const { sit, call } = await table();
  const marcus = await sit("Marcus");
  const [gaius] = [await sit("Gaius"), await sit("Hanno", "blue")];
  const shown = () => marcus.link.seats.map(({ name, present }) => `${name}${present ? "" : " (away)"}`).join(", ");
  await until(() => shown() === "Referee (away), Hanno, Gaius, Marcus");
  gaius.link.sleep();
  await until(() => shown() === "Referee (away), Hanno, Gaius (away), Marcus");
  await call(`/seats/${gaius.replica.record.seat.id}`, { method: "DELETE" });
  await until(() => shown() === "Referee (away), Hanno, Marcus");
  expect(marcus.link.seats).toEqual((await call("/seats")).seats);
});
