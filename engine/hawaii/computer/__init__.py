"""Computer players. They see the board alone, and nothing in the rules depends on them."""
