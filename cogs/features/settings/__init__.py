"""/settings for a person, and /defaults for a server."""
