"""Where everything lies on the career's map: a wide poster for the school, over a row of tall ones for the planets."""

from functools import lru_cache
from typing import Final, NamedTuple

from game.career.catalog import CHAPTERS, Chapter
from game.ui.toolkit import Box, Point
from sprites.theme import PAD, TARGET

NODE: Final = 60
_SCHOOL: Final = 0.39
"""Its share of the map's height."""
_BETWEEN: Final = 12
_STOPS: Final = 104
"""The height of a row of stops, with their stars."""
_LABEL: Final = 84


class ChapterPlace(NamedTuple):
    poster: Box
    label: Box


class CareerChart(NamedTuple):
    chapters: tuple[ChapterPlace, ...]
    nodes: dict[str, Point]


@lru_cache(maxsize=2)
def lay_out(area: Box) -> CareerChart:
    school, planets = area.cut_top(round(area.h * _SCHOOL), _BETWEEN)
    posters = planets.columns(len(CHAPTERS) - 1, _BETWEEN)
    labels = (poster.inset(4, 0).cut_bottom(_STOPS + 4)[1].cut_bottom(_LABEL)[0] for poster in posters)
    places = (
        ChapterPlace(school, Box(school.x + PAD, school.y + 2 * PAD, 250, _LABEL)),
        *map(ChapterPlace, posters, labels),
    )
    nodes = {
        key: at for chapter, place in zip(CHAPTERS, places, strict=True) for key, at in _stops(chapter, place.poster)
    }
    return CareerChart(places, nodes)


def _stops(chapter: Chapter, poster: Box) -> list[tuple[str, Point]]:
    """In a row along the poster's foot."""
    cells = poster.cut_bottom(_STOPS)[0].cut_top(TARGET)[0].columns(len(chapter.challenges), 0)
    return [(challenge.key, cell.centre) for challenge, cell in zip(chapter.challenges, cells, strict=True)]
