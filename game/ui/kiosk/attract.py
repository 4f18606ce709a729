"""A kiosk's attract loop: each game with its best players, and an invitation at every edge."""

from math import sin
from typing import Final

from controllers.intents import NOT_YET_A_PRESS, Intent
from game.opponents import MARKS
from game.rules.empire import Empire
from game.rules.solo import Solo
from game.text import _, name
from game.ui.app.app import App
from game.ui.components.score_table import ScoreRows
from game.ui.kiosk.every_side import EverySide
from game.ui.screens.demo.screen import Demo
from game.ui.screens.hall.ladder import ladder_of, level_row, person_row
from game.ui.screens.title.doors import DOORS, Door
from game.ui.toolkit import CENTRE, Box, Icon, Panel, Place, Viewer, Word, ease, edges, frames, prompts
from game.ui.toolkit.widgets import Column, Spans, Text, Widget, card, cards, fill, heading, rule
from sprites import theme
from sprites.interior import Interior
from sprites.theme import GAP, PAD

SLIDE_SECONDS: Final = 10
DEMO_SECONDS: Final = 60
_FADE: Final = 0.4
_INVITATION: Final = (760, 84)
_BEST: Final = 750
"""The length that the table of the best takes from a slide."""
_RUNGS: Final = 8
_UNITS: Final = {Solo.NAME: "passenger", Empire.NAME: "points"}
"""The icon of a score. Plutocracy is shown with the ratings instead."""


class Attract(EverySide):
    """At a table each slide faces the next side. On a couch, the computer plays for a while after each round."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.slide = 0
        self.demo: Demo | None = None
        self._shown_for = 0.0
        self._best = {door.game: _best_of(app, door.game) for door in DOORS}

    @property
    def door(self) -> Door:
        return DOORS[self.slide % len(DOORS)]

    @property
    def side(self) -> int:
        """The one that the slide faces."""
        return self.viewers[self.slide % len(self.viewers)].side

    def arrange(self) -> None:
        super().arrange()
        if self.demo:
            self.demo.arrange()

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

    def _end_demo(self) -> None:
        if self.demo:
            self.demo.closed()
        self.demo = None

    def closed(self) -> None:
        self._end_demo()

    def settle(self) -> None:
        super().settle()
        self._shown_for = max(self._shown_for, _FADE)

    def handle(self, intent: Intent) -> None:
        if intent.action not in NOT_YET_A_PRESS:
            self.app.audio.play("confirm")
            touched = intent.position if self.at_edges else None
            self.app.face(edges.nearest_side(self.app.stage.box, touched) if touched else 0)
            self.back()

    def backdrop(self) -> list[Panel]:
        if self.demo:
            return self.demo.describe()
        shown = 1.0 if self.app.settings.reduced_motion else ease(0.3 + self._shown_for / _FADE)
        panels = self.maker.cached("slide", (self.slide, self.app.stage), self._lay_out_slide)
        return [panel.faded(shown) for panel in panels]

    @property
    def scenery(self) -> Interior | None:
        return None if self.demo else super().scenery

    def _lay_out_slide(self) -> list[Panel]:
        """The poster, and the table of the best."""
        frame = Place(self.app.stage.box, self.side)
        room = frame.inside.inset(_INVITATION[1] + 2 * PAD)
        best, game = room.cut_right(_BEST, 24) if room.w > room.h else room.cut_bottom(_BEST, 24)
        return [
            fill(self.maker.panel("poster", frame.part(game)), _poster(self.door)),
            fill(self.maker.panel("best", frame.part(best)), self._best[self.door.game]),
        ]

    def compose(self, viewer: Viewer) -> list[Panel]:
        """The invitation. Beneath the demonstration it takes the prompts' place."""
        height, above = (prompts.HEIGHT, 0) if self.demo else (_INVITATION[1], GAP)
        place = edges.at_foot(viewer.area or self.frame, _INVITATION[0], height, above)
        panel = self.maker.of(viewer).kept("invitation", place, _draw_invitation, self.at_edges)
        return [panel.faded(1.0 if self.app.settings.reduced_motion else 0.94 + 0.06 * sin(self.age * 3))]


def _draw_invitation(panel: Panel, at_a_table: bool) -> None:
    icon, words = ("touch", _("Touch here to play")) if at_a_table else ("play", _("Touch or press to play"))
    ink = frames.primary(panel, panel.area)
    fill(panel, Spans([Icon(icon, ink), PAD, Word(words, ink)], 40, CENTRE).padded(PAD, 4))


def _poster(door: Door) -> Widget:
    words, finish = Text(door.words, theme.HEADING, align=CENTRE), door.trophy.finish
    title, line = heading(name(door.game), size=92), rule(ground=finish.fill).padded(60, 0)
    return finish.under(Column(title, line, door.trophy.on_show(200), words, gap=PAD).padded(2 * PAD, 3 * PAD))


def _best_of(app: App, game: str) -> Widget:
    """Plutocracy's ladder has the best people, and the computer's levels as far as there is room left."""
    if game in _UNITS:
        rows = ScoreRows(app.store.scores(game), app.store.people, _UNITS[game])
        return card(_("The best scores here"), rows, finish=cards.HONOURS, crest="trophy")
    ladder = ladder_of(app.store.people)
    people = [rung for rung in ladder if not isinstance(rung, str) and rung.rated_games][:_RUNGS]
    rungs = [
        level_row(rung) if isinstance(rung, str) else person_row(rung, people.index(rung) + 1).over(_draw_rung)
        for rung in ladder
        if rung in [*people, *MARKS][:_RUNGS]
    ]
    nobody = Text(_("Nobody is here yet. Enter a name, play, and see how far up this ladder you get."), align=CENTRE)
    rest = (Widget() if people else nobody.padded(PAD)).growing(_RUNGS - len(rungs))
    return card(
        _("Hall of fame"),
        *(rung.growing() for rung in rungs),
        rest if rest.weight else None,
        gap=4,
        finish=cards.HONOURS,
        crest="trophy",
    )


def _draw_rung(panel: Panel, box: Box) -> None:
    panel.plate(box, theme.RAISED)
