"""Translation, the names of things, and sentences about the games. Free of pygame."""
