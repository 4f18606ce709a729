"""The board of Micro Space Empire."""
