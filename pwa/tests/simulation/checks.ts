// The server's log against the table, and the phones against the server.

import { expect } from "vitest";
import { verdictChanged } from "../../src/sync/verdicts";
import { isCorrection, isLive, latestRevisions, viewOf } from "../../src/sync/view";
import { until } from "../support/server";
import type { Hall } from "./hall";

/** Each deed counts once, in its turn and with its dice, unless something about it is waiting on a person. */
export function checkDeeds({ table, people }: Hall, { snapshot, log }, { questionsAnswered }) {
  const latest = [...latestRevisions(log)].reverse();
  const notices = people.flatMap(({ replica }) => replica.notices.filter(({ kind }) => kind === "stands"));
  const awaited = [...snapshot.held.map(({ entry_id }) => entry_id), ...notices.map(({ id }) => id)];
  const waiting = new Set(awaited.map((id) => table.about.get(id)));
  expect(snapshot.turn).toBe(table.turn);
  for (const deed of table.deeds) {
    const entries = latest.filter(({ id }) => table.about.get(id) === deed);
    const story = entries.map(
      ({ seq, by, turn, status, command, problem }) =>
        `${seq} ${by.name}, turn ${turn}, ${status}: ${JSON.stringify(command)} ${problem?.detail ?? ""}`,
    );
    const told = `${JSON.stringify(deed.command)}, which ${deed.stands ? "stands" : "was undone"}:\n${story.join("\n")}\n`;
    const counted = entries.filter((entry) => deed.copies.includes(entry.id) && isLive(entry));
    const rightly = counted.filter(({ command }) => command.target === deed.command.target);
    if (questionsAnswered || !notices.length) expect(rightly.length, told).toBeLessThanOrEqual(1);
    if (waiting.has(deed)) continue;
    expect([counted.length, rightly.length], told).toEqual(deed.stands ? [1, 1] : [0, 0]);
    for (const { id, turn, command, rolls } of counted) {
      if (id === deed.copies[0]) expect(turn, told).toBe(deed.turn);
      expect(command.might ?? {}, told).toEqual(deed.command.might ?? {});
      for (const { name, face } of rolls) expect(face, `${name} of ${told}`).toBe(deed.faces[name]);
    }
  }
}

/** Every phone has the server's battle and nothing left to send, and was told wherever it had shown something else. */
export async function checkPhones({ people }: Hall, { snapshot, log }) {
  const logged = new Map(log.map((entry) => [entry.id, entry]));
  expect(logged.size).toBe(log.length);
  expect(log.filter(({ id }) => !people.some(({ made }) => made.has(id)))).toEqual([]);
  for (const { replica, made, told } of people) {
    await until(() => replica.seq === log.length);
    await replica.derive([]);
    const { engine, format, id: _, ...fields } = viewOf(snapshot).fields;
    expect(replica.outbox).toEqual([]);
    expect(replica.confirmed).toEqual(log);
    expect(replica.view.ships).toEqual(viewOf(snapshot).ships);
    expect(replica.view.fields).toMatchObject(fields);
    expect(replica.derived.overview).toMatchObject({ owed: snapshot.owed, held: snapshot.held, score: snapshot.score });
    for (const [id, shown] of made) {
      const stored = logged.get(id);
      // Only an undo or a release that someone else got ahead of may be missing.
      if (!stored) expect(["void", "release"]).toContain(shown.command.type);
      else if (!isCorrection(stored) && (stored.status !== shown.status || verdictChanged(shown, stored))) {
        expect(told, shown.action).toContain(id);
      }
    }
  }
}
