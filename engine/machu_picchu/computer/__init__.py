"""Computer players. They see a view alone, and nothing in the rules depends on them."""
