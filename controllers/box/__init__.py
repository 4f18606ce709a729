"""The computer's side of the timer box."""
