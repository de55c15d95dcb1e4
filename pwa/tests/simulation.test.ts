// Ten phones on bad Wi-Fi. The seed fixes each one's choices and faults; the timing between them is real.
// SIMULATED_COMMANDS=10000 makes it the long run of `make bench`, and SIMULATION_SEED picks another seed.

import { writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { isProblem } from "../src/engine/problem";
import { startsOf } from "../src/engine/shapes";
import { fetchBattle } from "../src/sync/download";
import { verdictChanged } from "../src/sync/verdicts";
import { isCorrection, viewOf } from "../src/sync/view";
import { Network, seeded } from "./support/network";
import { catalogue, Phone } from "./support/phone";
import { Server, until } from "./support/server";

const LONG_RUN = Number(process.env.SIMULATED_COMMANDS ?? 0);
const COMMANDS = LONG_RUN || 200;
const SEED = Number(process.env.SIMULATION_SEED ?? 1);
const KILLS = LONG_RUN ? 5 : 1;
const COMMANDS_A_TURN = LONG_RUN ? 400 : 35;
const LONGEST_BURST = LONG_RUN ? 20 : 4;
/** The share of commands that take an earlier one back. Half as many amend one. */
const UNDONE = LONG_RUN ? 0.02 : 0.1;
const PATIENCE = 240_000 + COMMANDS * 200;

function setupFor(rulebook) {
  if (!LONG_RUN) return rulebook.ready_made;
  const squadrons = Array(2).fill({ ships: rulebook.templates[0].ships });
  return { ruleset: rulebook.id, sides: [{ squadrons }, { squadrons }] };
}

/** Something that this player might do, judging by what their own phone shows. */
function choose({ replica }, rulebook, random) {
  const { seat } = replica.record;
  const ships = [...replica.view.ships.values()];
  const own = replica.confirmed.slice(-60).concat(replica.predicted);
  const recent = own.filter((entry) => entry.by.seat === seat.id && entry.command.type !== "end-turn");
  const corrected = new Set(own.map(({ command }) => command.entry_id));
  const held = replica.confirmed.slice(-60).findLast(({ id, status }) => status === "held" && !corrected.has(id));
  const owed = random.pick(replica.derived.overview.owed.filter(({ command }) => command));
  if (seat.role === "referee" && held && random.chance(0.9)) {
    return { type: random.pick(["void", "release"]), entry_id: held.id };
  }
  if (recent.length && random.chance(UNDONE)) return { type: "void", entry_id: random.pick(recent).id };
  const rolled = random.pick(recent.filter((entry) => entry.rolls.length && !isCorrection(entry)));
  if (rolled && random.chance(UNDONE / 2)) {
    const { turn: _, ...command } = rolled.command;
    return { type: "amend", entry_id: rolled.id, command, dice: { [rolled.rolls[0].name]: 1 + random.below(6) } };
  }
  const ship = random.pick(ships.filter(({ side }) => side === (seat.side ?? side)));
  // Crossing and rubbing out boxes keeps the long run's fleets afloat, where fighting alone would sink them ten times over.
  if (LONG_RUN && ship.status === "afloat" && random.chance(0.8)) {
    return { type: "mwan.mark", ship: ship.id, track: "hull", boxes: ship.hull < ship.hull_max ? -1 : 1 };
  }
  const action =
    owed && random.chance(LONG_RUN ? 0.1 : 0.3) ? owed : random.pick(replica.derived.cards[ship.id]?.actions ?? []);
  if (!action) return { type: "adjust", ship: ship.id, set: { status: "afloat", controller: ship.squadron } };
  const { fields } = rulebook.commands.find(({ id }) => id === action.command.type).inputs;
  const enemies = ships.filter(({ side }) => side !== ship.side).map(({ id }) => id);
  const target = action.targets && { target: random.pick(Array.isArray(action.targets) ? action.targets : enemies) };
  return {
    ...startsOf(fields.filter(({ required }) => required)),
    ...action.command,
    ...target,
    seed: random.below(2 ** 31),
  };
}

const rulebooks = LONG_RUN ? catalogue.filter(({ id }) => id === "mwan") : catalogue;

test.for(rulebooks)("no command of $id is lost or doubled", { timeout: PATIENCE }, async (rulebook) => {
  const server = await new Server().start();
  const phones = [];
  onTestFinished(async () => {
    for (const phone of phones) await phone.close();
    await server.remove();
  });
  const { id, token, invites } = await server.api.json("battles", { body: setupFor(rulebook) });
  const players = invites.filter(({ role }) => role === "player");
  for (let place = 0; place < 10; place++) {
    const { code } = place ? players[place % players.length] : invites.find(({ role }) => role === "referee");
    phones.push(await new Phone(server, new Network(seeded(SEED * 100 + place))).join(code, `Player ${place}`));
  }
  const [referee] = phones;
  const random = seeded(SEED);
  const made = new Map();
  const enter = async (phone, command) => {
    const entry = await phone.enter(command).catch((error) => (isProblem(error) ? null : Promise.reject(error)));
    if (entry) made.set(entry.id, { phone, shown: entry });
  };

  for (const { replica } of phones) await replica.derive();
  const started = performance.now();
  for (const phone of phones) phone.network.bad = true;
  let [kills, turnsEnded, reloads, lateTurns] = [0, 0, 0, 0];
  const play = async (phone, place) => {
    const own = seeded(SEED * 1000 + place);
    while (made.size < COMMANDS) {
      // In the long run a player looks up less often: ten phones share one processor here.
      if (!LONG_RUN || own.chance(0.25)) await phone.replica.derive();
      for (let burst = own.below(LONGEST_BURST); burst >= 0; burst--) await enter(phone, choose(phone, rulebook, own));
      if (phone === referee) await endTurnIfDue();
      if (own.chance(0.02)) reloads += Boolean(await phone.reload());
      await sleep(own.below(300));
    }
  };
  const endTurnIfDue = async () => {
    if (made.size < (turnsEnded + 1) * COMMANDS_A_TURN) return;
    await enter(referee, { type: "end-turn", turn: referee.replica.view.fields.turn });
    turnsEnded++;
    // Some stay out of touch across the turn's end, and hear of it across the table.
    for (const player of phones.slice(1)) {
      if (player.network.cut) await player.replica.update({ tableTurn: referee.replica.view.fields.turn });
      lateTurns += player.network.cut;
      player.network.cut = random.chance(player.network.cut ? 0.3 : 0.2);
    }
  };
  const pullThePlug = async () => {
    for (; kills < KILLS; kills++) {
      await until(() => made.size >= ((kills + 1) * COMMANDS) / (KILLS + 1), PATIENCE);
      await server.kill();
      await server.start();
    }
  };
  await Promise.all([...phones.map(play), pullThePlug()]);
  for (const phone of phones) Object.assign(phone.network, { bad: false, cut: false });
  for (const phone of phones) await phone.drained(PATIENCE);

  const { snapshot, log } = await fetchBattle((path) => server.api.json(`battles/${id}${path}`, { token }));
  const logged = new Map(log.map((entry) => [entry.id, entry]));
  expect(logged.size).toBe(log.length);
  expect(log.filter((entry) => !made.has(entry.id))).toEqual([]);
  for (const { replica } of phones) {
    await until(() => replica.seq === log.length, PATIENCE);
    await replica.derive();
    const { engine, format, id: _, ...fields } = viewOf(snapshot).fields;
    expect(replica.confirmed).toEqual(log);
    expect(replica.view.ships).toEqual(viewOf(snapshot).ships);
    expect(replica.view.fields).toMatchObject(fields);
    expect(replica.derived.overview).toMatchObject({ owed: snapshot.owed, held: snapshot.held, score: snapshot.score });
  }

  let [listed, changed] = [0, 0];
  for (const [entryId, { phone, shown }] of made) {
    const stored = logged.get(entryId);
    const listings = phone.replica.outbox.filter(({ command, problem }) => command.id === entryId && problem);
    expect(listings.length + Boolean(stored), shown.action).toBe(1);
    listed += listings.length;
    if (!stored || isCorrection(stored)) continue;
    for (const { name, face } of shown.rolls)
      expect(stored.rolls.find((roll) => roll.name === name)?.face ?? face).toBe(face);
    if (stored.status === shown.status && !verdictChanged(shown, stored)) continue;
    changed++;
    expect(phone.replica.notices.map((notice) => notice.id)).toContain(entryId);
  }

  const faults = {};
  for (const { network } of phones)
    for (const [name, count] of Object.entries(network.faults)) faults[name] = (faults[name] ?? 0) + count;
  const held = log.filter(({ status }) => status === "held").length;
  expect(faults.requestsLost + faults.repliesLost).toBeGreaterThan(0);
  expect(log.length - held).toBeGreaterThan(COMMANDS / 4);
  const seconds = Math.round((performance.now() - started) / 1000);
  const counts = {
    commands: made.size,
    applied: log.length - held,
    held,
    listed,
    changed,
    kills,
    reloads,
    lateTurns,
    seconds,
  };
  if (process.env.SIMULATION_REPORT)
    writeFileSync(process.env.SIMULATION_REPORT, JSON.stringify({ ...counts, ...faults }));
});
