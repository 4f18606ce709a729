"""A seat in Passengers Solo."""
