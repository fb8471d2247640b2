"""The rules: pure, synchronous and deterministic."""
