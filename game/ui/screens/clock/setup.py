"""Who plays on the cardboard: corporations, names, periods, edges and pads."""

from copy import deepcopy
from functools import partial
from typing import Final

from controllers.intents import Action, Device, Intent
from game.match.cardboard import Cardboard
from game.match.seats import TURN_SECONDS, next_period
from game.records.clock import ClockSheet, Player
from game.records.person import Person
from game.rules.plutocracy import tables as t
from game.text.message import _
from game.text.names import device_name, printed_name, side_name
from game.ui.app.app import App
from game.ui.app.dialog import question
from game.ui.app.screen import Screen
from game.ui.components.box_badge import about_boxes
from game.ui.components.people.picker import NamePicker
from game.ui.screens.clock.screen import ClockScreen
from game.ui.toolkit import legacy_widgets
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.panel import CENTRE, LEFT, Icon, Item, Panel, Word
from game.ui.toolkit.viewer import Viewer
from sprites import theme

_SIDES: Final = (0, 2, 1, 3)


class ClockSetup(Screen):
    linear = True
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

    def compose(self, viewer: Viewer) -> list[Panel]:
        rows, side = self.pair(1000, 800, 900)
        for key, row in zip(t.CORPORATIONS, rows.area.rows(4), strict=True):
            self._row(rows, row, key)
        self._side(side, legacy_widgets.card(side, _("Clock for the board game")))
        return [rows, side]

    def _row(self, sheet: Panel, box: Box, key: str) -> None:
        app, colour = self.app, theme.CORPORATIONS[key]
        player = next((player for player in self.players if player.corporation == key), None)
        fill, edge = (theme.mix(theme.PANEL, colour, 0.07), colour) if player else (theme.PANEL, theme.LINE)
        sheet.plate(box, fill, edge, 22, 2 if player else 1)
        picture, fields = box.inset(theme.PAD, 30).cut_left(130, theme.PAD)
        sheet.icon(key, picture.centre, 104, alpha=255 if player else 70)
        if own := app.owners.box_of(key, self._keys):
            number: list[Item] = [Icon("box", colour), Word(str(own.box_number), colour)]
            sheet.row(number, Box(picture.x, picture.bottom - 18, picture.w, 40), 32, CENTRE)
        upper, lower = fields.rows(2)
        switch, who = upper.columns(2)
        legacy_widgets.toggle(sheet, key, switch, printed_name(key), bool(player), partial(self._set_playing, key))
        if player is None:
            sheet.text(_("Not playing"), lower.inset(theme.PAD, 0), theme.BODY, theme.MUTED)
            return
        name = app.store.people.get(player.person).short_name or _("Choose a name")
        legacy_widgets.button(sheet, f"name/{key}", who, name, partial(self._choose_name, player), "member", align=LEFT)
        pads = [(pad.source, device_name(pad.source)) for pad in app.devices.pads() if pad.mapped]
        cells = iter(lower.columns(1 + self.flat + bool(pads)))
        seconds = _("{count} seconds", count=player.period)
        legacy_widgets.stepper(sheet, f"seconds/{key}", next(cells), "", seconds, partial(_more_time, player))
        if self.flat:
            sides = [(side, side_name(side)) for side in range(4)]
            legacy_widgets.choice(
                sheet, f"side/{key}", next(cells), "", sides, player.side, partial(self._move, player)
            )
        if pads:
            options: list[tuple[Device | None, str]] = [(None, _("No pad")), *pads]
            own_pad = self.pads.get(key) if self.pads.get(key) in dict(pads) else None
            legacy_widgets.choice(sheet, f"pad/{key}", next(cells), "", options, own_pad, partial(self._give_pad, key))

    def _side(self, sheet: Panel, area: Box) -> None:
        unfinished, count = self.unfinished, 2 + bool(self.unfinished) + bool(self._other_games)
        foot, area = area.cut_bottom(count * 80 + (count - 1) * theme.GAP, theme.GAP)
        rows = iter(foot.rows(count))
        note, area = area.cut_bottom(90)
        picture, words = area.cut_top(120)
        sheet.icon("end", picture.centre, 100)
        about = _(
            "Whoever is next taps their own panel, or presses their pad or box. A shared button goes round the table. "
            "Whenever the time runs out, the player moves their own THE END back one field."
        )
        sheet.text(about, words.inset(theme.PAD, 0), 34, align=CENTRE)
        if boxes := len(self.app.boxes.connected):
            owned = bool(self.app.owners.dealt(self._keys))
            sheet.text(about_boxes(boxes, owned), note, theme.BODY, theme.GOOD, CENTRE)
        legacy_widgets.toggle(
            sheet, "flat", next(rows), _("The screen lies flat"), self.flat, partial(setattr, self, "flat")
        )
        if unfinished:
            label = _("Continue with turn {number}", number=len(unfinished.turns))
            legacy_widgets.button(sheet, "continue", next(rows), label, self._continue, "play")
        if self._other_games:
            legacy_widgets.button(sheet, "another", next(rows), _("Another game under way"), self._show_another, "swap")
        too_few = None if len(self.players) in t.THE_ENDS else _("It takes at least two corporations.")
        label, start = (_("New game"), self._ask_to_start) if unfinished else (_("Start"), self._start)
        legacy_widgets.button(sheet, "start", next(rows), label, start, "time", too_few)


def _more_time(player: Player, step: int) -> None:
    player.period = next_period(player.period, step)
