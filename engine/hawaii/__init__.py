"""Hawaii, by Greg Daigle."""
