"""The guided first game of Hawaii."""
