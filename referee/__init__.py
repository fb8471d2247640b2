"""Runs tables: load, ask the engine, commit. Fires timers and computer seats."""
