"""Hawaii in words."""
