"""The Princes of Machu Picchu, by Mac Gerdts."""
