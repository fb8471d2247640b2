"""Hawaii in pictures."""
