"""Keep what this release stores, for every later one to open: `python -m tests.keep_release`.

It writes tests/data/released/<version>/: the OpenAPI document, a database with a battle of each rule set, and each
battle's export, snapshot and token. Run it once for each release, and never change an earlier release's files.
"""

import gzip
import json
import tempfile
from pathlib import Path

from trierarch import __version__
from trierarch.client import Client

from tests.engine.playing import BOOKS
from tests.engine.random_play import RandomPlayer
from tests.serving import Server

folder = Path(__file__).parent / "data/released" / __version__
folder.mkdir(parents=True, exist_ok=True)

with tempfile.TemporaryDirectory() as scratch, Server(scratch) as server, Client(server.url) as client:
    for book in BOOKS.values():
        playing = RandomPlayer(book, 1, corrections=True)
        referee = client.create_battle(**playing.body)
        referee.batch([command for command, entry in playing.play(150) if entry])
        code = referee.invites()[3]["code"]
        client.join(code, "Marcus").command("note", text="Νίκη’s 🐘")
        kept = {"token": referee.token, "code": code, "seats": referee.seats(), "snapshot": referee.snapshot()}
        for name, value in ((f"{book.id}.export", referee.export()), (f"{book.id}.served", kept)):
            (folder / f"{name}.json.gz").write_bytes(gzip.compress(json.dumps(value).encode(), mtime=0))
    document = client.session.get(f"{server.url}/openapi.json").content
    (folder / "openapi.json.gz").write_bytes(gzip.compress(document, mtime=0))
    server.stop()
    (folder / "database.gz").write_bytes(gzip.compress(Path(server.database).read_bytes(), mtime=0))
