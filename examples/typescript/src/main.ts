// Plays the start of a battle, and then reads it back from the stream: `npm start -- http://127.0.0.1:8000`.
import { body, connect, type Entry, follow, isEntryOf, type Schemas } from "./trierarch.js";

const server = process.argv[2] ?? "http://127.0.0.1:8000";
const squadrons = [{ ships: [{ count: 2, type: "trireme" }] }];
const sides = ["rome", "carthage"].map((id) => ({ id, squadrons }));
const made = body(await connect(server).POST("/api/v1/battles", { body: { ruleset: "mwan", sides } }));
const api = connect(server, made.token);
const params = { path: { battle: made.id } };

async function send(command: Schemas["Command"]): Promise<Entry> {
  return body(await api.POST("/api/v1/battles/{battle}/commands", { params, body: command }));
}

// A snapshot narrows by its rule set.
const snapshot = body(await api.GET("/api/v1/battles/{battle}", { params }));
if (snapshot.ruleset !== "mwan") throw new Error(`This is a battle of ${snapshot.ruleset}.`);
const hulls = new Map<string, number>(snapshot.ships.map((ship) => [ship.id, ship.hull]));

// What is owed is a command.
const owed = snapshot.owed.find((each) => each.command);
if (owed?.command) console.log(`Owed: ${(await send(owed.command)).command.type}`);

async function actionsOf(ship: string): Promise<Schemas["LegalAction"][]> {
  return body(await api.GET("/api/v1/battles/{battle}/actions", { params: { ...params, query: { ship } } })).actions;
}

// So is a listed action, once it has what its kind says that it lacks.
function commandFor(action: Schemas["LegalAction"], target: string): Schemas["Command"] {
  if (action.kind === "ready") return action.command;
  if (action.kind === "targeted" && action.targets.includes(target)) return { ...action.command, target };
  return action.example;
}

const ram = (await actionsOf("rome-1")).find((action) => action.command.type === "mwan.ram");
if (ram?.kind !== "targeted") throw new Error("Rome 1 cannot ram.");
await send({ type: "adjust", ship: "carthage-2", set: { hull: 1 } });

const { cases } = body(
  await api.POST("/api/v1/battles/{battle}/commands/odds/by-target", { params, body: { command: ram.command } }),
);
const sinking = ({ outcomes }: Schemas["TargetCase"] | Schemas["BattleOdds"]) =>
  outcomes.reduce((sum, { outcome, probability }) => sum + (outcome.sunk ? probability : 0), 0);
const [target] = cases.toSorted((one, other) => sinking(other) - sinking(one)).flatMap((each) => each.targets);
if (!target) throw new Error("There is nobody to ram.");

const command = commandFor(ram, target);
const odds = body(await api.POST("/api/v1/battles/{battle}/commands/odds", { params, body: command }));
console.log(`Odds of sinking ${target}: ${sinking(odds).toFixed(2)}`);
await send({ ...command, dice: { damage: 6, swamp: 6 } });
await send({ type: "end-battle" });

function show(entry: Entry): void {
  if (isEntryOf(entry, "mwan.ram") && entry.outcome) {
    const sunk: boolean = entry.outcome.sunk;
    console.log(`${entry.command.ship} ${sunk ? "sinks" : "holes"} ${entry.command.target}`);
  }
  for (const { id, after } of entry.changes.ships) {
    if (after?.hull !== undefined) hulls.set(id, after.hull);
  }
}

events: for await (const { event, data } of follow(api, made.id, snapshot.seq)) {
  switch (event) {
    case "hello":
      console.log(`Following ${data.seq} entries for the ${data.seat.role}`);
      break;
    case "entry":
      show(data);
      if (data.changes.battle.after.ended) break events;
      break;
    case "score":
      if (data.result) console.log(`Won by ${data.result.winner}`);
      break;
    case "presence":
    case "presence-changes":
      console.error(`Present: ${data.seats.filter((seat) => seat.present).map((seat) => seat.name)}`);
      break;
    case "bids":
      console.error(`${data.bids.filter((bid) => bid.placed).length} bids for turn ${data.turn}`);
      break;
    case "heartbeat":
      console.error(`Quiet since entry ${data.seq}`);
      break;
    case "closed":
      throw new Error(`The stream was closed: ${data.reason}`);
    default:
      // The compiler checks that only events newer than the document are left.
      event satisfies "OtherEvent";
  }
}
console.log(`Hulls: ${[...hulls].map(([id, hull]) => `${id} ${hull}`).join(", ")}`);
