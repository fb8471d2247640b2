"""/night: an evening of live tables."""
