"""A backup is often on a locked card, or a disk that the laptop can only read."""

import shutil

import pytest

from tests.fleets import mark, setup
from tests.live.operating import run
from tests.live.playing import do


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.own_server
@pytest.mark.parametrize("taken", [None, ["", "-wal"], ["", "-wal", "-shm"]], ids=["backup", "with-wal", "with-shm"])
def test_battles_are_listed_and_restored_from_a_read_only_folder(
    server, start_server, battle_on, connect, tmp_path, taken
):
    referee, card = battle_on(server, setup(name="Ecnomus")), tmp_path / "My Card #1"
    do(referee, mark())
    played, file = referee.snapshot(), card / "saturday.sqlite3"
    card.mkdir()
    if taken:  # The files that a dead laptop left, in which the battle has reached only the -wal.
        server.kill()
        for suffix in taken:
            shutil.copy(server.database + suffix, f"{file}{suffix}")
    else:
        run("backup", file, "--database", server.database)
    for path in card.iterdir():
        path.chmod(0o444)
    card.chmod(0o555)
    before, home = contents(card), tmp_path / "home.sqlite3"

    assert "Cannot open" in run("backup", card / "new", "--database", file, obeying_modes=True, fails=True)
    assert "Ecnomus" in run("battles", "--database", file, obeying_modes=True)
    assert "Restored 1 battle" in run("restore", file, "--database", home, obeying_modes=True)
    assert contents(card) == before
    assert connect(start_server(database=home)).battle(referee.id, referee.token).snapshot() == played


def test_a_file_that_is_no_backup_is_refused_by_its_own_name(tmp_path):
    letter = tmp_path / "letter.txt"
    letter.write_text("Dear Marcus,\n" * 100)
    assert f"Cannot open {letter}: file is not a database" in run("restore", letter, "--data", tmp_path, fails=True)
