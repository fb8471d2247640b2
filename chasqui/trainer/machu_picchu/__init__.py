"""The Princes of Machu Picchu, for the trainer."""
