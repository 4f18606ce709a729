"""The demonstration, in which four computers play."""
