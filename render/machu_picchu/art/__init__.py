"""The pictures of The Princes of Machu Picchu."""
