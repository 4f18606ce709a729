"""The career's map, and what a challenge adds to the screen of a game."""
