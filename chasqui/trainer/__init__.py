"""Teaches the computer players by self-play, on quick copies of the rules in C. Playing needs none of it."""
