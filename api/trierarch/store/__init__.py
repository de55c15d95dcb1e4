"""Battles, their logs and their seats, in SQLite or PostgreSQL."""
