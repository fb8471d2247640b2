"""The guided first game of Machu Picchu."""
