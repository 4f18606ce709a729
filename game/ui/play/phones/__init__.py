"""A game as phones and watchers meet it."""
