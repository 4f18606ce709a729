"""What is legal and what follows. No pygame, clock, files or randomness."""
