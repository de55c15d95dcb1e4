"""The two kinds of database, and their tables."""
