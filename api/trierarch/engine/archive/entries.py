"""Checks the form of an exported log. There may be 50,000 entries, so this is much lighter than `shapes`."""

from __future__ import annotations

from ..battle.commands import CORRECTIONS
from ..battle.validation import checked
from ..fields import LAST_SEED, LAST_TURN
from ..log.history import stored
from ..log.plans import is_correction
from ..problems import invalid
from ..resolution.rulebook import Rulebook
from ..schema.shapes import read
from ..values import Json, without

# A form is a type, a range of whole numbers, a tuple of the values allowed, a list of one form, or an object of
# forms. A key that ends in ? may be null, and one that ends in * may be missing. Keys that we do not know are kept.
_BY = {"seat?": str, "name": str, "role": ("referee", "player")}
_PROBLEM = {"status": int, "code": str, "detail": str}
_TURN = range(1, LAST_TURN + 1)
_STATUS = ("applied", "held", "voided", "amended")
_STANDING = {
    "seq": int,
    "id": str,
    "turn": _TURN,
    "by": _BY,
    "command": dict,
    "status": _STATUS,
    "action": str,
    "summary": str,
    "outcome?": dict,
    "rolls": [{"name": str, "label": str, "face": range(1, 7), "source": str}],
    "steps": [{"text": str, "rule": str, "origin": str}],
    "seed?": int,
    "forced": bool,
    "problem?": _PROBLEM,
    "changes": {"ships": [{"id": str, "before?": dict, "after?": dict}], "battle": {"before": dict, "after": dict}},
    "reads": {"ships": [str], "battle": [str]},
    "acts": [str],
    "plan*": [str],
    "place*": int,
    "holds*": [{"by": str, "plan": [str], "problem": _PROBLEM}],
}
_NOTICE = {"seq": int, "id": str, "by": _BY, "action": str, "status": _STATUS, "summary": str, "was": dict}
_ENTRY = _STANDING | {"at": str, "revised*": [_NOTICE], "revisions*": [_STANDING]}
_WORDS = {str: "text", int: "a whole number", bool: "true or false", dict: "an object", list: "a list"}


def check_entries(rulebook: Rulebook, entries: list[Json]) -> None:
    id_shape = next(field for field in rulebook.page["keys"]["command"]["fields"] if field["name"] == "id")
    ids: set[str] = set()
    for index, given in enumerate(entries):
        pointer = f"/entries/{index}"
        fault = _fault(_ENTRY, given)
        if fault:
            raise invalid(pointer + fault[0], fault[1])
        entry = stored(given)
        read(id_shape, entry["id"], pointer + "/id")
        if entry["seq"] != index + 1:
            raise invalid(pointer + "/seq", f"Entries count from 1 with no gaps, so this one should be {index + 1}.")
        if entry["id"] in ids:
            raise invalid(pointer + "/id", "An earlier entry has this id.")
        if entry["status"] not in ("applied", "held") or "place" in entry:
            raise invalid(pointer + "/status", "An entry is stored as applied or held, in its own place.")
        _check_standing(rulebook, entry, pointer)
        if is_correction(entry) and entry["status"] != "held" and entry["command"]["entry_id"] not in ids:
            raise invalid(pointer + "/command/entry_id", "No earlier entry has this id.")
        _check_revisions(rulebook, entries, entry, pointer)
        ids.add(entry["id"])


def _check_standing(rulebook: Rulebook, standing: Json, pointer: str) -> None:
    checked(rulebook, _without_dice(standing["command"]), pointer + "/command")
    for face in (standing["command"].get("dice") or {}).values():
        if type(face) is not int or not 1 <= face <= 6:
            raise invalid(pointer + "/command/dice", "Give each die's face, from 1 to 6.")
    if (standing["status"] == "held") != (standing["problem"] is not None):
        raise invalid(pointer + "/problem", "An entry has a problem if it is held, and only then.")
    if not 0 <= (standing["seed"] or 0) <= LAST_SEED:
        raise invalid(pointer + "/seed", f"Give a whole number from 0 to {LAST_SEED}.")
    for change in standing["changes"]["ships"]:
        if (change["before"] is None and change["after"] is None) or "\0" in change["id"]:
            raise invalid(pointer + "/changes/ships", "Give a ship's id, and its fields before or after.")


def _without_dice(command: Json) -> Json:
    """An amended command keeps the dice of the one that it replaced, which it may never roll."""
    return without(command, ("dice",)) if type(command.get("dice")) is dict else command


def _check_revisions(rulebook: Rulebook, entries: list[Json], entry: Json, pointer: str) -> None:
    if entry.get("revisions") and not is_correction(entry):
        raise invalid(pointer + "/revisions", "Only a correction revises other entries.")
    for index, revision in enumerate(entry.get("revisions", ())):
        place = f"{pointer}/revisions/{index}"
        if not 0 < revision["seq"] < entry["seq"] or entries[revision["seq"] - 1]["id"] != revision["id"]:
            raise invalid(place + "/seq", "Give the seq and id of an earlier entry.")
        if not revision["seq"] <= revision.get("place", revision["seq"]) <= entry["seq"]:
            raise invalid(place + "/place", "An entry takes effect in its own place, or where it was released.")
        _check_standing(rulebook, revision, place)
        if (revision["command"]["type"] in CORRECTIONS) != is_correction(entries[revision["seq"] - 1]):
            raise invalid(place + "/command", "A correction and an ordinary entry cannot become each other.")


def _fault(form: Json, value: Json) -> tuple[str, str] | None:
    """Where a value departs from a form, and how."""
    kind = type(form)
    if kind is tuple:
        return None if value in form else ("", "Choose one of: " + ", ".join(form) + ".")
    if kind is range:
        fits = type(value) is int and form.start <= value < form.stop
        return None if fits else ("", f"Give a whole number from {form.start} to {form.stop - 1}.")
    wanted = kind if kind in (list, dict) else form
    if type(value) is not wanted:
        return "", f"Give {_WORDS[wanted]}."
    if kind is list:
        for index, item in enumerate(value):
            fault = _fault(form[0], item)
            if fault:
                return f"/{index}{fault[0]}", fault[1]
    elif kind is dict:
        return _first_fault(form, value)
    return None


def _first_fault(form: Json, value: Json) -> tuple[str, str] | None:
    faults = []
    for marked, inner in form.items():
        key = marked.rstrip("?*")
        if key not in value:
            fault = None if marked[-1] == "*" else ("", "This is required.")
        elif type(value[key]) is inner or (value[key] is None and marked[-1] == "?"):
            continue
        else:
            fault = _fault(inner, value[key])
        if fault:
            faults.append(("/" + key + fault[0], fault[1]))
    return min(faults) if faults else None  # MicroPython's keys come in another order, and it must name the same fault.
