"""Potatoes, told and drawn."""
