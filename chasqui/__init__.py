"""The program as a command."""
