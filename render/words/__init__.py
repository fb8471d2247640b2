"""Wording that no one game owns."""
