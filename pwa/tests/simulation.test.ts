// Ten phones on bad Wi-Fi play each game, and the server's log is held against what happened at the table.
// The short run reconnects phones one at a time, so that its seed fixes the log. In the long run they race.
// SIMULATED_COMMANDS=10000 makes it the long run of `make bench`, and SIMULATION_SEED picks another seed.

import { writeFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { checkDeeds, checkPhones } from "./simulation/checks";
import { Hall } from "./simulation/hall";
import { catalogue } from "./support/phone";

const LONG_RUN = Number(process.env.SIMULATED_COMMANDS ?? 0);
const SEED = Number(process.env.SIMULATION_SEED ?? 1);
const COMMANDS_A_BATTLE = LONG_RUN ? 850 : 150;
const BATTLES = Math.ceil((LONG_RUN || 1) / catalogue.length / COMMANDS_A_BATTLE);
const PATIENCE = 240_000 + COMMANDS_A_BATTLE * 1000;

/** A run that met none of one of these would prove nothing about it. */
const MUST_HAPPEN = [
  ...["attacks", "might", "targetsAmended", "reread", "amendmentsUndone", "undos", "undosUndone"],
  ...["copiedInTurn", "copiedLater", "sameOnes", "behind", "ahead", "tooEarly", "queuedEnds"],
  ...["requestsLost", "repliesLost", "repeated", "kills", "reloads"],
];

const totals: Record<string, number> = {};
const battles = catalogue
  .flatMap((rulebook) => Array(BATTLES).fill(rulebook))
  .map((rulebook, place) => ({ game: rulebook.id, rulebook, seed: SEED * 100 + place }));

test.for(battles)("each action of $game counts once, seed $seed", { timeout: PATIENCE }, async ({ rulebook, seed }) => {
  const hall = await Hall.open(rulebook, seed, { racing: Boolean(LONG_RUN), patience: PATIENCE });
  await hall.play(COMMANDS_A_BATTLE);
  await hall.reconnectAll();
  checkDeeds(hall, await hall.fromServer(), { questionsAnswered: false });
  await hall.answerEverything();
  const battle = await hall.fromServer();
  checkDeeds(hall, battle, { questionsAnswered: true });
  await checkPhones(hall, battle);
  for (const [name, count] of Object.entries(hall.counts(battle))) totals[name] = (totals[name] ?? 0) + count;
});

test("the battles met every kind of trouble", () => {
  expect(MUST_HAPPEN.filter((name) => !totals[name])).toEqual([]);
  expect(totals.waiting).toBeLessThan(totals.deeds / 20);
});

afterAll(() => {
  const report = { ...totals, battles: battles.length };
  if (process.env.SIMULATION_REPORT) writeFileSync(process.env.SIMULATION_REPORT, JSON.stringify(report));
});
