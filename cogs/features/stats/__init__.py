"""/stats: a server's ratings, and a person's record."""
