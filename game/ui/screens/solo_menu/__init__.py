"""Choosing a game of Passengers Solo."""
