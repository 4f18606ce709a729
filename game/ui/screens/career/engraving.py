"""How the career's map looks: brass orbits and a route on lacquer, with a medallion for each stop."""

from collections.abc import Collection, Iterator
from math import cos, dist, pi, sin, tau
from random import Random
from typing import Final

from game.career import catalog
from game.career.catalog import CHALLENGES, CHAPTERS, Chapter, Stars
from game.career.challenge import STARS, Challenge
from game.match.faces import rival_icon
from game.text import _
from game.ui.components.challenge_cards import star
from game.ui.screens.career.chart import NODE, CareerChart, ChapterPlace, lay_out
from game.ui.toolkit import CENTRE, Box, Icon, Panel, Point, Word, frames
from game.ui.toolkit.widgets import Text
from sprites import skin, theme
from sprites.canvas import DrawCommand
from sprites.marks import Arc, Dots, Gilded, Lines, Plate, Polygon, Stud
from sprites.space import Body, Glow
from sprites.text import DISPLAY

MARGIN: Final = 22
"""The frame's, round the chart."""
_ENGRAVED: Final = (122, 98, 58)
_FAINT: Final = (62, 52, 44)
_PEWTER: Final = (112, 116, 134)
_SMALL_STAR: Final = 22
_WORLD_SIZES: Final = {"earth": 150, "mars": 76, "jupiter": 100, "saturn": 66, "uranus": 84, "neptune": 88}
_BESIDE_A_RAIL: Final = 30
"""So near to an orbit, the route needs no dots."""


def chart_of(area: Box) -> CareerChart:
    return lay_out(area.inset(MARGIN))


def draw_ground(panel: Panel, stars: Stars) -> None:
    chart = chart_of(panel.area)
    panel.plate(panel.area.inset(4), theme.PANEL, None, 12)
    _draw_sky(panel, chart, stars)
    _draw_rose(panel, chart.chapters[0].world, 0.112 * panel.area.w)
    for chapter, place in zip(CHAPTERS, chart.chapters, strict=True):
        if place.orbit:
            _draw_orbit(panel, place.orbit, theme.BODIES[chapter.world], bool(catalog.passes_missing(chapter, stars)))
    ahead = catalog.up_next(stars)
    for key, leg in chart.legs.items():
        if stars.get(key) or CHALLENGES[key] is ahead:
            panel.add(Lines(leg, theme.OLD_GOLD, 13), Lines(leg, theme.GOLD, 8), Lines(leg, theme.IVORY, 3))
        else:
            dots = [
                at
                for at in leg
                if all(dist(at, point) > _BESIDE_A_RAIL for each in chart.chapters for point in each.orbit)
            ]
            panel.add(Dots(dots, 3, theme.IVORY if catalog.is_open(CHALLENGES[key], stars) else _PEWTER))
    panel.add(Plate(panel.area, None, frames.SAPPHIRE, 26, 2, skin.GRAND))
    for chapter, place in zip(CHAPTERS, chart.chapters, strict=True):
        _draw_label(panel, chapter, place, stars)


def _draw_sky(panel: Panel, chart: CareerChart, stars: Stars) -> None:
    """Brass stars, in the light of each world."""
    for chapter, place in zip(CHAPTERS, chart.chapters, strict=True):
        light = theme.mix(
            theme.BODIES[chapter.world], theme.SPACE, 0.6 if catalog.passes_missing(chapter, stars) else 0.3
        )
        panel.add(Glow(place.world, 380, light) if place.orbit else Glow(place.world, 760, frames.SAPPHIRE))
    chance, room = Random(3), panel.area.inset(MARGIN)
    places = [(room.x + room.w * chance.random(), room.y + room.h * chance.random()) for _star in range(190)]
    panel.add(Dots(places[24:], 1.5, _ENGRAVED), *(Gilded("star", at, 12, theme.BRONZE) for at in places[:24]))


def _draw_rose(panel: Panel, at: Point, reach: float) -> None:
    """A compass rose behind Earth."""

    def toward(turn: float, share: float) -> Point:
        return at[0] + reach * share * cos(turn * tau), at[1] + reach * share * sin(turn * tau)

    panel.add(Arc(at, 0.86 * reach, 12, _ENGRAVED, 0.25, 72), Arc(at, 0.86 * reach + 2, 2, _ENGRAVED))
    for point in sorted(range(16), key=lambda point: -(point % 2)):
        tip = toward(point / 16, (1.0, 0.76)[point % 2] * (1.35 if point % 8 == 4 else 1))
        for side, colour in ((-1, _ENGRAVED), (1, _FAINT)):
            panel.add(Polygon((at, toward((point + side * 0.7) / 16, 0.46), tip), colour))


def _draw_orbit(panel: Panel, orbit: tuple[Point, ...], colour: theme.Colour, closed: bool) -> None:
    """A brass rail beside a thread of enamel, with a scale on its outer side."""
    metal = theme.OLD_GOLD if closed else theme.GOLD
    for step, (x, y) in enumerate(orbit):
        panel.lines(((x, y), (x + (20 if step % 4 == 0 else 11), y)), theme.BRONZE, 2)
    panel.lines([(x - 8, y) for x, y in orbit], theme.mix(theme.PANEL, colour, 0.35 if closed else 0.8), 3)
    panel.add(Lines([(x + 2, y) for x, y in orbit], theme.SPACE, 6), Lines(orbit, metal, 5))
    panel.lines([(x - 1, y) for x, y in orbit], theme.mix(metal, theme.IVORY, 0.5))


def _draw_label(panel: Panel, chapter: Chapter, place: ChapterPlace, stars: Stars) -> None:
    closed, colour = catalog.passes_missing(chapter, stars), theme.BODIES[chapter.world]
    words = Text(_(chapter.title), theme.BODY, theme.MUTED if closed else colour, CENTRE, DISPLAY, lines=1)
    box = Box.around(place.label.centre, min(place.label.w, words.width(panel).wanted + 36), place.label.h)
    title, count = box.inset(10, 5).rows(2, 0)
    panel.plate(box, theme.PANEL, theme.BRONZE if closed else colour)
    words.draw(panel, title)
    earned, most = catalog.star_count(stars, chapter.challenges), STARS * len(chapter.challenges)
    tally = Icon("star", share=0.8), Word(f"{earned} / {most}", theme.GOLD if earned == most else theme.TEXT)
    panel.row([Icon("lock", theme.MUTED, share=0.8)] if closed else tally, count, align=CENTRE)


def draw_stop(panel: Panel, box: Box, challenge: Challenge, stars: Stars, closed: bool) -> None:
    """Beyond the school it has the rival's portrait, with the challenge's icon on its corner. Closed, it is a cameo."""
    earned, at, size = stars.get(challenge.key, ()), box.centre, NODE
    if closed:
        panel.add(Stud(at, NODE / 2 - 3, theme.PANEL, theme.OLD_GOLD, 6), Gilded(challenge.icon, at, 36, theme.BRASS))
        return
    if earned:
        panel.add(Gilded("rosette", at, NODE + 26, theme.GOLD))
    if challenge.rivals and challenge.key not in catalog.SCHOOL:
        panel.icon(rival_icon(challenge.rivals[0].rival), at, NODE)
        at, size = (box.right - 4, box.y + 6), 40
    panel.add(Stud(at, size / 2, theme.CHOSEN if earned else theme.RAISED, theme.BRASS, size / 14))
    panel.icon(challenge.icon, at, size * 0.6)
    _draw_stars(panel, (box.centre[0], box.bottom + 6), earned)


def _draw_stars(panel: Panel, at: Point, earned: Collection[int]) -> None:
    panel.plate(Box.around(at, STARS * _SMALL_STAR + 14, _SMALL_STAR + 8), theme.SPACE, theme.BRASS, 8)
    for number in range(STARS):
        star(panel, (at[0] + (number - 1) * _SMALL_STAR, at[1]), _SMALL_STAR - 2, number in earned)


def worlds(area: Box, selected: Challenge | None, seconds: float) -> Iterator[DrawCommand]:
    """Each on a mount, and the light beneath the stop that is selected."""
    chart = chart_of(area)
    for chapter, place in zip(CHAPTERS, chart.chapters, strict=True):
        size = _WORLD_SIZES[chapter.world]
        yield Stud(place.world, max(size, 88) / 2 + 8, theme.PANEL, theme.BRASS, 5)
        yield Body(chapter.world, place.world, size, seconds / 30, pi)
    if selected:
        yield Glow(chart.nodes[selected.key], 3.4 * NODE, theme.GOLD)


def cursor(area: Box, selected: Challenge | None, seconds: float) -> Iterator[DrawCommand]:
    if selected:
        (x, y), reach = chart_of(area).nodes[selected.key], NODE / 2 + 8 + 2 * sin(seconds * 4)
        yield Gilded("pointer", (x - reach, y), 28, theme.IVORY)
        yield Gilded("pointer", (x + reach, y), 28, theme.IVORY, 2)
