"""Playing Micro Space Empire."""
