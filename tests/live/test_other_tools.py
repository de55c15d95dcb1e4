"""Standard tools, given only openapi.yaml."""

import importlib
import os
import subprocess
import sys
from pathlib import Path

from tests.fleets import bidding_setup, command_points, hulls, ram, setup
from tests.live.playing import do, join, seat_id

DOCUMENT = Path(__file__).parents[2] / "openapi.yaml"
TOOLS = Path(sys.executable).parent


def run(tool, *arguments, folder):
    environment = os.environ | {"PATH": f"{TOOLS}{os.pathsep}{os.environ['PATH']}"}
    done = subprocess.run(
        [TOOLS / tool, *map(str, arguments)], cwd=folder, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, (done.stdout + done.stderr)[-12_000:]
    return done.stdout + done.stderr


def test_schemathesis_finds_no_fault_and_no_departure_from_the_document(start_server, battle_on, tmp_path):
    server = start_server("--max-failed-joins", 10**6, "--max-new-battles", 10**6)
    referee, bidding, doomed = battle_on(server), battle_on(server, bidding_setup()), battle_on(server)
    do(referee, ram())
    do(bidding, command_points("athens", 6))

    def seated(caller, **path):
        values = "".join(f', "path.{name}" = "{value}"' for name, value in path.items())
        parameters = f'parameters = {{ "path.battle" = "{caller.id}"{values} }}'
        return f'{parameters}\nheaders = {{ Authorization = "Bearer {caller.token}" }}'

    (tmp_path / "schemathesis.toml").write_text(
        f"""
        {seated(referee, ruleset="mwan", seat=seat_id(join(referee, "side-rome")))}
        # A body can fit its schema and still be refused, by the rules or for naming a ship that is not there.
        checks.positive_data_acceptance.enabled = false
        [[operations]]
        include-operation-id = ["place_bid", "get_bids"]
        {seated(bidding, side="athens")}
        [[operations]]
        include-operation-id = "delete_battle"
        {seated(doomed)}
        # Once it is deleted, a wrong token gets 404. test_roles.py tries them before.
        checks.ignored_auth.enabled = false
        [[operations]]
        include-operation-id = "send_batch"
        # A bad command is refused in its own result, and the batch is answered 200.
        checks.negative_data_rejection.enabled = false
        """
    )
    run(
        "schemathesis",
        *("run", DOCUMENT, "--url", server.url, "--seed", 1, "--no-color"),
        *(
            "--phases",
            os.environ.get("FUZZ_PHASES", "examples,fuzzing"),
            "--max-examples",
            os.environ.get("FUZZ_EXAMPLES", 6),
        ),
        *("--suppress-health-check", "all", "--generation-database", "none", "--request-timeout", 60),
        *("--exclude-operation-id", "follow_battle"),  # It never ends. test_stream.py has it.
        folder=tmp_path,
    )
    assert "Traceback" not in server.output


def test_a_generated_client_plays_a_turn(server, tmp_path, monkeypatch):
    (tmp_path / "config.yaml").write_text(
        "post_hooks: []\ncontent_type_overrides: {text/csv: application/octet-stream}\n"
    )
    options = ("--meta", "none", "--output-path", "generated", "--config", "config.yaml", "--fail-on-warning")
    run("openapi-python-client", "generate", "--path", DOCUMENT, *options, folder=tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    generated, models = importlib.import_module("generated"), importlib.import_module("generated.models")

    def call(operation, *path, client, **options):
        return importlib.import_module(f"generated.api.{operation}").sync(*path, client=client, **options)

    anyone = generated.Client(server.url)
    odds = call("mwan.odds_mwan_ram", client=anyone, body=models.MwanRamOddsRequest(hull=3))
    assert sum(each.probability for each in odds.outcomes if each.outcome.sunk) == 0.5
    made = call("battles.create_battle", client=anyone, body=models.MwanSetup.from_dict(setup()))
    seat = call("seats.join", client=anyone, body=models.Join(code=made.invites[2].code, name="Marcus"))
    referee, marcus = (generated.AuthenticatedClient(server.url, each.token) for each in (made, seat))

    def send(client, command):
        return call("battles.send_command", made.id, client=client, body=command)

    assert send(marcus, models.MwanRamCommand.from_dict(ram())).outcome["hull"] == 2
    end_turn = models.EndTurnCommand(type_=models.EndTurnCommandType.END_TURN, turn=1)
    assert (send(marcus, end_turn).code, send(referee, end_turn).seq) == ("forbidden", 2)
    snapshot = call("battles.get_battle", made.id, client=marcus)
    assert (snapshot.turn, hulls(snapshot.to_dict())["carthage-1"]) == (2, 2)
    assert [ship.hull for ship in models.MwanSnapshot.from_dict(snapshot.to_dict()).ships].count(2) == 1
    actions = call("advice.list_actions", made.id, client=marcus, ship="rome-2").actions
    assert "mwan.ram" in [action.example["type"] for action in actions]
