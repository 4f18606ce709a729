"""Plutocracy, Passengers and Micro Space Empire."""

__version__ = "1.0.0"
