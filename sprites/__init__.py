"""How things look. Knows nothing of the rules."""
