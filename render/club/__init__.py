"""Pictures of a server's club: its table of ratings, a person's rating, and a league's podium."""
