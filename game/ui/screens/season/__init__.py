"""Seasons: the points table, the games, and the champion's ceremony."""
