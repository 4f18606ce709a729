"""The book of results: one SQLite database of people, and of what has happened. It holds facts, never totals."""
