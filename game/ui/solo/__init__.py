"""The screens of Passengers Solo."""
