"""What a seat is for."""

from typing import Final, get_args

from trierarch.engine.records import Role

REFEREE: Final = "referee"
PLAYER: Final = "player"
SPECTATOR: Final = "spectator"
ROLES: tuple[Role, ...] = get_args(Role)
