"""Which moves are legal, how typed ones are read, and why others are illegal."""
