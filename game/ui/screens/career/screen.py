"""The career's map: a voyage from Earth outwards, with a stop for each challenge."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise, product
from math import cos, dist, pi, sin
from typing import Final

from controllers.intents import TOUCH, Action, Intent
from game.career import catalog
from game.career.catalog import CHALLENGES, CHAPTERS, Chapter, Stars
from game.career.challenge import STARS, Challenge
from game.text import Words, _, join, name, ngettext
from game.ui.app.app import App
from game.ui.app.screen import Screen
from game.ui.components.challenge_cards import details, star
from game.ui.components.people.picker import who_tile
from game.ui.screens.career.chart import NODE, ChapterPlace, lay_out
from game.ui.toolkit import CENTRE, Box, Control, Icon, Panel, Place, Point, Viewer, Word
from game.ui.toolkit.camera import projection_of
from game.ui.toolkit.focus import STEPS
from game.ui.toolkit.prompts import Prompt
from game.ui.toolkit.widgets import Row, Spans, Text, Tile, Widget, card, fill, note
from sprites import theme
from sprites.canvas import DrawCommand
from sprites.marks import Dots, Lines
from sprites.space import Body, Glow, Rays, Ship
from sprites.text import DISPLAY

_WIDE: Final = (1888, 992)
_TALL: Final = (1040, 1850)
_DETAILS: Final = (640, 880)
"""Its width beside the map, and its height beneath it."""
_SMALL_STAR: Final = 22
_WORLD_SIZES: Final = {"earth": 170, "mars": 76, "jupiter": 108, "saturn": 70, "uranus": 84, "neptune": 92}
_FLUTES: Final = ((-24, 0.16), (-12, 0.34), (12, 0.34), (24, 0.16))
"""The lines beside an orbit: how far, and how bright."""
_FAINT_END: Final = 4
_SHIP_ORBIT: Final = 68
_NODE_PREFIX: Final = "stop/"


class CareerMap(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._person = app.person.id
        self._select(catalog.up_next(self._stars))
        self._only_selecting = False

    @property
    def _stars(self) -> Stars:
        return {key: tuple(stars) for key, stars in self.app.person.stars.items()}

    def _select(self, challenge: Challenge) -> None:
        self._last_selected = challenge
        self.focus = _NODE_PREFIX + challenge.key

    @property
    def selected(self) -> Challenge:
        return CHALLENGES.get(self.focus.removeprefix(_NODE_PREFIX), self._last_selected)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.app.person.id != self._person:
            self._person = self.app.person.id
            self._select(catalog.up_next(self._stars))
        self.app.audio.set_music("title")

    def handle(self, intent: Intent) -> None:
        before = self._last_selected = self.selected
        if intent.action in STEPS:
            order = list(CHALLENGES.values())
            self._select(order[(order.index(before) + STEPS[intent.action]) % len(order)])
            self.app.audio.play("focus")
            return
        super().handle(intent)
        if intent.action in (Action.PRESS, Action.CONFIRM):
            # A finger cannot hover, so its first tap on a stop only shows what it is.
            self._only_selecting = intent.source == TOUCH and self.selected is not before

    def activate(self, control: Control) -> None:
        if self._only_selecting and self.app.source == TOUCH:
            self.app.audio.play("focus")
        else:
            super().activate(control)

    def prompts(self) -> list[Prompt]:
        move, select, back = super().prompts()
        return [move, Prompt(Action.CONFIRM, _("Play")) if self.focus.startswith(_NODE_PREFIX) else select, back]

    def _play(self, challenge: Challenge) -> None:
        if challenge.key in catalog.SCHOOL:
            self.app.routes.lesson(challenge)
        else:
            self.app.launch(challenge.record(replace(self.app.own_seat(), language=self.viewer.language)))

    def compose(self, viewer: Viewer) -> list[Panel]:
        wide = self.room.w > self.room.h
        room = Box.around(self.room.centre, *(_WIDE if wide else _TALL))
        aside, room = room.cut_right(_DETAILS[0], theme.PAD) if wide else room.cut_bottom(_DETAILS[1], theme.GAP)
        header, chart = room.cut_top(72, theme.GAP)
        place, stars = self.frame.part(chart), self._stars
        seconds = 0.0 if self.app.settings.reduced_motion else self.age
        selected = self.selected if self.focus.startswith(_NODE_PREFIX) else None
        return [
            self.maker.kept("ground", place, _draw_ground, stars),
            self._live("worlds", place, _worlds(place.inside, stars, selected, seconds)),
            self.maker.kept("stops", place, self._draw_stops, stars),
            self._live("ship", place, _ship_and_cursor(place.inside, stars, selected, seconds)),
            fill(self.maker.of(viewer).panel("header", self.frame.part(header)), self._header(stars)),
            self.maker.kept("details", self.frame.part(aside), self._draw_details, self.selected, stars),
        ]

    def _live(self, key: str, place: Place, marks: Iterator[DrawCommand]) -> Panel:
        panel = self.maker.live(key, projection_of(place.inside, place))
        panel.add(*marks)
        return panel

    def _header(self, stars: Stars) -> Widget:
        title = Text(_("Career"), 56, theme.GOLD, face=DISPLAY, lines=1).padded(theme.PAD, 0).growing()
        count = Word(f"{catalog.star_count(stars)} / {STARS * len(CHALLENGES)}", theme.GOLD)
        total = Spans([Icon("star"), count], theme.HEADING)
        return Row(title, total, who_tile(self.app).sized(width=440), gap=theme.PAD)

    def _draw_stops(self, panel: Panel, stars: Stars) -> None:
        for key, at in lay_out(panel.area).nodes.items():
            challenge, box = CHALLENGES[key], Box.around(at, NODE, NODE)
            why_not = _why_closed(challenge, stars)
            panel.control(Control(_NODE_PREFIX + key, box.inset(-4), partial(self._play, challenge), None, why_not))
            _draw_stop(panel, box, challenge, stars, closed=bool(why_not))

    def _draw_details(self, panel: Panel, challenge: Challenge, stars: Stars) -> None:
        chapter, why_not = catalog.chapter_of(challenge), _why_closed(challenge, stars)
        number = f"{chapter.challenges.index(challenge) + 1} / {len(chapter.challenges)}"
        where = note(join(" · ", (name(chapter.world), _(chapter.title), number)))
        invitation = Spans([Icon("play"), theme.GAP, Word(_("Play"), theme.GOLD)], 38, CENTRE)
        face, press = note(why_not or "", theme.WARNING) or invitation, partial(self._play, challenge)
        play = Tile("play", lambda _colour: face, press, None, why_not, theme.GOLD, focusable=False).sized(height=80)
        fill(panel, card(_(challenge.title), where, details(challenge, stars.get(challenge.key, ())), play))


def _why_closed(challenge: Challenge, stars: Stars) -> Words | None:
    if missing := catalog.passes_missing(catalog.chapter_of(challenge), stars):
        return ngettext(
            "Pass {count} more challenge beyond the school.", "Pass {count} more challenges beyond the school.", missing
        )
    return None


def _draw_ground(panel: Panel, stars: Stars) -> None:
    chart = lay_out(panel.area)
    for chapter, place in zip(CHAPTERS, chart.chapters, strict=True):
        _draw_orbit(panel, place.orbit, theme.BODIES[chapter.world])
        _draw_label(panel, chapter, place, stars)
    ahead = catalog.up_next(stars)
    for key, leg in chart.legs.items():
        if stars.get(key) or CHALLENGES[key] is ahead:
            panel.add(Lines(leg, theme.OLD_GOLD, 7), Lines(leg, theme.GOLD, 3))
        else:
            dots = [at for at in leg if all(dist(at, each.world) > NODE * 0.6 for each in chart.chapters)]
            panel.add(Dots(dots, 2.5, theme.GOLD if catalog.is_open(CHALLENGES[key], stars) else theme.LINE))


def _draw_orbit(panel: Panel, orbit: Sequence[Point], colour: theme.Colour) -> None:
    """A fluted band that fades away from its planet."""
    for index, (start, end) in enumerate(pairwise(orbit[:-_FAINT_END])):
        strength = 1 - (index / len(orbit)) ** 3
        for offset, share in _FLUTES:
            ends = [(x + offset, y) for x, y in (start, end)]
            panel.lines(ends, theme.mix(theme.SPACE, colour, round(share * strength, 2)), 2)


def _draw_label(panel: Panel, chapter: Chapter, place: ChapterPlace, stars: Stars) -> None:
    closed = catalog.passes_missing(chapter, stars)
    title, count = place.label.rows(2, 0)
    colour = theme.MUTED if closed else theme.BODIES[chapter.world]
    panel.text(_(chapter.title), title, theme.BODY, colour, CENTRE, DISPLAY)
    earned, most = catalog.star_count(stars, chapter.challenges), STARS * len(chapter.challenges)
    tally = Icon("star", share=0.8), Word(f"{earned} / {most}", theme.GOLD if earned == most else theme.MUTED)
    panel.row([Icon("lock", theme.MUTED)] if closed else tally, count, align=CENTRE)


def _draw_stop(panel: Panel, box: Box, challenge: Challenge, stars: Stars, closed: bool) -> None:
    earned = stars.get(challenge.key, ())
    rim = theme.LINE if closed else theme.GOLD if earned else theme.OLD_GOLD
    panel.plate(box, theme.SPACE if closed else theme.CHOSEN if earned else theme.RAISED, rim, 21, 2)
    panel.plate(box.inset(5), None, theme.mix(rim, theme.PANEL, 0.55), 18)
    panel.icon(challenge.icon, box.centre, NODE - 22, alpha=70 if closed else 255)
    if closed:
        return
    x, y = box.centre[0], box.bottom + 4
    panel.plate(Box.around((x, y), STARS * _SMALL_STAR + 12, _SMALL_STAR + 6), theme.SPACE, rim, 8)
    for number in range(STARS):
        star(panel, (x + (number - 1) * _SMALL_STAR, y), _SMALL_STAR - 2, number in earned)


def _worlds(area: Box, stars: Stars, selected: Challenge | None, seconds: float) -> Iterator[DrawCommand]:
    chart = lay_out(area)
    yield Rays(chart.chapters[0].world, 0.62 * area.w)
    for chapter, place in zip(CHAPTERS, chart.chapters, strict=True):
        size, closed = _WORLD_SIZES[chapter.world], catalog.passes_missing(chapter, stars)
        if not closed:
            yield Glow(place.world, 2.4 * size, theme.mix(theme.BODIES[chapter.world], theme.SPACE, 0.6))
        yield Body(chapter.world, place.world, size, seconds / 30, pi, 0.55 if closed else 1.0)
    if selected:
        yield Glow(chart.nodes[selected.key], 3 * NODE, theme.OLD_GOLD)


def _ship_and_cursor(area: Box, stars: Stars, selected: Challenge | None, seconds: float) -> Iterator[DrawCommand]:
    nodes = lay_out(area).nodes
    if selected:
        yield from _brackets(nodes[selected.key], NODE / 2 + 12 + 2 * sin(seconds * 4))
    x, y = nodes[catalog.up_next(stars).key]
    angle = seconds * 0.9 - pi / 2
    at = x + _SHIP_ORBIT * cos(angle), y + _SHIP_ORBIT * sin(angle)
    yield Ship("imperial", at, 58, angle + pi / 2, burn=1.0)


def _brackets(at: Point, reach: float) -> Iterator[DrawCommand]:
    """Four cut corners round a stop."""
    for across, down in product((-1, 1), repeat=2):
        steps = ((1, 0.2), (1, 0.5), (0.5, 1), (0.2, 1)) if down < 0 else ((1, 0.2), (1, 0.5), (0.9, 0.6))
        yield Lines([(at[0] + across * reach * dx, at[1] + down * reach * dy) for dx, dy in steps], theme.GOLD, 4)
