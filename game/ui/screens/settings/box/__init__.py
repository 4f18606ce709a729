"""Setting up and testing a timer box."""
