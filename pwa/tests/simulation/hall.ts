// A server, a referee and nine players. Between their spells in touch, the phones have no signal at all.

import { onTestFinished } from "vitest";
import { fetchBattle } from "../../src/sync/download";
import { Network, seeded } from "../support/network";
import { Phone } from "../support/phone";
import { Server, until } from "../support/server";
import { Player, Referee } from "./people";
import { Table } from "./table";

const ROUNDS_A_TURN = 3;
const LEAST_SHIPS_A_SIDE = 10;

/** The game's ready-made battle, with its squadrons repeated until everyone has ships to lose. */
function setupFor({ ready_made }, least: number) {
  const sides = ready_made.sides.map((side) => {
    const size = side.squadrons.flatMap(({ ships }) => ships).reduce((sum, { count = 1 }) => sum + count, 0);
    return {
      ...side,
      squadrons: Array(Math.ceil(least / size))
        .fill(side.squadrons)
        .flat(),
    };
  });
  return { ...ready_made, sides, seed: 1 };
}

export class Hall {
  table = new Table();
  server = new Server();
  referee: Referee;
  players: Player[] = [];
  call: (path: string) => Promise<unknown>;
  private random;

  constructor(private options: { racing: boolean; patience: number }) {}

  static async open(rulebook, seed: number, options: Hall["options"]) {
    const hall = new Hall(options);
    const { server, table } = hall;
    hall.random = seeded(seed);
    await server.start();
    onTestFinished(() => hall.close());
    const setup = setupFor(rulebook, LEAST_SHIPS_A_SIDE * (options.racing ? 4 : 1));
    const { id, token, invites } = await server.api.json("battles", { body: setup });
    hall.call = (path) => server.api.json(`battles/${id}${path}`, { token });
    const sides = invites.filter(({ role, squadron }) => role === "player" && !squadron);
    const sit = async ({ code }, place: number) => {
      const phone = await new Phone(server, new Network(seeded(seed * 100 + place))).join(code, `Player ${place}`);
      await phone.drained();
      phone.link.sleep();
      phone.network.bad = true;
      return [phone, table, rulebook, seeded(seed * 1000 + place)] as const;
    };
    hall.referee = new Referee(
      ...(await sit(
        invites.find(({ role }) => role === "referee"),
        9,
      )),
    );
    for (let place = 0; place < 9; place++) {
      const invite = sides[place % 2];
      const player = new Player(...(await sit(invite, place)));
      player.isMine = ({ side, number }) => side === invite.side && number % (5 - (place % 2)) === place >> 1;
      hall.players.push(player);
    }
    return hall;
  }

  get people() {
    return [this.referee, ...this.players].filter(Boolean);
  }

  private get made() {
    return this.people.reduce((sum, { made }) => sum + made.size, 0);
  }

  async play(commands: number) {
    const { random, referee, table } = this;
    await referee.rollForTheTable();
    await this.connect([referee]);
    await this.connect(this.players);
    for (let round = 1; this.made < commands; round++) {
      for (const player of this.players) {
        await player.lookUp();
        if (player.replica.view.fields.turn < table.turn) table.count("behind");
        for (let moves = random.below(4); moves > 0; moves--) await player.play();
      }
      if (round % ROUNDS_A_TURN === 0) await referee.endTurn();
      for (let copies = random.below(5); copies > 0; copies--) await referee.play();
      const inTouch = this.shuffled(this.people).filter(() => random.chance(0.45));
      if (round % ROUNDS_A_TURN === 0 && !inTouch.includes(referee)) table.count("queuedEnds");
      const crashes = !table.tally.kills && this.made > commands / 2;
      await Promise.all([this.connect(inTouch), crashes && this.pullThePlug()]);
      for (const person of inTouch) if (random.chance(0.7)) await this.attend(person);
    }
  }

  /** Everyone sends all that they have. The referee goes first, with the ends of turns. */
  async reconnectAll() {
    await this.connect([this.referee]);
    await this.connect(this.players);
    for (const player of this.players) await player.comeBack();
    await this.connect(this.people.filter(({ replica }) => replica.unsent.length));
  }

  /** People answer what their phones put to them, and look no further, until that leads to nothing new. */
  async answerEverything() {
    for (let before = -1; this.made > before; ) {
      before = this.made;
      for (const person of [...this.players, this.referee]) {
        await this.connect([person]);
        await this.attend(person);
        if (person.replica.unsent.length) await this.connect([person]);
      }
    }
  }

  fromServer() {
    return fetchBattle(this.call);
  }

  counts({ snapshot, log }) {
    const counts = { ...this.table.tally, commands: this.made, deeds: this.table.deeds.length };
    Object.assign(counts, { entries: log.length, waiting: snapshot.held.length });
    counts.heldOnArrival = log.filter(({ status }) => status === "held").length;
    for (const { phone } of this.people) {
      for (const [name, count] of Object.entries(phone.network.faults)) counts[name] = (counts[name] ?? 0) + count;
    }
    return counts;
  }

  private async attend(person) {
    await person.readNotices();
    await (person === this.referee ? person.clearInbox() : person.comeBack());
  }

  private async connect(people) {
    if (this.options.racing) await Promise.all(people.map((person) => this.spellInTouch(person)));
    else for (const person of people) await this.spellInTouch(person);
  }

  /** Until the phone has sent what it can and has heard all that there is. */
  private async spellInTouch({ phone }) {
    if (this.random.chance(0.04)) {
      await phone.reload();
      this.table.count("reloads");
    }
    phone.link.wake();
    const isLevel = async () => {
      if (phone.replica.sendOrder.due.length) return false;
      const news = await this.call(`/log?after=${phone.replica.seq}&limit=1`).catch(() => null);
      return news?.entries.length === 0 && !phone.replica.sendOrder.due.length;
    };
    await until(isLevel, this.options.patience);
    phone.link.sleep();
    await phone.link.drain();
    if (phone.replica.sendOrder.early.length) this.table.count("ahead");
  }

  private async pullThePlug() {
    this.table.count("kills");
    await this.server.kill();
    await this.server.start();
  }

  private shuffled(people) {
    const left = [...people];
    return people.map(() => left.splice(this.random.below(left.length), 1)[0]);
  }

  private async close() {
    for (const { phone } of this.people) await phone.close();
    await this.server.remove();
  }
}
