"""/review: what the computer makes of a finished game."""
