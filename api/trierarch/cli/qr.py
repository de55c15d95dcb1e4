"""QR codes in a terminal."""

import io
import sys

import segno


def qr_code(text: str) -> str:
    """In half blocks, or at twice the size in reversed spaces where the output's encoding has none."""
    has_blocks = b"?" not in "▀▄█".encode(sys.stdout.encoding, "replace")
    drawn = io.StringIO()
    segno.make(text, micro=False).terminal(drawn, border=2, compact=has_blocks)
    return drawn.getvalue()
