"""What the screens of all three games share."""
