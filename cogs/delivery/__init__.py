"""Public posts, from the outbox to Discord."""
