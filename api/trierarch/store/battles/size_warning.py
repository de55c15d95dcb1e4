"""Tell a table before its battle grows too large for this server to import."""

from trierarch.limits import Limits, in_words

_STAGES = [
    (1, "is now more than"),
    (3 / 4, "has passed three quarters of"),
    # One correction can repeat nearly all of a log, and so a little more than double it.
    (2 / 5, "has passed two fifths of"),
]


def size_warning(was: int, now: int, limits: Limits) -> str | None:
    """What to say, if the battle's file has just passed one of the stages on its way to the limit."""
    most = limits.import_body
    for share, state in _STAGES:
        if was <= most * share < now:
            risk = "Correcting one of the first entries could double it. " if share < 1 else ""
            return (
                f"A saved copy of this battle {state} the {in_words(most)} that this server can open. {risk}"
                "Play can go on. To keep a longer battle, ask the host to back the server up, "
                "or to raise its limit on imports."
            )
    return None
