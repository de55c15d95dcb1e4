import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests
from trierarch.client import Problem

from tests.fleets import hulls, mark, note, ram, setup
from tests.live.operating import run
from tests.live.playing import do, join, problem_code
from tests.serving import free_port


def test_a_referee_who_lost_their_phone_gets_back_in_and_locks_it_out(start_server, database, battle_on, listen):
    server = start_server("--heartbeat", 0.2, database=database)
    lost = battle_on(server, setup(name="Ecnomus"))
    battle_on(server, setup(name="\x1b[2JMylae"))
    marcus, stream = join(lost, "side-rome"), listen(server, lost)
    listing = run("battles", "--database", database)
    assert re.search(rf"{lost.id} .* mwan +1 +0 +Ecnomus", listing) and "\x1b" not in listing
    shown = run("rejoin", "ecnomus", "--lock-out", "--url", server.url, "--database", database)
    found = lost.client.join(re.search(rf"{server.url}/#/join/(\S+)", shown)[1], "Referee")
    assert found.command("end-turn", turn=1)["seq"] == marcus.snapshot()["seq"] == 1
    assert problem_code(lost.snapshot) == "unauthorized"
    assert stream.wait_for("closed") == {"reason": "revoked"}
    run("delete", lost.id, "--yes", "--database", database)
    assert problem_code(found.snapshot) == "not-found"


def test_backup_and_restore_while_serving(start_server, database, battle_on, listen, tmp_path):
    server, file = start_server("--heartbeat", 0.2, database=database), tmp_path / "backup.sqlite3"
    referee, deleted = battle_on(server), battle_on(server)
    do(referee, ram())
    backed_up = referee.snapshot()
    assert "2 battles" in run("backup", file, "--database", database)
    assert "already exists" in run("backup", file, "--database", database, fails=True)
    following, newer = referee.follow(), battle_on(server)
    next(following)
    do(referee, mark(id="lost"))
    next(event for event in following if event.name == "entry")
    deleted.delete()

    assert "Left 1 battle" in run("restore", file, "--database", database)
    assert (deleted.snapshot()["seq"], referee.snapshot()["seq"]) == (0, 2)
    run("restore", file, "--replace", "--battle", referee.id, "--database", database)
    do(referee, mark("rome-2", id="instead"))
    assert hulls(referee.snapshot()) == hulls(backed_up) | {"rome-2": 5}
    assert newer.snapshot()["seq"] == 0
    with pytest.raises(Problem, match="out-of-step"):
        list(following)


def test_battles_move_to_postgres_with_their_seats_and_history(start_server, postgres, battle_on, connect):
    old = start_server()
    referee = battle_on(old)
    marcus = join(referee, "side-rome")
    do(marcus, ram(id="ram"))
    referee.batch([note()] * 500)
    referee.batch([{"id": "undo", "type": "void", "entry_id": "ram"}, ram(target="rome-2", hold=True)])
    run("move", postgres, "--database", old.database)
    moved = connect(start_server(database=postgres)).battle(referee.id, referee.token)
    assert (moved.export(), moved.invites(), moved.seats()) == (referee.export(), referee.invites(), referee.seats())
    assert (moved.snapshot(), list(moved.log(ship="rome-1"))) == (referee.snapshot(), list(referee.log(ship="rome-1")))
    assert do(moved.client.battle(marcus.id, marcus.token), mark())["seq"] == 504


def test_options_can_be_variables_and_the_log_holds_no_secret(start_server, battle_on, connect):
    server = start_server(
        env={"TRIERARCH_ACCESS_LOG": "1", "TRIERARCH_MAX_BODY": "1MB", "TRIERARCH_CREATE_KEY": "sesame"}
    )
    assert server.request("GET", "/server").json()["limits"]["body"] == 2**20
    referee = connect(server, create_key="sesame").create_battle(**setup())
    marcus = join(referee, "side-rome")
    requests.get(f"{server.api}/battles/{referee.id}?token={referee.token}")
    secrets = ["sesame", referee.token, marcus.token, *(invite["code"] for invite in referee.invites())]
    assert server.stop() == 0
    assert re.search(r"POST /api/v1/join 201 [\d.]+ ms", server.output)
    assert not [secret for secret in secrets if secret in server.output]
    assert not list(server.folder.glob("*-wal"))


@pytest.mark.own_server
def test_what_an_operator_gets_wrong_is_explained(server, tmp_path):
    letter, other = tmp_path / "letter.txt", tmp_path / "other.sqlite3"
    letter.write_text("Dear Marcus,\n" * 100)
    sqlite3.connect(other).executescript("CREATE TABLE recipes (name TEXT)")
    port = free_port()
    away = f"postgresql://marcus:hunter2@127.0.0.1:{port}/battles"
    for arguments, words in [
        (["serve", "--port", server.port], "Cannot listen"),
        (["serve", "--database", letter], "not a database"),
        (["serve", "--database", other], "some other program's"),
        (["serve", "--database", "mysql://127.0.0.1/battles"], "postgresql:// URL"),
        (["serve", "--database", away], f"Cannot open the PostgreSQL database battles on 127.0.0.1 port {port}"),
        (["serve", "--cert", letter], "--cert and --key together"),
        (["serve", "--cert", letter, "--key", letter], "not a PEM certificate"),
        (["serve", "--max-ships", "0"], "whole number from 1"),
        (["serve", "--trusted-proxy", "nginx"], "nginx"),
        (["rejoin", "Actium"], "No battle has that id or name"),
        (["restore", tmp_path / "missing"], "There is no database"),
        (["restore", server.database, "--replace"], "the same database"),
    ]:
        message = run(*arguments, "--data", tmp_path, fails=True)
        assert words in message and "hunter2" not in message
    assert letter.read_text() == "Dear Marcus,\n" * 100


def test_commands_that_meet_a_restore_wait_for_it(start_server, database, battle_on, tmp_path):
    referee, file = battle_on(start_server(database=database)), tmp_path / "backup.sqlite3"
    referee.batch([note()] * 500)
    run("backup", file, "--database", database)
    with ThreadPoolExecutor() as pool:
        restoring, seqs = pool.submit(run, "restore", file, "--replace", "--database", database), []
        while not restoring.done():
            seqs.append(do(referee, note())["seq"])
    seqs.append(do(referee, note())["seq"])
    assert seqs.count(501) == 2
    assert [entry["seq"] for entry in referee.log()] == list(range(1, seqs[-1] + 1))
