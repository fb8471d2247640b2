"""Potatoes in pictures."""
