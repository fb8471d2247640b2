"""/league: a season of rounds that runs itself."""
