// A live scoreboard for one battle. After its "#", the page's address has `server`, and then either the spectators'
// `code`, or a `battle` and a `token`. Without them it asks.

/**
 * The parts of the API's records that this page reads.
 * @typedef {{ id: string, name: string }} Side
 * @typedef {{ winner: string | null, reason: string }} Result
 * @typedef {{ seq: number, turn: number, score: { sides: Record<string, number> }, result: Result | null }} Score
 * @typedef {{ turn: number, status: string, action: string, summary: string, command: { type: string } }} Revision
 * @typedef {Revision & { seq: number, id: string, revision?: Revision | null }} Entry
 */

const EVENTS_SHOWN = 6;
const ENTRIES_KEPT = 60;
const CORRECTIONS = ["void", "amend", "release"];

const given = new URLSearchParams(location.hash.slice(1));
const seat = { battle: given.get("battle"), token: given.get("token") };
/** @type {Side[]} Empty until the battle is loaded. */
let sides = [];
/** @type {Entry[]} The end of the log, oldest first. */
let entries = [];

// The page. Names and notes are players' own text, so they only ever go in as text.

const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} tag @param {...(string | Node)} children */
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** @param {Score} standing */
function showScore({ turn, score, result }) {
  const points = (/** @type {string} */ id) => String(score.sides[id]).replace("-", "−");
  const winner = sides.find(({ id }) => id === result?.winner);
  part("turn").textContent = result ? `Ended in turn ${turn}` : `Turn ${turn}`;
  part("sides").replaceChildren(...sides.flatMap(({ id, name }) => [element("dt", name), element("dd", points(id))]));
  part("result").textContent = result && `${winner ? `${winner.name} wins` : "A draw"}. ${result.reason}`;
  part("board").hidden = false;
  part("join").hidden = true;
}

function showEvents() {
  const lines = entries
    .map((entry) => entry.revision ?? entry)
    .filter(({ status, command }) => status !== "held" && !CORRECTIONS.includes(command.type))
    .slice(-EVENTS_SHOWN)
    .map(({ turn, status, action, summary }) => {
      const words = status === "voided" ? [element("s", action), " Undone."] : [element("b", action), ` — ${summary}`];
      return element("li", element("small", `Turn ${turn}`), ...words);
    });
  part("events").replaceChildren(...lines.reverse());
}

// The API

/** A refusal, with the `code` of its problem. */
class Problem extends Error {
  /** @param {{ code: string, detail: string }} body */
  constructor({ code, detail }) {
    super(detail);
    this.code = code;
  }
}

/** @param {string} path @param {{ body?: object, signal?: AbortSignal }} options */
async function call(path, { body, signal = AbortSignal.timeout(30_000) } = {}) {
  const response = await fetch(`${given.get("server")?.replace(/\/+$/, "")}/api/v1${path}`, {
    method: body ? "POST" : "GET",
    headers: body ? { "Content-Type": "application/json" } : { Authorization: `Bearer ${seat.token}` },
    body: body && JSON.stringify(body),
    signal,
  });
  if (response.ok) return response;
  const isProblem = response.headers.get("Content-Type") === "application/problem+json";
  throw isProblem ? new Problem(await response.json()) : new Error(`The server answered ${response.status}.`);
}

async function join() {
  const code = given.get("code");
  const { role } = await (await call("/join/preview", { body: { code } })).json();
  // Everyone can read a projector's address bar.
  if (role !== "spectator") throw new Problem({ code: "forbidden", detail: "That is not the spectators' code." });
  const { battle, token } = await (await call("/join", { body: { code, name: "Scoreboard" } })).json();
  Object.assign(seat, { battle, token });
}

/** The log up to an entry, as corrections have left it. @param {number} seq */
async function readLog(seq) {
  const page = await call(`/battles/${seat.battle}/log?before=${seq + 1}&limit=${ENTRIES_KEPT}&revisions=paged`);
  entries = (await page.json()).entries;
}

/** The snapshot is needed just once, for the names. */
async function load() {
  const snapshot = await (await call(`/battles/${seat.battle}`)).json();
  await readLog(snapshot.seq);
  sides = snapshot.sides;
  document.title = part("name").textContent = snapshot.name;
  showScore(snapshot);
  showEvents();
}

/** Server-Sent Events. `EventSource` cannot send a token. @param {Response} response */
async function* eventsOf(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const blocks = (unread + chunk.value).split("\n\n");
    unread = blocks.pop() ?? "";
    for (const block of blocks) {
      // Not "." or "$": JSON may hold characters that they take for the end of a line.
      const [, name, data] = /^event: ([^\n]*)\n(?:[^\n]*\n)*?data: ([^\n]*)/.exec(block) ?? [];
      if (data) yield { name, data: JSON.parse(data) };
    }
  }
}

/** Follows the stream from the last entry that the page has, until it breaks or falls silent. */
async function follow() {
  const last = entries.at(-1);
  const from = last ? `after=${last.seq}&after_id=${last.id}` : "after=0";
  const stream = new AbortController();
  let patience = 30_000;
  let silence = setTimeout(() => stream.abort(), patience);
  try {
    const path = `/battles/${seat.battle}/stream?${from}&presence=changes&revisions=paged`;
    for await (const { name, data } of eventsOf(await call(path, { signal: stream.signal }))) {
      if (name === "hello") {
        patience = data.heartbeat_seconds * 3000;
        part("link").textContent = "";
      } else if (name === "score") {
        showScore(data);
      } else if (name === "entry") {
        if (CORRECTIONS.includes(data.command.type)) await readLog(data.seq);
        else entries = [...entries, data].slice(-ENTRIES_KEPT);
        showEvents();
      }
      clearTimeout(silence);
      silence = setTimeout(() => stream.abort(), patience);
    }
  } finally {
    clearTimeout(silence);
    stream.abort();
  }
}

/** Keeps the board live. It returns only if the seat or the battle is gone, or never was. */
async function watch() {
  for (;;) {
    try {
      if (!seat.token) await join();
      if (!sides.length) await load();
      await follow();
      part("link").textContent = "Reconnecting…";
    } catch (error) {
      const problem = error instanceof Problem ? error : null;
      part("link").textContent = problem?.message ?? `Cannot reach ${given.get("server")}. Trying again…`;
      part("join").hidden = sides.length > 0;
      if (problem?.code === "out-of-step") sides = []; // A backup was restored, so load the battle again.
      if (["unauthorized", "forbidden", "not-found", "invalid"].includes(problem?.code ?? "")) return;
    }
    await new Promise((wake) => setTimeout(wake, 1000 + Math.random() * 2000));
  }
}

const form = /** @type {HTMLFormElement} */ (part("join"));
for (const input of form.querySelectorAll("input")) input.value = given.get(input.name) ?? input.value;
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const typed = [...form.querySelectorAll("input")].map(({ name, value }) => [name, value.trim()]);
  history.replaceState(null, "", `#${new URLSearchParams(typed)}`);
  location.reload();
});
addEventListener("hashchange", () => location.reload());

if (given.has("server") && (given.has("code") || (seat.battle && seat.token))) void watch();
else form.hidden = false;
