"""A rule set made ready to use: resolving its procedures, and their exact odds."""
