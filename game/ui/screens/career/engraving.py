"""How the career's map looks: a route engraved on ivory, with a medallion for each stop."""

from collections.abc import Iterator
from math import cos, dist, pi, sin, tau
from typing import Final

from game.career import catalog
from game.career.catalog import CHALLENGES, CHAPTERS, Chapter, Stars
from game.career.challenge import STARS, Challenge
from game.text import _
from game.ui.components.challenge_cards import star
from game.ui.screens.career.chart import NODE, ChapterPlace, lay_out
from game.ui.toolkit import CENTRE, Box, Icon, Panel, Point, Word
from game.ui.toolkit.widgets import cards
from sprites import skin, theme
from sprites.canvas import DrawCommand
from sprites.marks import Arc, Dots, Gilded, Lines, Polygon, Stud
from sprites.space import Body, Ship
from sprites.text import BOLD, DISPLAY

SHEET: Final = cards.CardFinish(skin.BOOK, theme.IVORY, theme.BODIES["neptune"])
_SEPIA: Final = (150, 118, 76)
_FAINT: Final = (216, 198, 158)
_ROUTE: Final = (176, 36, 34)
_PEWTER: Final = (150, 146, 140)
_SMALL_STAR: Final = 22
_WORLD_SIZES: Final = {"earth": 150, "mars": 76, "jupiter": 100, "saturn": 66, "uranus": 84, "neptune": 88}
_BAND: Final = 46
_SHIP_ORBIT: Final = 68


def draw_ground(panel: Panel, stars: Stars) -> None:
    chart = lay_out(panel.area)
    _draw_rose(panel, chart.chapters[0].world, 0.115 * panel.area.w)
    for chapter, place in zip(CHAPTERS, chart.chapters, strict=True):
        if place.orbit:
            _draw_orbit(panel, place.orbit, theme.BODIES[chapter.world])
        _draw_label(panel, chapter, place, stars)
    ahead = catalog.up_next(stars)
    for key, leg in chart.legs.items():
        if stars.get(key) or CHALLENGES[key] is ahead:
            panel.lines(leg, _ROUTE, 6)
        else:
            dots = [at for at in leg if all(dist(at, each.world) > NODE * 0.6 for each in chart.chapters)]
            panel.add(Dots(dots, 3, _ROUTE if catalog.is_open(CHALLENGES[key], stars) else _SEPIA))


def _draw_rose(panel: Panel, at: Point, reach: float) -> None:
    """A compass rose behind Earth."""

    def toward(turn: float, share: float) -> Point:
        return at[0] + reach * share * cos(turn * tau), at[1] + reach * share * sin(turn * tau)

    panel.add(Arc(at, 0.86 * reach, 12, _SEPIA, 0.25, 72), Arc(at, 0.86 * reach + 2, 2, _SEPIA))
    for point in sorted(range(16), key=lambda point: -(point % 2)):
        tip = toward(point / 16, (1.0, 0.76)[point % 2] * (1.35 if point % 8 == 4 else 1))
        for side, colour in ((-1, _SEPIA), (1, _FAINT)):
            panel.add(Polygon((at, toward((point + side * 0.7) / 16, 0.46), tip), colour))


def _draw_orbit(panel: Panel, orbit: tuple[Point, ...], colour: theme.Colour) -> None:
    """A washed band between two lines, with a scale along one."""
    left, right = ([(x + side * _BAND, y) for x, y in orbit] for side in (-1, 1))
    for step in range(len(orbit) - 1):
        corners = left[step], right[step], right[step + 1], left[step + 1]
        panel.add(Polygon(corners, theme.mix(_FAINT, colour, 0.3)))
    for step, (x, y) in enumerate(left):
        panel.lines(((x, y), (x + (14 if step % 4 == 0 else 7), y)), _SEPIA, 2)
    panel.add(Lines([*left, *right[::-1], left[0]], _SEPIA, 2))


def _draw_label(panel: Panel, chapter: Chapter, place: ChapterPlace, stars: Stars) -> None:
    closed, muted = catalog.passes_missing(chapter, stars), cards.ink(theme.MUTED)
    title, count = place.label.rows(2, 0)
    panel.text(_(chapter.title), title, theme.BODY, muted if closed else theme.INK, CENTRE, DISPLAY)
    earned, most = catalog.star_count(stars, chapter.challenges), STARS * len(chapter.challenges)
    tally = Icon("star", _ROUTE, share=0.8), Word(f"{earned} / {most}", cards.ink(theme.GOLD), BOLD)
    panel.row([Icon("lock", muted)] if closed else tally, count, align=CENTRE)


def draw_stop(panel: Panel, box: Box, challenge: Challenge, stars: Stars, closed: bool) -> None:
    earned = stars.get(challenge.key, ())
    if closed:
        panel.add(Stud(box.centre, NODE / 2 - 4, theme.IVORY, _PEWTER, 4))
        panel.icon(challenge.icon, box.centre, NODE - 34, _SEPIA)
        return
    if earned:
        panel.add(Gilded("rosette", box.centre, NODE + 22, theme.GOLD))
    panel.add(Stud(box.centre, NODE / 2, theme.CHOSEN if earned else theme.RAISED, theme.BRASS, 5))
    panel.icon(challenge.icon, box.centre, NODE - 30)
    x, y = box.centre[0], box.bottom + 4
    panel.plate(Box.around((x, y), STARS * _SMALL_STAR + 14, _SMALL_STAR + 8), theme.PANEL, theme.BRASS, 8)
    for number in range(STARS):
        star(panel, (x + (number - 1) * _SMALL_STAR, y), _SMALL_STAR - 2, number in earned)


def worlds(area: Box, selected: Challenge | None, seconds: float) -> Iterator[DrawCommand]:
    """Each on a mount, and the ring beneath the stop that is selected."""
    chart = lay_out(area)
    for chapter, place in zip(CHAPTERS, chart.chapters, strict=True):
        size = _WORLD_SIZES[chapter.world]
        yield Stud(place.world, max(size, 88) / 2 + 10, theme.PANEL, theme.BRASS, 5)
        yield Body(chapter.world, place.world, size, seconds / 30, pi)
    if selected:
        at, reach = chart.nodes[selected.key], NODE / 2 + 26 + 3 * sin(seconds * 4)
        yield Stud(at, NODE / 2 + 15, _ROUTE, theme.GOLD, 4)
        yield Gilded("pointer", (at[0] - reach, at[1]), 30, _ROUTE)
        yield Gilded("pointer", (at[0] + reach, at[1]), 30, _ROUTE, 2)


def ship(area: Box, stars: Stars, seconds: float) -> Iterator[DrawCommand]:
    """It circles the stop that is next."""
    x, y = lay_out(area).nodes[catalog.up_next(stars).key]
    angle = seconds * 0.9 - pi / 2
    yield Ship("imperial", (x + _SHIP_ORBIT * cos(angle), y + _SHIP_ORBIT * sin(angle)), 58, angle + pi / 2, burn=1.0)
