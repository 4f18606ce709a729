"""Who reads the cards that open and end a game."""

from dataclasses import replace
from typing import Any

from game.match.match import Match
from game.ui.app.app import App
from game.ui.toolkit import Viewer


def viewers_of(app: App, match: Match[Any]) -> list[Viewer]:
    """At a table, each person, also one who has conceded. A viewer's `player` counts through `seats_and_company`.

    Players who all share a side and a language are one viewer, as on a couch.
    """
    people = [
        Viewer(seat.side, seat.half, seat.language, seat.device, player=player)
        for player, seat in enumerate(match.seats_and_company)
        if seat.human or seat.conceded
    ]
    if not (app.preferences.table and people):
        return [replace(app.viewer, player=None)]
    apart = match.extras.company or len({(each.side, each.language) for each in people}) > 1
    return people if apart else people[:1]
