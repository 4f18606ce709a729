"""The champion's ceremony: the best of a season rise on the podium game by game, and then one is crowned."""

from collections.abc import Hashable, Sequence
from typing import Final

from game.career.league import TableRow, points_table
from game.career.seasons import Season
from game.records.book.rows import Result
from game.text import Words, _, join, ngettext
from game.ui.app.app import App
from game.ui.app.screen import Screen
from game.ui.components.entrants import entrant_icon, entrant_name
from game.ui.components.layers import Layers
from game.ui.play.ending.podium import Finisher, Podium
from game.ui.toolkit import CENTRE, Box, Panel, Viewer
from game.ui.toolkit.effects import Effects
from game.ui.toolkit.presses import HURRY
from game.ui.toolkit.widgets import Column, Text, Widget, brass_button, centred, fill
from sprites import theme
from sprites.text import DISPLAY

_PLACES: Final = 4
_STEPS: Final = 8
"""At most. A longer season is counted several games at a time."""
_STEP_SECONDS: Final = 0.7
_SUSPENSE: Final = 0.8
_ALL_SHOWN: Final = 60.0
_SIZE: Final = (1300, 1100)


class Ceremony(Screen):
    indoors = True

    def __init__(self, app: App, season: Season, games: Sequence[Result]) -> None:
        super().__init__(app)
        self._season, self._people = season, app.store.people
        steps = min(_STEPS, len(games))
        self._played = [len(games) * step // steps for step in range(steps + 1)]
        self._points = [{row.key: row.points for row in points_table(games[:count])} for count in self._played]
        table = points_table(games)
        self._best = sorted(table[:_PLACES], key=lambda row: row.key)
        """In an order that gives nothing away."""
        self.champions = [row for row in table if row.rank == 1]
        self._verdict = (steps + 1) * _STEP_SECONDS + _SUSPENSE
        self._effects = Effects()
        self._elapsed = 0.0
        if app.settings.reduced_motion:
            self._show_until(_ALL_SHOWN)

    @property
    def counting(self) -> bool:
        return self._elapsed < self._verdict

    @property
    def _step(self) -> int:
        return min(len(self._played) - 1, int(self._elapsed / _STEP_SECONDS))

    def update(self, dt: float) -> None:
        super().update(dt)
        self._show_until(self._elapsed + dt * self.app.settings.speed)
        self._effects.update(dt)
        self.app.audio.set_music("results")

    def settle(self) -> None:
        super().settle()
        self._show_until(_ALL_SHOWN)
        self._effects.particles.clear()

    def _show_until(self, seconds: float) -> None:
        app, counting, step = self.app, self.counting, self._step
        self._elapsed = seconds
        if counting and not self.counting:
            colour = theme.CORPORATIONS.get(self.champions[0].seat.corporation, theme.GOLD)
            app.audio.play("victory")
            app.boxes.cheer("winner", colour)
            app.devices.rumble(app.source, 0.7, 0.5)
            self._effects.particles.confetti(app.stage.box.w, app.stage.box.h, (colour, theme.GOLD, theme.TEXT))
        elif self._step > step:
            app.audio.play("tick")

    @property
    def headline(self) -> Words:
        if not self._step:
            return _("The points are counted")
        if self.counting:
            return ngettext("After {count} game", "After {count} games", self._played[self._step])
        who = join(", ", (entrant_name(row.seat, self._people) for row in self.champions))
        return _("Joint champions: {who}", who=who) if self.champions[1:] else _("{who} is the champion", who=who)

    def _finisher(self, row: TableRow) -> Finisher:
        points, seat = self._points[self._step].get(row.key, 0), row.seat
        wins = ngettext("{count} win", "{count} wins", row.wins)
        record = Text(join("\n", (wins, ngettext("{count} game", "{count} games", len(row.form)))), align=CENTRE)
        who = seat.corporation, entrant_name(seat, self._people), entrant_icon(seat, self._people)
        share = points / max(1, self.champions[0].points)
        return Finisher(*who, points, share, 0 if self.counting else row.rank, record, "trophy")

    def _own_panels(self) -> list[Panel]:
        """The podium moves in every frame."""
        return self._composed(self.viewer)

    def compose(self, viewer: Viewer) -> list[Panel]:
        layers, room = Layers(self, viewer), self.room.inset(theme.GAP)
        head = Column(
            Text(self._season.name, 40, theme.GOLD, CENTRE, DISPLAY, lines=1),
            Text(self.headline, 64, theme.IVORY, CENTRE, DISPLAY, lines=1),
            gap=0,
        )
        podium = Podium(layers, [*map(self._finisher, self._best)], self._elapsed - self._verdict)
        done: Widget = brass_button("done", _("Skip") if self.counting else _("Points table"), self._go_on).sized(480)
        page = Column(layers.apart("head", head), podium.growing(), centred(layers.apart("done", done)))
        box = Box.around(room.centre, min(room.w, _SIZE[0]), min(room.h, _SIZE[1]))
        fill(self.entering(layers.maker.panel("whole", self.frame.part(box))), page)
        return layers.around()

    def foreground(self) -> list[Panel]:
        confetti = self.maker.live("confetti")
        confetti.add(*self._effects.marks(self.app.settings.reduced_motion))
        return [confetti]

    def _go_on(self) -> None:
        if self.counting:
            self._show_until(_ALL_SHOWN)
        else:
            self.back()

    def meaning(self) -> Hashable:
        return HURRY if self.counting else super().meaning()
