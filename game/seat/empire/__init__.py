"""The seat in Micro Space Empire."""
