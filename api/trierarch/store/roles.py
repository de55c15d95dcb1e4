"""What a seat is for."""

REFEREE, PLAYER, SPECTATOR = ROLES = ("referee", "player", "spectator")
