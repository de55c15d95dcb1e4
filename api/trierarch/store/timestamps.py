"""Times as they are stored and served."""

import time


def timestamp(seconds: float | None = None) -> str:
    """Unix seconds, or else the present moment, in UTC."""
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(seconds))
