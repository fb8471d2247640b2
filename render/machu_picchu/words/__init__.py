"""The Princes of Machu Picchu in words."""
