"""Strictly typed programs in TypeScript and Python compile, run, and stop compiling when they are made wrong.

Both ram a trireme that has one box left. She sinks on taking more damage than that, which is five faces in six.
"""

import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import get_args, get_type_hints

import pytest
from trierarch.client import Battle, Event, types

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples/typescript"
CONSUMER = Path(__file__).with_name("python_consumer.py")


def run(*command, folder):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=300)
    return done.returncode, done.stdout + done.stderr, done.stdout.splitlines()


def with_mistakes(source, mistakes):
    """The source with a line added for each mistake, and those lines' numbers."""
    start = source.count("\n") + 1
    return source + "\n".join(mistakes) + "\n", set(range(start, start + len(mistakes)))


@pytest.fixture(scope="module")
def example(tmp_path_factory):
    """A copy of the example, built. `make lint` installs its packages."""
    root = tmp_path_factory.mktemp("typescript")
    folder = root / EXAMPLE.relative_to(ROOT)
    shutil.copytree(EXAMPLE, folder, ignore=shutil.ignore_patterns("node_modules", "dist", "api.d.ts"))
    shutil.copy(ROOT / "openapi.yaml", root)
    (folder / "node_modules").symlink_to(EXAMPLE / "node_modules")
    if not (EXAMPLE / "node_modules").exists():
        subprocess.run(["npm", "ci", "--ignore-scripts"], cwd=EXAMPLE, check=True)
    status, output, _ = run("npm", "run", "build", folder=folder)
    assert status == 0, output
    return folder


ESCAPES = """
const ts = require("typescript");
const kinds = ["AsExpression", "TypeAssertionExpression", "NonNullExpression", "AnyKeyword"];
const text = require("fs").readFileSync(process.argv[1], "utf8");
const visit = (node) => {
  for (const kind of kinds) if (node.kind === ts.SyntaxKind[kind]) console.log(kind);
  ts.forEachChild(node, visit);
};
visit(ts.createSourceFile("source.ts", text, ts.ScriptTarget.Latest));
if (text.includes("@ts-")) console.log("Directive");
"""


def test_the_typescript_example_has_no_casts(tmp_path, example):
    def escapes(file):
        status, output, lines = run("node", "--input-type=commonjs", "-e", ESCAPES, file, folder=example)
        assert status == 0, output
        return lines

    (tmp_path / "cheating.ts").write_text("// @ts-ignore\nlet a: any = (b as C)!;")
    assert set(escapes(tmp_path / "cheating.ts")) == {"AnyKeyword", "AsExpression", "NonNullExpression", "Directive"}
    assert {file.name: escapes(file) for file in (EXAMPLE / "src").glob("*.ts") if file.name != "api.d.ts"} == {
        "main.ts": [],
        "trierarch.ts": [],
    }


def test_the_typescript_example_plays_on_a_real_server(example, server):
    status, output, lines = run("node", "dist/main.js", server.url, folder=example)
    assert status == 0, output
    assert lines == [
        "Owed: mwan.current",
        "Odds of sinking carthage-2: 0.83",
        "Following 4 entries for the referee",
        "Won by rome",
        "rome-1 sinks carthage-2",
        "Hulls: rome-1 4, rome-2 4, carthage-1 4, carthage-2 0",
    ]


def test_wrong_typescript_does_not_compile(example):
    given = """
    declare const anyBattle: Schemas["Snapshot"], entry: Entry, event: Schemas["StreamEvent"];
    declare const action: Schemas["LegalAction"];
    const sunk: boolean | undefined = entry.outcome?.sunk;
    if (anyBattle.ruleset === "mwan") anyBattle.ships.map((ship): number => ship.hull);
    if (anyBattle.ruleset === "all-at-sea") anyBattle.ships.map((ship): number => ship.batter);
    if (entry.command.type === "mwan.ram") send({ ...entry.command, target: entry.command.ship });
    api.POST("/api/v1/battles/{battle}/commands/batch", { params, body: { commands: [action.example] } });
    const answer = body(await api.POST("/api/v1/battles/{battle}/commands", { params, body: action.example }));
    answer.outcome?.sunk satisfies boolean | undefined;
    answer.changes.ships.map((change): number | undefined => change.after?.hull);
    answer.changes.battle.after.turn satisfies number | undefined;
    answer.command.id satisfies string | null | undefined;
    if (answer.command.type === "group") answer.command.commands.map(send);
    if (answer.command.type === "amend") send(answer.command.command);
    const past = await api.GET("/api/v1/battles/{battle}/turns/{turn}", { params: { path: { battle: "", turn: 1 } } });
    past.data?.ships.map((ship): number | undefined => ship.hull);
    odds.outcomes.map(({ outcome }): boolean | undefined => outcome.sunk);
    const file = body(await api.GET("/api/v1/battles/{battle}/export", { params }));
    api.POST("/api/v1/battles/import", { body: file });
    if (action.kind === "open") send({ ...action.example, ...Object.fromEntries(action.needs.map((key) => [key, 1])) });
    """
    mistakes = [
        "answer.outcome?.snuk;",
        'send({ type: "group", commands: [{ type: "mwan.ram", ship: "rome-1" }] });',
        'send({ type: "amend", entry_id: "a", command: { type: "mwan.rma" } });',
        "snapshot.ships.map((ship) => ship.hul);",
        "snapshot.ships.map((ship): string => ship.hull);",
        'if (anyBattle.ruleset === "black-ships") anyBattle.ships.map((ship): number => ship.hull);',
        "anyBattle.ships.map((ship): number => ship.hull);",
        'if (isEntryOf(entry, "mwan.ram")) entry.outcome.sunk;',
        'if (isEntryOf(entry, "mwan.ram") && entry.outcome) entry.outcome.snuk;',
        'if (isEntryOf(entry, "mwan.grapple") && entry.outcome) entry.outcome.swamped satisfies boolean;',
        'isEntryOf(entry, "mwan.rma");',
        "entry.changes.ships.map((change): string | undefined => change.after?.hull);",
        'send({ type: "mwan.ram", ship: "rome-1" });',
        'send({ type: "mwan.rma", ship: "rome-1", target: "carthage-1" });',
        'send({ type: "mwan.ram", ship: "rome-1", target: "carthage-1", dise: {} });',
        'if (action.kind === "targeted") send(action.command);',
        'if (action.kind === "open") send(action.command);',
        'if (event.event === "hello") event.data.reason;',
        'if (event.event === "score") event.data.result.winner;',
    ]
    source, wrong = with_mistakes((example / "src/main.ts").read_text() + given.rstrip(" "), mistakes)
    (example / "src/wrong.ts").write_text(source)
    _, output, _ = run("npx", "tsc", "--noEmit", folder=example)
    assert {int(line) for line in re.findall(r"^src/wrong\.ts\((\d+),", output, re.MULTILINE)} == wrong, output


def test_mypy_knows_the_clients_results_and_finds_each_mistake(tmp_path):
    mistakes = [
        'snapshot["ships"][0]["hul"]',
        'snapshot["wind"]',
        'battle.snapshot()["ships"][0]["hull"]',
        'battle.snapshot()["trun"]',
        'battle.command("note", text="")["sumary"]',
        'next(battle.log())["changes"]["ship"]',
        'odds["headlines"][0]["fraction"] + 1',
        'actions[0]["lable"]',
        'whole: Command = ram["command"]',
        'aimless: Command = {"type": "mwan.ram", "ship": "rome-1"}',
        '[each.data["reason"] for each in battle.follow() if each.name == "hello"]',
        'battle.report()["fate"]',
        '[outcome["sunk"] for outcome in [battle.command("mwan.grapple")["outcome"]] if outcome]',
        'grouped: Command = {"type": "group", "commands": [{"type": "mwan.ram", "ship": "rome-1"}]}',
    ]
    source, wrong = with_mistakes(CONSUMER.read_text(), mistakes)
    (tmp_path / "consumer.py").write_text(source)
    _, output, _ = run(sys.executable, "-m", "mypy", "--strict", "--disallow-any-expr", "consumer.py", folder=tmp_path)
    errors = re.findall(r"^(.+?):(\d+): error: (?!Expression .*Any)", output, re.MULTILINE)
    assert {(file, int(line)) for file, line in errors} == {("consumer.py", line) for line in wrong}, output
    assert {int(line) for line in re.findall(r"^consumer\.py:(\d+): error", output, re.MULTILINE)} == wrong, output


RELEASED_PROGRAM = """
from trierarch.client import Battle, Event, Json, Problem

def next_seq(event: Event) -> int:
    return int(event.data["seq"] + 1)

def shout(entry: Json) -> None:
    entry["summary"] = entry["summary"].upper()

def play(battle: Battle) -> list[Json]:
    shout(battle.command("mwan.ram", ship="rome-1", target="carthage-1"))
    print([next_seq(event) for event in battle.follow()])
    return [battle.snapshot(), *battle.log(), *battle.invites()]

refusal: Json = Json(status=409, code="against-rules", detail="No.")
print(Problem(refusal), next_seq(Event("heartbeat", {"seq": 1})))
"""


def test_a_program_annotated_with_the_first_releases_names_still_checks_and_runs(tmp_path):
    (tmp_path / "released.py").write_text(RELEASED_PROGRAM)
    status, output, _ = run(sys.executable, "-m", "mypy", "--strict", "released.py", folder=tmp_path)
    assert status == 0, output
    assert run(sys.executable, "released.py", folder=tmp_path)[2] == ["against-rules: No. 2"]
    assert get_type_hints(Battle.export) == {"return": types.Archive}


def test_an_event_is_an_instance_of_the_type_for_its_name_alone():
    kinds = get_args(types.StreamEvent)
    for name, kind in (("entry", types.EntryEvent), ("presence", types.PresenceEvent), ("weather", types.OtherEvent)):
        assert [each for each in kinds if isinstance(Event(name, {}), each)] == [kind]
    assert not isinstance("entry", kinds)


def test_the_python_consumer_plays_on_a_real_server(server, tmp_path):
    status, output, lines = run(sys.executable, CONSUMER, server.url, folder=tmp_path)
    assert status == 0, output
    assert lines == [
        "Owed: mwan.current",
        "Odds of sinking carthage-2: 5/6",
        "Again: already-acted",
        "Won by rome",
        "rome-1 sinks carthage-2",
        "Hulls: 4 4 4 0",
        "At the start: 4 4 4 4",
        "Lost: carthage-2",
    ]
