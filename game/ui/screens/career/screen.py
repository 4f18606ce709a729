"""The career's map: a voyage from Earth outwards, with a stop for each challenge."""

from dataclasses import replace
from functools import partial
from typing import Final

from controllers.intents import TOUCH, Action, Intent
from game.career import catalog
from game.career.catalog import CHALLENGES, Stars
from game.career.challenge import STARS, Challenge
from game.text import Words, _, join, name, ngettext
from game.ui.app.app import App
from game.ui.app.screen import Screen
from game.ui.components.challenge_cards import details
from game.ui.components.people.picker import who_tile
from game.ui.screens.career import engraving
from game.ui.screens.career.chart import lay_out
from game.ui.toolkit import CENTRE, Box, Control, Icon, Panel, Viewer, Word
from game.ui.toolkit.camera import projection_of
from game.ui.toolkit.focus import STEPS
from game.ui.toolkit.prompts import Prompt
from game.ui.toolkit.widgets import Row, Spans, Text, Tile, Widget, card, cards, fill, note
from sprites import theme
from sprites.text import DISPLAY

_WIDE: Final = (1888, 992)
_TALL: Final = (1040, 1850)
_DETAILS: Final = (600, 850)
"""Its width beside the map, and its height beneath it."""
_NODE_PREFIX: Final = "stop/"


class CareerMap(Screen):
    indoors = True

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
        header, chart = room.cut_top(68, 12)
        place, stars = self.frame.part(chart), self._stars
        seconds = 0.0 if self.app.settings.reduced_motion else self.age
        selected = self.selected if self.focus.startswith(_NODE_PREFIX) else None
        cursor = self.maker.live("cursor", projection_of(place.inside, place))
        cursor.add(*engraving.cursor(place.inside, selected, seconds))
        return [
            self.maker.kept("ground", place, engraving.draw_ground, stars),
            cursor,
            self.maker.kept("stops", place, self._draw_stops, stars),
            fill(self.maker.of(viewer).panel("header", self.frame.part(header)), self._header(stars)),
            self.maker.kept("details", self.frame.part(aside), self._draw_details, self.selected, stars),
        ]

    def _header(self, stars: Stars) -> Widget:
        title = Text(_("Career"), 48, theme.GOLD, face=DISPLAY, lines=1).padded(theme.PAD, 0).growing()
        count = Word(f"{catalog.star_count(stars)} / {STARS * len(CHALLENGES)}", theme.GOLD)
        total = Spans([Icon("star"), count], theme.HEADING)
        return Row(title, total, who_tile(self.app).sized(width=440), gap=theme.PAD).over(
            lambda panel, box: panel.plate(box)
        )

    def _draw_stops(self, panel: Panel, stars: Stars) -> None:
        for key, at in lay_out(panel.area).nodes.items():
            challenge, box = CHALLENGES[key], Box.around(at, theme.TARGET, theme.TARGET)
            why_not = _why_closed(challenge, stars)
            panel.control(Control(_NODE_PREFIX + key, box, partial(self._play, challenge), None, why_not))
            engraving.draw_stop(panel, at, challenge, stars, closed=bool(why_not))

    def _draw_details(self, panel: Panel, challenge: Challenge, stars: Stars) -> None:
        chapter, why_not = catalog.chapter_of(challenge), _why_closed(challenge, stars)
        number = f"{chapter.challenges.index(challenge) + 1} / {len(chapter.challenges)}"
        where = note(join(" · ", (name(chapter.world), _(chapter.title), number)))
        invitation = Spans([Icon("play", theme.INK), theme.GAP, Word(_("Play"), theme.INK)], 38, CENTRE)
        face, press = note(why_not or "", theme.WARNING) or invitation, partial(self._play, challenge)
        play = Tile("play", lambda _colour: face, press, None, why_not, focusable=False, brass=True).sized(height=80)
        fill(
            panel,
            card(
                _(challenge.title),
                where,
                details(challenge, stars.get(challenge.key, ()), chapter.world),
                play,
                finish=cards.TELEGRAM,
            ),
        )


def _why_closed(challenge: Challenge, stars: Stars) -> Words | None:
    if missing := catalog.passes_missing(catalog.chapter_of(challenge), stars):
        return ngettext(
            "Pass {count} more challenge beyond the school.", "Pass {count} more challenges beyond the school.", missing
        )
    return None
