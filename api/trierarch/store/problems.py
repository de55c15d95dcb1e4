"""The refusals that only a server can give. The rest are the engine's."""

from trierarch.engine.problems import Conflict, NotFound, Problem


class Unauthorized(Problem):
    status, code = 401, "unauthorized"


class WrongMethod(Problem):
    status, code = 405, "method-not-allowed"


class OutOfStep(Conflict):
    code = "out-of-step"


class RulesetMissing(Conflict):
    code = "ruleset-missing"

    def __init__(self, ruleset: str) -> None:
        super().__init__(
            f"This battle is played by the rule set “{ruleset}”, which this server does not have. Nothing is lost: "
            f"once its host installs the package that provides “{ruleset}” and restarts it, the battle plays on.",
            ruleset=ruleset,
        )


class WrongMediaType(Problem):
    status, code = 415, "unsupported-media-type"


class TooMany(Problem):
    status, code = 429, "too-many"


class Internal(Problem):
    status, code = 500, "internal"

    def __init__(self) -> None:
        super().__init__("Something went wrong in the server. Its log has the details.")


class Unavailable(Problem):
    status, code = 503, "unavailable"


def no_such_battle() -> Problem:
    return NotFound("This server has no such battle. It may have been deleted.")
