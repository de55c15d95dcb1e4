// What a player might do with a ship, judging by what their own phone shows.

import { startsOf } from "../../src/engine/shapes";

/** Gives a command with no dice, and the other targets that a slip of the finger might have picked. */
export async function chooseMove(replica, rulebook, ship, random) {
  await replica.derive([ship.id]);
  const owed = replica.derived.overview.owed.filter((item) => item.command && item.ship === ship.id);
  const enemies = [...replica.view.ships.values()].filter(
    ({ side, status }) => side !== ship.side && status === "afloat",
  );
  const { actions = [], figures = {} } = replica.derived.cards[ship.id] ?? {};
  if (owed.length && random.chance(0.7)) return { command: filled(rulebook, random.pick(owed).command), others: [] };
  if (figures.company?.length && enemies.length && random.chance(0.4)) {
    return { command: await byModels(replica, ship, random.pick(enemies), random), others: [] };
  }
  const attacks = actions.filter(({ targets }) => targets);
  const action = random.pick(attacks.length && random.chance(0.7) ? attacks : actions);
  if (!action) return {};
  const targets = Array.isArray(action.targets) ? action.targets : action.targets ? enemies.map(({ id }) => id) : [];
  const target = random.pick(targets);
  const command = filled(rulebook, { ...action.command, ...(target && { target }) });
  return { command, others: targets.filter((other) => other !== target) };
}

function filled(rulebook, command) {
  const { fields } = rulebook.commands.find(({ id }) => id === command.type).inputs;
  return { ...startsOf(fields.filter(({ required }) => required)), ...command };
}

/** In All At Sea, a fight with whoever is in reach, or else a volley. */
async function byModels(replica, ship, enemy, random) {
  await replica.derive([enemy.id]);
  const { company, in_reach } = replica.derived.cards[ship.id].figures;
  const order = in_reach?.length ? "all-at-sea.fight" : "all-at-sea.shoot";
  const ours = random.pick(company.filter(({ orders }) => orders.includes(order)));
  const theirs = random.pick(in_reach?.length ? in_reach : replica.derived.cards[enemy.id].figures.company);
  if (!ours || !theirs) return undefined;
  const bands = { profile: ours.profile, at: ours.at, target_profile: theirs.profile, target_at: theirs.at };
  return { type: order, ship: ship.id, target: theirs.ship, ...bands };
}
