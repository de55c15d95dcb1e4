"""On Windows, output that is piped or redirected is in a code page such as cp1252, which has no Greek."""

import re

import segno
from trierarch.cli import trierarch

from tests.fleets import setup
from tests.live.operating import run

ESCAPED = r"Café \u039d\u03af\u03ba\u03b7"


def test_every_command_prints_what_cp1252_lacks_as_escapes(start_server, battle_on, tmp_path):
    folder = tmp_path / "Café Νίκη"
    server = start_server("--https", "--data", folder, database=folder / "b.db", env={"PYTHONIOENCODING": "cp1252"})
    assert ESCAPED[5:] in server.output and "\x1b[7m" in server.output
    battle_on(start_server(), setup(name="Café Νίκη"))
    commands = [
        ["battles"],
        ["rejoin", "Café Νίκη"],
        ["backup", folder / "backup.db"],
        ["move", folder / "moved.db"],
        ["delete", "Café Νίκη", "--yes"],
        ["restore", folder / "backup.db", "--database", folder / "restored.db"],
    ]
    assert {"serve", *(name for name, *_ in commands)} == set(trierarch.commands)
    for command in commands:
        assert ESCAPED in run(*command, "--data", tmp_path, encoding="cp1252")


def test_a_qr_code_is_drawn_without_block_characters(server, battle_on):
    arguments = ["rejoin", battle_on(server).id, "--url", server.url, "--database", server.database]
    *drawing, _, link, _, _ = run(*arguments, encoding="cp1252").splitlines()
    dark = [
        [ink == "49" for ink, run_of_spaces in re.findall(r"\x1b\[(7|49)m( +)", row) for _ in run_of_spaces[::2]]
        for row in drawing
    ]
    assert dark == [list(map(bool, row)) for row in segno.make(link, micro=False).matrix_iter(border=2)]
