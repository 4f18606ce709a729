"""What a challenge adds to a game: its briefing, its goals and its stars."""
