"""Potatoes in words."""
