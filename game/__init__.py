"""Plutocracy, Passengers and Micro Space Empire."""

__version__ = "1.1.0"
