"""What one seat sees and may do, as plain data in its language, for all three games. Free of pygame."""
