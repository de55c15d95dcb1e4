"""A battle as it happens, for the seats that follow it."""
