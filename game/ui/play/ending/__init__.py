"""The last screen of every game."""
