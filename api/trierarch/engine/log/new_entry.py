"""Turns a command into the entry that it makes. Nothing changes until the battle accepts that entry."""

from __future__ import annotations

from ..battle.battle import Battle
from ..battle.commands import CORRECTIONS
from ..battle.permissions import permit
from ..battle.validation import checked
from ..problems import AlreadyActed, IdReused, Problem
from ..values import Json, without
from .attempt import Run, held_result
from .corrections import correct
from .history import History, SpentIds, who_did


def enter(battle: Battle, history: History, command: Json, actor: Json, at: str, fresh_seed: int) -> tuple[Json, bool]:
    """The command's entry, and whether it is new. A command that was sent before gives its first entry.

    `at` is the time, and `fresh_seed` is random: it is used if the command brings no seed or no id of its own.
    """
    request = checked(battle.rulebook, command)
    earlier = history.find(request["id"]) if request["id"] else None
    if earlier:
        if _gist(earlier["command"]) != _gist(command):
            raise IdReused(f"Another command has the id {request['id']}. Give each command its own.")
        return earlier, False

    request["turn"] = request["turn"] or battle.fields["turn"]
    entry = {
        "seq": battle.seq + 1,
        "id": request["id"] or f"e{battle.seq + 1}-{fresh_seed:x}",
        "turn": request["turn"],
        "at": at,
        "by": {"seat": actor["seat"], "name": actor["name"], "role": actor["role"]},
        "command": without(command, ("id", "hold")),
    }
    try:
        permit(battle, history, actor, request)
        if request["type"] in CORRECTIONS:
            result = correct(battle, history, entry, request, fresh_seed)
        else:
            result = _run(battle, history, entry["id"], request, fresh_seed)
    except Problem as problem:
        if not (request["hold"] and problem.holdable):
            raise
        result = held_result(battle.rulebook.commands[request["type"]].title, problem.body())
    return entry | result | {"status": "held" if result["problem"] else "applied"}, True


def _gist(command: dict[str, Json]) -> dict[str, Json]:
    """What makes two commands the same one."""
    return {key: value for key, value in without(command, ("id", "hold", "force")).items() if value not in (None, {})}


def _run(battle: Battle, history: History, entry_id: str, request: dict[str, Json], fresh_seed: int) -> dict[str, Json]:
    spent = SpentIds(history)
    run = Run(battle.rulebook, battle, request, fresh_seed, lambda id: spent.by_another(id, entry_id))
    problem = run.problem
    if problem is None:
        return run.result
    if isinstance(problem, AlreadyActed):
        first = who_did(history, problem.act)
        if first:
            earlier = {key: first[key] for key in ("by", "action", "summary", "rolls")}
            problem.extras.update({"entry_id": first["id"], "earlier": earlier})
    if request["hold"] and problem.holdable:
        return run.held(problem)
    raise problem
