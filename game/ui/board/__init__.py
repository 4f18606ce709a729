"""The boards: each shows a position and plays beats, and knows nothing of who may move."""
