"""Machu Picchu's help in the builder."""
