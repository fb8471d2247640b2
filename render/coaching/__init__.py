"""Hints and reviews, in words and as a graph."""
