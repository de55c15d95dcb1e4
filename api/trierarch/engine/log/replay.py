"""Rewinds a stretch of the log, and runs again only the entries that would now come out differently."""

from __future__ import annotations

from ..battle.battle import Battle
from ..battle.state import ALWAYS_READ, Layer
from ..dice import digest
from ..fields import LAST_SEED
from ..problems import AlreadyActed, Problem
from ..values import Json
from .attempt import Run, held_result, nothing_done
from .history import LIVE, SpentIds, in_order, place_of
from .plans import Plans, is_correction

_RESULT = tuple(nothing_done(""))


class Replay:
    """`stretch` pairs each entry with its standing, newest first. `correction` is the entry being made."""

    def __init__(
        self, battle: Battle, stretch: list[tuple[Json, Json]], correction: Json, spent: SpentIds, fresh_seed: int
    ) -> None:
        self.battle = battle
        self.correction = correction
        self.spent = spent
        self.fresh_seed = fresh_seed
        self.plans = Plans([correction] + [entry for entry, _ in stretch])
        self.revisions: list[Json] = []
        self.refusals: dict[str, Problem] = {}
        self._actors: dict[str, str] = {}
        self._old, self._new = Layer(battle), Layer(battle)
        self._ships: set[str] = set()
        self._fields: set[str] = set()
        """With `_ships`: what differs between the old course of the battle and the new, at this point."""

        ordinary = []
        for entry, standing in stretch:
            if is_correction(entry):
                self._restate(entry, standing)
            else:
                ordinary.append((entry, standing))
        for standing in reversed(in_order({place_of(standing): standing for _, standing in ordinary})):
            self._old.apply(standing["changes"], "before")
        self._new.ships, self._new.fields = dict(self._old.ships), dict(self._old.fields)
        self._play_forward(ordinary)
        self.revisions = in_order({revision["seq"]: revision for revision in self.revisions})
        self.changes = self._new.changes()

    def _restate(self, entry: Json, standing: Json) -> None:
        """A correction does nothing in its own place, so only its status can change."""
        status = (
            "voided" if entry["id"] in self.plans.voids else "applied" if entry["id"] in self.plans.live else "held"
        )
        if status != standing["status"]:
            result = nothing_done(entry["action"], entry["summary"] if status == entry["status"] else "")
            result["problem"] = entry["problem"] if status == "held" else None
            self._revise(entry, result | {"status": status, "command": entry["command"]})

    def _play_forward(self, ordinary: list[tuple[Json, Json]]) -> None:
        old_course = {place_of(standing): standing for _, standing in ordinary}
        new_course = {self.plans.place(entry): (entry, standing) for entry, standing in ordinary}
        for place in in_order({place: place for place in list(old_course) + list(new_course)}):
            was = old_course.get(place)
            now = self._settle(new_course[place][0], new_course[place][1], place) if place in new_course else None
            if was:
                self._old.apply(was["changes"])
            if now:
                self._new.apply(now["changes"])
                for act in now["acts"]:
                    self._actors[act] = now["id"]
            if was is not now or self._ships or self._fields:
                self._compare([standing["changes"] for standing in (was, now) if standing])

    def _compare(self, changes: list[Json]) -> None:
        for change in changes:
            for ship in change["ships"]:
                same = self._old.ship(ship["id"]) == self._new.ship(ship["id"])
                (self._ships.discard if same else self._ships.add)(ship["id"])
            for key in change["battle"]["after"]:
                same = self._old.fields[key] == self._new.fields[key]
                (self._fields.discard if same else self._fields.add)(key)

    def _disturbed(self, standing: Json) -> bool:
        reads = standing["reads"]
        return any(id in self._ships for id in reads["ships"]) or any(
            key in ALWAYS_READ or key in reads["battle"] for key in self._fields
        )

    def _settle(self, entry: Json, standing: Json, place: int) -> Json:
        """How an ordinary entry stands in the new course of the battle."""
        plan, holds = self.plans.key(entry), standing.get("holds", [])
        unmoved = plan == standing.get("plan", []) and place == place_of(standing)
        problem = entry["problem"] if not plan else None
        for hold in holds:
            if hold["plan"] == plan and hold["by"] in self.plans.live:
                problem = hold["problem"]

        status = "voided" if entry["id"] in self.plans.voids else "held" if problem else None
        if unmoved and (
            status == standing["status"] if status else standing["status"] in LIVE and not self._disturbed(standing)
        ):
            return standing

        command = self.plans.command(entry)
        if command["seed"] is None and command["missing_dice"] == "roll":
            command["seed"] = self._seed(entry, standing)
        if status == "voided":
            result = nothing_done(standing["action"], standing["summary"])
        elif problem:
            result = held_result(standing["action"], problem)
        else:
            result = self._run(entry, command)
            status = "held" if result["problem"] else "amended" if entry["id"] in self.plans.amends else "applied"
            if result["problem"]:
                holds = holds + [{"by": self.correction["id"], "plan": plan, "problem": result["problem"]}]
        if (
            unmoved
            and status == standing["status"]
            and all(result[key] == standing[key] for key in _RESULT if key != "seed")
        ):
            return standing
        facts = {
            "status": status,
            "command": command,
            "seed": command["seed"],
            "plan": plan,
            "place": place,
            "holds": holds,
        }
        return self._revise(entry, result | facts)

    def _seed(self, entry: Json, standing: Json) -> int:
        """For an entry that needed no seed at first. Once it has one, it keeps it."""
        if standing["seed"] is not None:
            return int(standing["seed"])
        return digest(f"{self.fresh_seed}:{entry['id']}") & LAST_SEED

    def _run(self, entry: Json, command: dict[str, Json]) -> dict[str, Json]:
        rulebook = self.battle.rulebook
        try:
            _, request = rulebook.read_command(command)
        except Problem as problem:  # A limit may have been lowered since it was entered.
            return held_result(entry["action"], problem.body())
        run = Run(rulebook, self._new, request, self.fresh_seed, lambda id: self.spent.by_another(id, entry["id"]))
        if run.problem is None:
            return run.result
        if isinstance(run.problem, AlreadyActed):
            run.problem.extras["entry_id"] = self._actors.get(run.problem.act)
        self.refusals[entry["id"]] = run.problem
        return run.held(run.problem)

    def _revise(self, entry: Json, result: dict[str, Json]) -> Json:
        revision = {key: entry[key] for key in ("seq", "id", "turn", "by")} | result
        self.revisions.append(revision)
        return revision
