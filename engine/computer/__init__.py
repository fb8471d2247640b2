"""What the computer players of all games share: a network, and ranking moves by it."""
