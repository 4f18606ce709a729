"""What lasts beyond one game: challenges and their goals, results, ratings, achievements and puzzles. No pygame."""
