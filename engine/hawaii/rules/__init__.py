"""What moves do, and how the game is scored."""
