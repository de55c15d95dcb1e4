"""Looking back over a battle."""

from flask import Response

from trierarch.engine.log.past import PastTurn
from trierarch.engine.log.report import Report
from trierarch.store.seats.callers import Caller
from trierarch.web.etags import IF_NONE_MATCH, NOT_MODIFIED, with_etag
from trierarch.web.host import host
from trierarch.web.routing import ANY_SEAT, Blueprint
from trierarch.web.schemas.records import schema_of

routes = Blueprint("reports", "What the log, as corrected, says about a battle. A late entry counts in its own turn.")


@routes.operation(
    "GET /battles/<battle>/report",
    roles=ANY_SEAT,
    answers={200: ("The report, with an ETag.", schema_of(Report)), 304: NOT_MODIFIED},
    parameters=[IF_NONE_MATCH],
)
def get_report(caller: Caller) -> Response:
    """Read the after-action report

    Before the end, it is the report of the battle so far.
    """
    return with_etag(caller.head, lambda: host().store.report(caller.battle, caller.head))


@routes.operation(
    "GET /battles/<battle>/turns/<int(min=0,max=2147483647):turn>",
    roles=ANY_SEAT,
    answers={200: ("The ships and the score, with an ETag.", schema_of(PastTurn)), 304: NOT_MODIFIED},
    parameters=[IF_NONE_MATCH],
    problems=[409],
)
def get_turn(caller: Caller, turn: int) -> Response:
    """See the battle at the end of a turn

    Turn 0 is the set-up, and the current turn is the battle as it stands. A later one is `turn-not-started`.
    """
    return with_etag(caller.head, lambda: host().store.past_turn(caller.battle, caller.head, turn))
