"""Hawaii in words and pictures."""
