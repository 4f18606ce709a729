"""Asking "Ready?" before any clock runs: when a saved game goes on, and when a device changes hands."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import Any, Final, NamedTuple

from controllers.intents import Action, Intent
from game.match.seats import Seat
from game.text.log import Line
from game.text.message import _
from game.text.names import name
from game.ui.app.dialog import Dialog, Option
from game.ui.play.component import Component
from game.ui.play.gate import Gate
from game.ui.play.second_thoughts import offer_take_back
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.panel import CENTRE, Icon, Item, Panel, Word
from game.ui.toolkit.prompts import Prompt
from sprites import theme
from sprites.text import PLAIN

_ROW: Final = 64


class Standing(NamedTuple):
    """Where a game that has just been opened stands."""

    words: str
    icon: str
    points: Sequence[int]
    """For each player, of what the icon shows."""
    latest: Sequence[Line]


class Ready(Component):
    def __init__(self, gate: Gate[Any], pause: Callable[[], None]) -> None:
        self.gate = gate
        self.pause = pause
        self.standing: Standing | None = None
        """Until somebody has read it."""
        self._holder: int | None = None
        """The person who played last."""

    def update(self) -> None:
        gate, turn = self.gate, self.gate.flow.state.turn
        if self._is_due():
            if True:
                gate.app.screens.open(ReadyCard(self))
        elif gate.is_moving(turn):
            self._holder = turn

    def _is_due(self) -> bool:
        gate, seats, turn = self.gate, self.gate.flow.match.seats, self.gate.flow.state.turn
        if not gate.app.settings.ask_ready or turn < 0 or gate.director.in_the_way:
            return False
        if self.standing:
            return True
        return self._holder not in (None, turn) and self._share_a_device(seats[self._holder or 0], seats[turn])

    def _share_a_device(self, last: Seat, mover: Seat) -> bool:
        app = self.gate.app
        device = mover.device or last.device or app.source
        # At a table each person has a dock of their own to point at.
        return last.accepts(device) and mover.accepts(device) and not (app.preferences.table and device.is_pointer)

    def answer(self) -> None:
        self.standing = None
        self._holder = self.gate.flow.state.turn if self.gate.flow.person_to_move else None


class ReadyCard(Dialog):
    shade = 0.45

    def __init__(self, ready: Ready) -> None:
        gate, match = ready.gate, ready.gate.flow.match
        player = match.state.players[match.state.turn]
        lines = []
        if len(match.seats) == 1:
            title = _("Ready?")
        elif gate.flow.person_to_move:
            title = _("{who}, are you ready?", who=name(player))
            lines.append("" if ready.standing else _("It is your turn. Take over, and confirm."))
        else:
            title = _("Ready?")
            lines.append(_("{who} is to move", who=name(player)))
        if match.clock_applies:
            lines.append(_("Your clock starts when you confirm, at {seconds} s.", seconds=ceil(match.clock.left)))
        options = [Option("ready", _("Ready"), ready.answer, "play")]
        if not ready.standing and match.last_departure is not None:
            options.append(Option("take-back", _("Take back the last flight"), lambda: offer_take_back(gate), "undo"))
        super().__init__(gate.app, title, "\n".join(filter(None, lines)), options)
        self._ready = ready
        self._seat = match.seats[match.state.turn]
        self._players = match.state.players
        self.picture_height = _ROW * (2.6 + 0.7 * len(ready.standing.latest) if ready.standing else 3)
        self._standing = ready.standing
        self._mover = player
        self.accent = theme.CORPORATIONS.get(player, theme.GOLD)
        if gate.app.preferences.table and self._seat.human:
            self.facing = self._seat.side

    def draw_picture(self, panel: Panel, box: Box) -> None:
        standing = self._standing
        if standing is None:
            panel.icon(self._mover, box.centre, box.h - 2 * theme.PAD)
            return
        heading, box = box.cut_top(_ROW)
        panel.text(standing.words, heading, theme.HEADING, align=CENTRE)
        scores, box = box.cut_top(_ROW * 1.4)
        cells = scores.inset(0, theme.GAP).columns(len(self._players))
        for player, points, cell in zip(self._players, standing.points, cells, strict=True):
            panel.plate(cell, theme.RAISED, self.accent if player == self._mover else None, thick=2)
            emblem: list[Item] = [Icon(player), theme.GAP] if len(cells) > 1 else []
            panel.row([*emblem, Icon(standing.icon), Word(str(points), theme.GOLD)], cell, theme.HEADING, CENTRE)
        for line in reversed(standing.latest):
            row, box = box.cut_top(_ROW * 0.7)
            panel.row([Icon(line.icon), 6, Word(line.text, theme.MUTED, PLAIN)], row, align=CENTRE)

    def prompts(self) -> list[Prompt]:
        return [*super().prompts()[:2], Prompt(Action.PAUSE, _("Pause"))]

    def handle(self, intent: Intent) -> None:
        if intent.action in (Action.PAUSE, Action.BACK, Action.BOX_HOLD):
            # It is asked again afterwards, if it still holds.
            self.back()
            self._ready.pause()
        elif intent.source.is_box:
            if self._ready.gate.admits_box(intent.source):
                self.choose(self.wording()[2][0])
        elif self._seat.accepts(intent.source) or intent.source.is_pointer or not self._seat.human:
            super().handle(intent)
        else:
            self._ready.gate.turn_away(intent)

    def device_changed(self, intent: Intent) -> None:
        self.back()
