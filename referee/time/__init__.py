"""Whose time is running, and which time counts."""
