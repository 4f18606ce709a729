"""The study of a solo game. The autopilot is imported on first use, because its tables take a while."""

from collections.abc import Collection

from game.opponents.decisions import Study
from game.rules.empire import Empire
from game.rules.moves import Move
from game.rules.solo import Solo


def study(start: Solo | Empire, moves: list[Move], effort: float = 1.0, unchosen: Collection[int] = ()) -> Study:
    """With less `effort`, Passengers Solo guesses fewer futures.

    `unchosen` has the indexes of the moves that were made for the player. Their turns are not judged.
    """
    if isinstance(start, Solo):
        from game.opponents.solo import review as solo

        return solo.study(start, moves, effort, unchosen)
    from game.opponents.empire import review as empire

    return empire.study(start, moves, unchosen)
