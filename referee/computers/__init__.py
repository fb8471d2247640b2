"""Asking computer players for their moves."""
