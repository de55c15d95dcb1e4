"""A whole battle as one file."""

import re
import unicodedata
from typing import cast

from flask import Response

from trierarch.engine import archive
from trierarch.engine.battle.battle import Battle
from trierarch.engine.problems import TooLarge
from trierarch.engine.records import Archive, Entry
from trierarch.store import codes
from trierarch.store.creation import store_battle
from trierarch.store.seats.callers import Caller
from trierarch.web.answers import answer, compressed
from trierarch.web.bodies import json_bytes, parse
from trierarch.web.host import Host, host, too_many
from trierarch.web.routing import ANY_SEAT, Blueprint
from trierarch.web.schemas.battles import ArchiveSchema, CreatedSchema, CreationHeaders

routes = Blueprint("files", "A phone and a server read and write the same file.")

_MARKS_FOR_EACH = {b",": 90, b"[{": 36}
"""Rather more than the values, and the lists and objects, in a usual ship or entry."""


def file_name(name: str, extension: str) -> str:
    """A Content-Disposition in which a battle's name can be nothing but a name."""
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    return f'attachment; filename="{"-".join(re.findall("[a-z0-9]+", letters.lower())) or "battle"}.{extension}"'


@routes.operation("GET /battles/<battle>/export", roles=ANY_SEAT, answers={200: ("The file.", ArchiveSchema)})
def export_battle(caller: Caller) -> Response:
    """Export the battle"""
    exported = host().store.export(caller.battle)
    response = compressed(answer(exported))
    response.headers["Content-Disposition"] = file_name(exported["battle"]["name"], "trierarch.json")
    return response


@routes.operation(
    "POST /battles/import",
    headers=CreationHeaders,
    engine_body=ArchiveSchema,
    answers={201: ("A new battle with the same log, and new codes.", CreatedSchema)},
    problems=[401, 409, 429, 503],
)
def import_battle(idempotency_key: str | None = None, create_key: str = "") -> Response:
    """Import a battle

    The file is checked against its own log. Entries keep their `seq` and ids, and no rule is run.
    """
    server = host()
    server.admit_new_battle(create_key)
    if not server.importing.acquire(blocking=False):
        raise too_many("Another battle is being imported. Try again in a moment.", 2)
    try:
        text = json_bytes(server.limits.import_body)
        battle, entries = server.options.aside(lambda: _read(server, text))
        # A phone that is sharing its battle may have played on before it asks again, so the log is left out.
        fingerprint = codes.digest(repr((battle.rulebook.id, battle.fields["name"])))
        return answer(store_battle(server.store, battle, entries, idempotency_key, fingerprint), 201)
    finally:
        server.importing.release()


def _read(server: Host, text: bytes) -> tuple[Battle, list[Entry]]:
    limits = server.limits
    # Parsed, a file of empty lists takes twenty times its size in memory.
    for marks, each in _MARKS_FOR_EACH.items():
        if sum(text.count(mark) for mark in marks) > each * (limits.entries + limits.ships) + 10_000:
            raise TooLarge("That file holds more than a battle can.")
    return archive.read(server.rulebooks, cast(Archive, parse(text, limits.nesting)), limits.entries)
