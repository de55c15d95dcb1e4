"""Which squadrons a seat commands, as its row keeps that."""

from typing import NamedTuple

import orjson

from trierarch.store.db.models import to_text


class Squadrons(NamedTuple):
    now: list[str] | None
    """None for a whole side."""
    handed: list[str]
    """Those that have been handed to the seat, or from it."""

    @classmethod
    def read(cls, text: str) -> "Squadrons":
        stored = orjson.loads(text)
        return cls(**stored) if isinstance(stored, dict) else cls(stored, [])

    def as_text(self) -> str:
        return to_text(self._asdict() if self.handed else self.now)

    def former(self, invited_to: str | None) -> list[str]:
        """Those that it has commanded, or was invited to, and no longer does."""
        once = {*self.handed, invited_to} if invited_to else set(self.handed)
        return sorted(once.difference(self.now or ()))

    def was_given(self, squadron: str, invited_to: str | None) -> bool:
        """Whether it commands a squadron by a hand-over."""
        return squadron in (self.now or ()) and (squadron in self.handed or squadron != invited_to)

    def after_hand_over(self, squadron: str, *, is_heir: bool) -> "Squadrons":
        if self.now is None or not (is_heir or squadron in self.now):
            return self
        kept = [each for each in self.now if each != squadron]
        return Squadrons([*kept, squadron] if is_heir else kept, sorted({*self.handed, squadron}))
