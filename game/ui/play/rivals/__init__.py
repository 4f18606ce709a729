"""The rivals’ remarks during a game."""
