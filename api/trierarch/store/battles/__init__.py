"""Battles and their logs. Nothing here knows of tokens or streams."""
