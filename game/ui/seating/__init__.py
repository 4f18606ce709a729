"""Sitting down at a table: each person at their own edge, all at the same time."""
