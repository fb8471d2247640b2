"""/learn: a private, guided first game."""
