"""What a move is, which are legal, how typed ones are read, and why others are illegal."""
