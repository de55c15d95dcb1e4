"""A battle's log: making entries, correcting them, and reading them back."""
