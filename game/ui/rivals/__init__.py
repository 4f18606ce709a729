"""The rivals on screen: what they say, and where."""
