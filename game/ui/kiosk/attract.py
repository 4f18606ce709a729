"""What a kiosk shows to nobody in particular: each game with its best players, and an invitation at every edge."""

from collections.abc import Hashable
from math import sin
from typing import Final

from controllers.intents import NOT_YET_A_PRESS, Action, Intent
from game.career.rating import MARKS
from game.rules.empire import Empire
from game.rules.solo import Solo
from game.text.message import _
from game.text.names import name
from game.ui.app.app import App
from game.ui.app.screen import Screen
from game.ui.components import door_art
from game.ui.components.score_table import draw_scores
from game.ui.kiosk import sides as edges
from game.ui.screens.demo.screen import Demo
from game.ui.screens.hall.screen import Rung, draw_mark, draw_standing, ladder_of
from game.ui.screens.title.screen import DOORS, Door
from game.ui.toolkit import frames, legacy_widgets
from game.ui.toolkit.camera import projection_of
from game.ui.toolkit.geometry import Box, Place, ease
from game.ui.toolkit.panel import CENTRE, Icon, Panel, Word
from game.ui.toolkit.prompts import Prompt
from game.ui.toolkit.viewer import Viewer
from sprites import theme
from sprites.space import Glow
from sprites.text import DISPLAY

SLIDE_SECONDS: Final = 10
DEMO_SECONDS: Final = 60
_FADE: Final = 0.4
_INVITATION: Final = (760, 84)
_MARGIN: Final = 12
_BEST: Final = 680
"""The length that the table of the best takes from a slide."""
_RUNGS: Final = 8
_UNITS: Final = {Solo.NAME: "passenger", Empire.NAME: "points"}
"""The icon of a score. Plutocracy is shown with the ratings instead."""


class Attract(Screen):
    """At a table each slide faces the next side. On a couch, the computer plays for a while after each round."""

    also_hears = frozenset({Action.UNBOUND})

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.facing = 0
        self.slide = 0
        self.demo: Demo | None = None
        self._shown_for = 0.0
        self._ladder = _top_of(ladder_of(app.store.people))
        self._rankings = {door.game: app.store.scores(door.game) for door in DOORS}

    @property
    def door(self) -> Door:
        return DOORS[self.slide % len(DOORS)]

    def update(self, dt: float) -> None:
        super().update(dt)
        self._shown_for += dt
        if self.demo:
            self.demo.update(dt)
        else:
            self.app.audio.set_music("title")
        if self._shown_for >= (DEMO_SECONDS if self.demo else SLIDE_SECONDS):
            self._turn()

    def _turn(self) -> None:
        self._shown_for = 0.0
        if self.door is DOORS[-1] and not self.demo and not self.app.preferences.table:
            self.demo = Demo(self.app)
            return
        self._end_demo()
        self.slide += 1
        self.facing = self.slide % len(edges.sides(self.app))

    def _end_demo(self) -> None:
        if self.demo:
            self.demo.closed()
        self.demo = None

    def closed(self) -> None:
        self._end_demo()

    def settle(self) -> None:
        super().settle()
        self._shown_for = max(self._shown_for, _FADE)

    def meaning(self) -> Hashable:
        return id(self)

    def handle(self, intent: Intent) -> None:
        if intent.action not in NOT_YET_A_PRESS:
            self.app.audio.play("confirm")
            self.app.face(edges.nearest_side(self.app, intent.position) if intent.position else 0)
            self.back()

    def prompts(self) -> list[Prompt]:
        return []

    def compose(self, viewer: Viewer) -> list[Panel]:
        invitations = [self._invitation(side) for side in edges.sides(self.app)]
        return [*(self.demo.describe() if self.demo else self._slide()), *invitations]

    def _invitation(self, side: int) -> Panel:
        place = edges.at_edge(self.app, side, *_INVITATION, _MARGIN)
        panel = self.panel(f"invitation{side}", self.demo.invitation_place if self.demo else place)
        frames.deco(panel, panel.area, theme.GOLD, 3, theme.CHOSEN)
        words = _("Touch here to play") if self.app.preferences.table else _("Touch or press to play")
        icon = Icon("touch" if self.app.preferences.table else "play")
        panel.row([icon, theme.PAD, Word(words, theme.GOLD, DISPLAY)], panel.area.inset(theme.PAD, 6), 44, CENTRE)
        panel.alpha = 1.0 if self.app.settings.reduced_motion else 0.88 + 0.12 * sin(self.age * 3)
        return panel

    def _slide(self) -> list[Panel]:
        door, calm = self.door, self.app.settings.reduced_motion
        room = self.frame.inside.inset(_INVITATION[1] + 3 * _MARGIN)
        best, game = room.cut_right(_BEST, 24) if room.w > room.h else room.cut_bottom(_BEST, 24)
        poster, table = self.frame.part(game), self.frame.part(best)
        window = poster.part(_poster_parts(poster.inside)[1])
        art = self.maker.live("art", projection_of(door_art.WORLD, window))
        art.add(*door.art(0.0 if calm else self.age, self.facing))
        shown = 1.0 if calm else ease(0.3 + self._shown_for / _FADE)
        return [
            self.maker.kept("poster", poster, _draw_poster, door).faded(shown),
            self.maker.cached("best", (table, door), lambda: self._best(table, door.game)).faded(shown),
            art,
        ]

    def _best(self, place: Place, game: str) -> Panel:
        panel = self.panel("best", place)
        if game in _UNITS:
            room = legacy_widgets.card(panel, _("The best scores here"))
            draw_scores(panel, room, self._rankings[game], self.app.store.people, _UNITS[game])
            return panel
        rank = 0
        for rung, row in zip(self._ladder, legacy_widgets.card(panel, _("Hall of fame")).rows(_RUNGS), strict=False):
            if isinstance(rung, str):
                draw_mark(panel, row, rung)
            else:
                rank += 1
                panel.plate(row, theme.RAISED)
                draw_standing(panel, row, rung, rank, theme.TEXT)
        if not rank:
            words = _("Nobody is here yet. Enter a name, play, and see how far up this ladder you get.")
            panel.text(words, panel.area.inset(60).cut_bottom(panel.area.h / 4)[0], theme.BODY, align=CENTRE)
        return panel


def _top_of(ladder: list[Rung]) -> list[Rung]:
    """The best people, and the computer's levels as far as there is room left."""
    people = [rung for rung in ladder if not isinstance(rung, str) and rung.rated_games][:_RUNGS]
    levels = [*MARKS][: _RUNGS - len(people)]
    return [rung for rung in ladder if rung in people or rung in levels]


def _poster_parts(area: Box) -> tuple[Box, Box, Box]:
    """The game's name, its picture, and a line about it."""
    title, rest = area.inset(2 * theme.PAD).cut_top(130, theme.PAD)
    words, window = rest.cut_bottom(96, theme.PAD)
    return title, window, words


def _draw_poster(panel: Panel, door: Door) -> None:
    panel.magnify = 1.0
    title, window, words = _poster_parts(panel.area)
    frames.deco(panel, panel.area, theme.OLD_GOLD, 2, theme.SPACE)
    panel.add(Glow(window.centre, min(window.w, window.h * 1.1), door.light))
    panel.text(name(door.game), title, 92, theme.GOLD, CENTRE, DISPLAY)
    frames.rule(panel, Box(title.x + 60, title.bottom, title.w - 120, 12))
    panel.text(_(door.words), words, theme.HEADING, align=CENTRE)
