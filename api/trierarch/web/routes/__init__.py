"""The views. Each parses, makes one call and answers."""
