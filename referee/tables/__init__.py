"""The rules of a table. Each changes a `Sitting`, which the referee then commits."""
