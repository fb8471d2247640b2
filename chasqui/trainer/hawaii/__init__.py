"""Hawaii, for the trainer."""
