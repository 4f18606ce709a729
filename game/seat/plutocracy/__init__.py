"""A seat in Plutocracy."""
