"""Times as people type them, and asking which they mean."""
