"""Invite codes, tokens and other things that must not be guessed."""

import hashlib
import secrets
import unicodedata

_CROCKFORD = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011")


def new_code(length: int) -> str:
    return "".join(secrets.choice(_CROCKFORD) for _ in range(length))


def read_code(typed: str) -> str:
    """A code as stored, whatever case, spaces, dashes or look-alikes it was typed with."""
    plain = unicodedata.normalize("NFKC", typed).upper().translate(_LOOK_ALIKES)
    return "".join(character for character in plain if character.isalnum())


def show_code(code: str) -> str:
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))


def new_token() -> str:
    return secrets.token_urlsafe(32)


def new_seed() -> int:
    return secrets.randbits(53)


def digest(secret: str | bytes) -> str:
    return hashlib.sha256(secret.encode() if isinstance(secret, str) else secret).hexdigest()
