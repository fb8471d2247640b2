"""Edition files and records: what people store, and how it is read."""
