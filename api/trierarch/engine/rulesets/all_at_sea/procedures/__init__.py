"""The rules that need no battle."""
