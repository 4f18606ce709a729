"""The review of a finished game: one screen, with an analyst and a board for each of the three."""
