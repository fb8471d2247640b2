"""The Princes of Machu Picchu in words and pictures."""
