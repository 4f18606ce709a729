"""The study of a finished solo game. The autopilot is imported on first use, because its tables take a while."""

from game.opponents.decisions import Study
from game.rules.empire import Empire
from game.rules.moves import Move
from game.rules.solo import Solo


def study(start: Solo | Empire, moves: list[Move], effort: float = 1.0) -> Study:
    """With less `effort`, Passengers Solo guesses fewer futures."""
    if isinstance(start, Solo):
        from game.opponents.solo import review as solo

        return solo.study(start, moves, effort)
    from game.opponents.empire import review as empire

    return empire.study(start, moves)
