"""The clock for people who play the cardboard game."""
