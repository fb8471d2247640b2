"""Measurements, each a ratio within one run. Run one with `python -m bench.NAME`."""
