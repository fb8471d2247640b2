"""Views of a game made into words and pictures."""
