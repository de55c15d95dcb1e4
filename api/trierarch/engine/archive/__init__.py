"""The exported file, and its checks."""

from .file import from_parts, read, write

__all__ = ["from_parts", "read", "write"]
