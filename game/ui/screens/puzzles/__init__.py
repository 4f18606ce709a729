"""Choosing a puzzle, and playing it out against the best defence."""
