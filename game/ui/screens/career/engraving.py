"""How the career's map looks: a travel poster for each world, and one line through a medallion for each stop."""

from collections.abc import Iterator
from itertools import pairwise
from math import sin
from typing import Final

from game.career import catalog
from game.career.catalog import CHALLENGES, CHAPTERS, Chapter, Stars
from game.career.challenge import STARS, Challenge
from game.text import _
from game.ui.components.challenge_cards import star
from game.ui.screens.career.chart import NODE, ChapterPlace, lay_out
from game.ui.toolkit import CENTRE, Box, Icon, Panel, Point, Word
from sprites import theme
from sprites.canvas import DrawCommand
from sprites.interior import Vignette
from sprites.marks import Disc, Gilded, Stud, Veil
from sprites.space import Glow
from sprites.text import DISPLAY, PLAIN

_SMALL_STAR: Final = 20
_DUSK: Final = 0.5
"""How much a chapter is dimmed while it is closed."""


def draw_ground(panel: Panel, stars: Stars) -> None:
    chart, ahead = lay_out(panel.area), catalog.up_next(stars)
    panel.plate(panel.area.inset(2), theme.SPACE, None, 0)
    for chapter, place in zip(CHAPTERS, chart.chapters, strict=True):
        _draw_poster(panel, chapter, place, stars)
    for (_before, start), (key, end) in pairwise(chart.nodes.items()):
        if start[1] == end[1]:
            travelled = stars.get(key) or CHALLENGES[key] is ahead
            panel.lines((start, end), theme.GOLD if travelled else theme.BRONZE, 5 if travelled else 2)


def _draw_poster(panel: Panel, chapter: Chapter, place: ChapterPlace, stars: Stars) -> None:
    closed = catalog.passes_missing(chapter, stars)
    panel.add(Vignette(f"ports/{chapter.world}-poster.jpg", place.poster.inset(1)))
    if closed:
        panel.add(Veil(place.poster, _DUSK))
    panel.plate(place.poster, None, theme.BRONZE if closed else theme.BRASS, 2)
    count, title = place.label.cut_bottom(36)
    panel.text(_(chapter.title), title, 36, theme.MUTED if closed else theme.IVORY, CENTRE, DISPLAY)
    earned, most = catalog.star_count(stars, chapter.challenges), STARS * len(chapter.challenges)
    tally = Icon("star", share=0.8), Word(f"{earned} / {most}", theme.GOLD if earned == most else theme.MUTED, PLAIN)
    panel.row([Icon("lock", theme.MUTED, share=0.8)] if closed else tally, count, align=CENTRE)


def draw_stop(panel: Panel, at: Point, challenge: Challenge, stars: Stars, closed: bool) -> None:
    """A medallion with the challenge's icon, over its stars. Closed, it is a cameo."""
    earned = stars.get(challenge.key, ())
    if closed:
        panel.add(Stud(at, NODE / 2 - 4, theme.PANEL, theme.BRONZE, 2), Gilded(challenge.icon, at, 30, theme.OLD_GOLD))
        return
    panel.add(Stud(at, NODE / 2, theme.CHOSEN if earned else theme.RAISED, theme.GOLD if earned else theme.BRASS))
    panel.icon(challenge.icon, at, NODE * 0.6)
    for number in range(STARS):
        star(panel, (at[0] + (number - 1) * _SMALL_STAR, at[1] + NODE / 2 + 20), _SMALL_STAR, number in earned)


def cursor(area: Box, selected: Challenge | None, seconds: float) -> Iterator[DrawCommand]:
    """The light beneath the stop that is selected, and a ring round it."""
    if selected:
        at = lay_out(area).nodes[selected.key]
        yield Glow(at, 3 * NODE, theme.GOLD)
        yield Disc(at, NODE / 2 + round(7 + sin(seconds * 4)), theme.IVORY, 3)
