"""Potatoes: a tiny game of our own, kept as the example to copy. It is not offered to players."""
