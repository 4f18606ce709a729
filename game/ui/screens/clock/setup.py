"""The clock's set-up screen: corporations, names, periods, edges and pads."""

from copy import deepcopy
from functools import partial
from typing import Final

from controllers.intents import Action, Device, Intent
from game.match.cardboard import Cardboard
from game.match.seats import TURN_SECONDS
from game.records.clock import ClockSheet, Player
from game.records.person import Person
from game.rules.plutocracy import tables as t
from game.text import Words, _, device_name, printed_name, side_name
from game.ui.app.app import App
from game.ui.app.dialog import question
from game.ui.app.screen import Screen
from game.ui.components.box_badge import about_boxes
from game.ui.components.people.picker import NamePicker
from game.ui.components.seat_row import period_stepper, seat_row
from game.ui.screens.clock.screen import ClockScreen
from game.ui.toolkit import CENTRE, Viewer
from game.ui.toolkit.widgets import Column, EvenRow, Row, Text, Widget, button, card, choice, note, picture, toggle
from sprites import theme
from sprites.theme import PAD

_SIDES: Final = (0, 2, 1, 3)


class ClockSetup(Screen):
    indoors = True
    linear = True
    card_width = 1816
    runs_behind = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._load()

    def _load(self) -> None:
        app = self.app
        self.saved = saved = app.store.clock.load()
        self._other_games = app.store.clock.others_under_way()
        """Those that were timed by another running copy."""
        self.flat = app.preferences.table
        self.players: list[Player] = []
        if saved and (self.unfinished or not app.access.kiosk):
            self.players, self.flat = deepcopy(saved.players), saved.flat or (self.flat and not self.unfinished)
        self.pads: dict[str, Device] = {}
        """By corporation."""
        for key in () if self.players else t.CORPORATIONS[:2]:
            self._set_playing(key, True)
        for player in self.players:
            player.period = app.options.turn_seconds or player.period
        if len(pads := [pad.source for pad in app.devices.pads() if pad.mapped]) > 1:
            self.pads = dict(zip(self._keys, pads, strict=False))
        self.focus = "continue" if self.unfinished else "start"

    @property
    def unfinished(self) -> ClockSheet | None:
        return self.saved if self.saved and self.saved.under_way else None

    @property
    def _keys(self) -> list[str]:
        return [player.corporation for player in self.players]

    def revealed(self) -> None:
        super().revealed()
        if self.focus in ("continue", "start"):
            self.focus = "continue" if self.unfinished else "start"

    def closed(self) -> None:
        self.app.boxes.darken()
        self.app.store.clock.release()

    def update(self, dt: float) -> None:
        super().update(dt)
        self.app.owners.show(self._keys)

    def handle(self, intent: Intent) -> None:
        if not intent.source.is_box:
            super().handle(intent)
        elif self.app.owners.dealt(self._keys):
            self.app.owners.pass_on(intent.source, self._keys)
        elif intent.action is Action.BOX_PRESS and len(self.players) in t.THE_ENDS:
            # One press is all that it takes to get going.
            (self._continue if self.unfinished else self._start)().handle(intent)

    def _set_playing(self, key: str, playing: bool) -> None:
        self.players = [player for player in self.players if player.corporation != key]
        if playing:
            side = next(side for side in _SIDES if all(player.side != side for player in self.players))
            self.players.append(Player(key, self.app.options.turn_seconds or TURN_SECONDS, side))
            self.players.sort(key=lambda player: t.CORPORATIONS.index(player.corporation))
        self.pads.pop(key, None)

    def _choose_name(self, player: Player) -> None:
        def choose(person: Person) -> None:
            player.person = person.id

        taken = [other.person for other in self.players if other is not player]
        self.app.screens.open(NamePicker(self.app, choose, player.person, taken, offers=False))

    def _move(self, player: Player, side: int) -> None:
        """In exchange with whoever sits there."""
        for other in self.players:
            other.side = player.side if other is not player and other.side == side else other.side
        player.side = side

    def _give_pad(self, key: str, pad: Device | None) -> None:
        self.pads = {owner: own for owner, own in self.pads.items() if owner != key and own != pad}
        self.pads |= {key: pad} if pad else {}

    def _open(self, sheet: ClockSheet) -> ClockScreen:
        screen = ClockScreen(self.app, Cardboard(sheet, self.app.store.clock.keep), self.pads)
        self.saved = sheet
        screen.table.save()
        self.app.screens.open(screen)
        return screen

    def _start(self) -> ClockScreen:
        return self._open(ClockSheet(deepcopy(self.players), flat=self.flat))

    def _ask_to_start(self) -> None:
        words = _("The times and overruns of the game under way will be gone.")
        self.app.screens.open(question(self.app, _("Start a new game?"), words, _("New game"), self._start))

    def _continue(self) -> ClockScreen:
        """With what has been changed here, unless that is who plays."""
        assert self.saved
        if {player.corporation for player in self.saved.players} == set(self._keys):
            self.saved.players = deepcopy(self.players)
        self.players, self.saved.flat = deepcopy(self.saved.players), self.flat
        return self._open(self.saved)

    def _show_another(self) -> None:
        self.app.store.clock.change_to(self._other_games[0])
        self._load()
        self.focus = "another"

    def content(self, viewer: Viewer) -> Widget:
        rows = Column(*(self._row(key).sized(height=218) for key in t.CORPORATIONS))
        if self.room.w < self.room.h:
            return Column(rows, self._side())
        return Row(rows.sized(1040), self._side().growing(), gap=PAD)

    def _row(self, key: str) -> Widget:
        player = next((player for player in self.players if player.corporation == key), None)
        emblem = Column(picture(key, 104, alpha=255 if player else 70), align=CENTRE).sized(120)
        switch = toggle(key, printed_name(key), bool(player), partial(self._set_playing, key))
        absent = Widget(), Text(_("Not playing"), colour=theme.MUTED).padded(PAD)
        upper, lower = self._fields(player) if player else absent
        fields = Column(EvenRow(switch, upper, gap=4).sized(height=80), lower.sized(height=80), gap=4, align=CENTRE)
        row = Row(emblem, fields.growing()).padded(PAD)
        return seat_row(key, row, bool(player), self.app.owners.box_of(key, self._keys))

    def _fields(self, player: Player) -> tuple[Widget, Widget]:
        """The name, and beneath it the period, the edge and the pad."""
        app, key = self.app, player.corporation
        name = app.store.people.get(player.person).short_name or _("Choose a name")
        sides = [(side, side_name(side)) for side in range(4)]
        pads: dict[Device | None, Words] = {None: _("No pad")}
        pads |= {pad.source: device_name(pad.source) for pad in app.devices.pads() if pad.mapped}
        own = self.pads.get(key) if self.pads.get(key) in pads else None
        return button(f"name/{key}", name, partial(self._choose_name, player), "member"), EvenRow(
            period_stepper(f"seconds/{key}", player.period, partial(setattr, player, "period")),
            choice(f"side/{key}", "", sides, player.side, partial(self._move, player)) if self.flat else None,
            choice(f"pad/{key}", "", [*pads.items()], own, partial(self._give_pad, key)) if len(pads) > 1 else None,
            gap=4,
        )

    def _side(self) -> Widget:
        unfinished, boxes = self.unfinished, len(self.app.boxes.connected)
        about = _(
            "Whoever is next taps their own panel, or presses their pad or box. A shared button goes round the table. "
            "Whenever the time runs out, the player moves their own THE END back one field."
        )
        go_on = _("Continue with turn {number}", number=len(unfinished.turns)) if unfinished else ""
        too_few = None if len(self.players) in t.THE_ENDS else _("It takes at least two corporations.")
        label, start = (_("New game"), self._ask_to_start) if unfinished else (_("Start"), self._start)
        return card(
            _("Clock for the board game"),
            Column(picture("end", 100), Text(about, 34, align=CENTRE), gap=2 * PAD, align=CENTRE).padded(PAD).growing(),
            note(about_boxes(boxes, bool(self.app.owners.dealt(self._keys))), theme.GOOD) if boxes else None,
            toggle("flat", _("The screen lies flat"), self.flat, partial(setattr, self, "flat")),
            button("continue", go_on, self._continue, "play", lit=theme.GOLD) if unfinished else None,
            button("another", _("Another game under way"), self._show_another, "swap") if self._other_games else None,
            button("start", label, start, "time", too_few, None if unfinished else theme.GOLD),
        )
