"""What the bot says, as data that knows nothing of how it is sent."""
