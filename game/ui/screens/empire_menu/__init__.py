"""Choosing a game of Micro Space Empire."""
