"""Checks an exported log: the form of each entry, and how the entries refer to each other."""

from __future__ import annotations

from typing import cast

from ..battle.commands import CORRECTIONS, PartResult
from ..battle.validation import checked
from ..log.history import place_of, stored
from ..log.plans import is_correction
from ..problems import invalid
from ..records import CommandBody, Entry, Revision
from ..resolution.rulebook import Rulebook
from ..schema.forms import FormCheck
from ..schema.shapes import field_named, read
from ..values import Json, Values, by_name, without


def check_entries(rulebook: Rulebook, entries: list[Entry]) -> None:
    id_shape = field_named(rulebook.page["keys"]["command"], "id")
    form = FormCheck(rulebook.page["records"])
    ids: set[str] = set()
    for index, given in enumerate(entries):
        pointer = f"/entries/{index}"
        form.check("Entry", given, pointer)
        entry = stored(given)
        read(id_shape, entry["id"], pointer + "/id")
        if entry["seq"] != index + 1:
            raise invalid(pointer + "/seq", f"Entries count from 1 with no gaps, so this one should be {index + 1}.")
        if entry["id"] in ids:
            raise invalid(pointer + "/id", "An earlier entry has this id.")
        if entry["status"] not in ("applied", "held") or "place" in entry:
            raise invalid(pointer + "/status", "An entry is stored as applied or held, in its own place.")
        _check_revision(rulebook, entry, pointer)
        if is_correction(entry) and entry["status"] != "held" and entry["command"]["entry_id"] not in ids:
            raise invalid(pointer + "/command/entry_id", "No earlier entry has this id.")
        _check_revisions(rulebook, entries, entry, pointer)
        ids.add(entry["id"])


def _check_revision(rulebook: Rulebook, revision: Revision, pointer: str) -> None:
    checked(rulebook, _without_dice(revision["command"]), pointer + "/command")
    for face in (revision["command"].get("dice") or {}).values():
        if type(face) is not int or not 1 <= face <= 6:
            raise invalid(pointer + "/command/dice", "Give each die's face, from 1 to 6.")
    if (revision["status"] == "held") != (revision["problem"] is not None):
        raise invalid(pointer + "/problem", "An entry has a problem if it is held, and only then.")
    if revision["command"]["type"] == "group" and revision["outcome"] is not None:
        results = revision["outcome"].get("results")
        if type(results) is not list or not all(_is_result(result) for result in results):
            raise invalid(pointer + "/outcome/results", "Give each command's result, with its outcome.")
    for change in revision["changes"]["ships"]:
        if (change["before"] is None and change["after"] is None) or "\0" in change["id"]:
            raise invalid(pointer + "/changes/ships", "Give a ship's id, and its fields before or after.")


def _is_result(result: Json) -> bool:
    return type(result) is dict and type(cast("PartResult", result).get("outcome")) is dict


def _without_dice(command: CommandBody) -> Values:
    """An amended command keeps the dice of the one that it replaced, which it may never roll."""
    return without(command, ("dice",)) if type(command.get("dice")) is dict else by_name(command)


def _check_revisions(rulebook: Rulebook, entries: list[Entry], entry: Entry, pointer: str) -> None:
    if entry.get("revisions") and not is_correction(entry):
        raise invalid(pointer + "/revisions", "Only a correction revises other entries.")
    if "revisions_left_out" in entry:
        raise invalid(pointer + "/revisions_left_out", "A file has every revision. Export the battle from its server.")
    seqs = [revision["seq"] for revision in entry.get("revisions", ())]
    if any(one >= other for one, other in zip(seqs, seqs[1:])):
        raise invalid(pointer + "/revisions", "Give each entry once, oldest first.")
    for index, revision in enumerate(entry.get("revisions", ())):
        place = f"{pointer}/revisions/{index}"
        if not 0 < revision["seq"] < entry["seq"] or entries[revision["seq"] - 1]["id"] != revision["id"]:
            raise invalid(place + "/seq", "Give the seq and id of an earlier entry.")
        if not revision["seq"] <= place_of(revision) <= entry["seq"]:
            raise invalid(place + "/place", "An entry takes effect in its own place, or where it was released.")
        _check_revision(rulebook, revision, place)
        if (revision["command"]["type"] in CORRECTIONS) != is_correction(entries[revision["seq"] - 1]):
            raise invalid(place + "/command", "A correction and an ordinary entry cannot become each other.")
