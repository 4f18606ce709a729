"""Playing Passengers Solo."""
