"""Choosing who plays, and entering a name."""
