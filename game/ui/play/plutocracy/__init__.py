"""Playing Plutocracy."""
