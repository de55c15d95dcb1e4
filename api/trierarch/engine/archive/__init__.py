"""The exported file, and its checks."""

from .file import read, write

__all__ = ["read", "write"]
