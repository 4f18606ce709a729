"""Saying one thing to every side of a table, or to the one side of a couch."""

from game.ui.app.app import App
from game.ui.toolkit.geometry import Box, Place, Point


def sides(app: App) -> range:
    return range(4 if app.preferences.table else 1)


def at_edge(app: App, side: int, width: float, height: float, margin: float) -> Place:
    """In the middle of an edge, facing it."""
    whole = Place(app.stage.box, side)
    return whole.part(Box(whole.inside.centre[0] - width / 2, whole.inside.h - margin - height, width, height))


def nearest_side(app: App, point: Point) -> int:
    def distance(side: int) -> float:
        whole = Place(app.stage.box, side)
        return whole.inside.h - whole.from_stage(point)[1]

    return min(sides(app), key=distance)


def language_at(app: App, side: int) -> str:
    """That of somebody who plays there, or "" for the game's."""
    return next((viewer.language for viewer in app.viewers if viewer.side == side), "")
