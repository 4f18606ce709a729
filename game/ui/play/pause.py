"""The pause menu, and changing who plays which seat."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Final

from controllers.intents import Action, Intent
from game.match.match import Match
from game.match.seats import PERSON, SEAT_LEVELS, SIDE_ROOM, Seat
from game.opponents import LEVELS
from game.text import LANGUAGES, Words, _, device_name, join, name, side_name
from game.ui.app.app import App
from game.ui.app.dialog import Dialog, Option
from game.ui.app.screen import Screen
from game.ui.components.holders import holders
from game.ui.components.phones import may_open_phones, open_phones
from game.ui.play.ending.caveats import CHANGED_DEVICE, CHANGED_RIVAL, COMPUTER_MOVED, code_words, stakes_of_leaving
from game.ui.play.gate import Gate
from game.ui.play.second_thoughts import menu_options
from game.ui.toolkit import CENTRE, Viewer
from game.ui.toolkit.widgets import EvenRow, Stepper, Text, Widget, button, card, cards, choice
from sprites import theme

_STAKES: Final = 112


class Pause(Dialog):
    finish, crest = cards.PLAQUE, "pause"
    leads_on = True

    def __init__(self, gate: Gate[Any]) -> None:
        super().__init__(gate.app)
        self.gate = gate
        self.match = gate.flow.match
        self._code = code_words(self.match)

    def wording(self) -> tuple[Words, Words, Sequence[Option]]:
        app, match, brief = self.app, self.match, self.gate.brief
        options = [
            Option("resume", _("Resume"), icon="play"),
            Option("rules", _("Rules"), lambda: app.routes.help(match.record.game), "help", stays=True, apart=True),
            *([Option("briefing", _("One-minute briefing"), brief, "hint", beside=True)] if brief else ()),
            Option(
                "seats",
                _("Seats and devices"),
                lambda: app.screens.open(SeatsAndDevices(app, match)),
                "pad",
                stays=True,
            ),
            Option("phones", _("Phones"), partial(open_phones, app), "phone", stays=True, beside=True),
            Option("settings", _("Settings"), app.routes.settings, "settings", stays=True),
            *(each._replace(apart=not index) for index, each in enumerate(menu_options(self.gate))),
            Option("title", _("Back to the title"), app.screens.home, "home", apart=True),
            Option("quit", _("Quit"), app.quit, "close"),
        ]
        barred = {
            "settings": not app.access.may_set_up,
            "quit": not app.access.may_quit,
            "phones": not may_open_phones(app),
        }
        options = [option for option in options if not barred.get(option.key)]
        unsaved = _("The disk refuses this game. If you quit now, your latest moves are lost.") if match.kept else ""
        saved = _("Every move is saved. Continue takes you back here.") if match.saved else unsaved
        return _("Paused"), join("\n", (saved, self._code)), options

    def handle(self, intent: Intent) -> None:
        super().handle(intent._replace(action=Action.BACK) if intent.action is Action.BOX_HOLD else intent)

    def closed(self) -> None:
        self.app.audio.play("resume")


def change_side(seats: Sequence[Seat], seat: Seat, step: int) -> None:
    """To the next edge that has room. The computer gives up its place for that, but no person does."""
    for turns in (step, 2 * step, 3 * step):
        side = (seat.side + turns) % 4
        there = [other for other in seats if other.side == side]
        full = len(there) >= SIDE_ROOM[side]
        leaver = next((other for other in there if not other.human), None) if full else None
        if leaver:
            leaver.side, leaver.half = seat.side, seat.half
            there.remove(leaver)
        if leaver or not full:
            seat.side, seat.half = side, 1 - there[0].half if there else 0
            return


class SeatsAndDevices(Screen):
    overlay = True
    linear = True
    card_width = 900

    def __init__(self, app: App, match: Match[Any]) -> None:
        super().__init__(app)
        self.match = match
        self._levels = [seat.level for seat in match.seats]

    def content(self, viewer: Viewer) -> Widget:
        seats, (words, colour) = self.match.seats, self._stakes()
        rows = (
            row
            for player, seat in zip(self.match.state.players, seats, strict=True)
            for row in self._rows(player, seat)
        )
        stakes = Text(words, theme.SMALL, colour, CENTRE).sized(height=_STAKES) if len(seats) > 1 else None
        return card(
            _("Seats and devices"), *rows, button("done", _("Done"), self.back), stakes, gap=2, finish=cards.PLAQUE
        )

    def _stakes(self) -> tuple[Words, theme.Colour]:
        """What the changes so far would mean for the result."""
        changed = [seat for seat, level in zip(self.match.seats, self._levels, strict=True) if seat.level != level]
        if any(seat.spells[0].by != PERSON and not seat.left for seat in changed):
            return CHANGED_RIVAL, theme.WARNING
        if any(seat.left for seat in changed):
            return stakes_of_leaving(self.match, game_goes_on=True), theme.WARNING
        if changed:
            return COMPUTER_MOVED, theme.WARNING
        return CHANGED_DEVICE, theme.MUTED

    def _rows(self, player: str, seat: Seat) -> list[Widget]:
        match = self.match
        # Whoever has made their last move has not left, and needs nobody to stand in.
        is_done = not match.state.takes_turns(match.state.players.index(player))
        levels = SEAT_LEVELS if seat.rating else LEVELS  # Match me takes its rating as a game begins.
        options = holders(
            self.app, levels if len(match.seats) > 1 and not (seat.human and is_done) else (), seat.device
        )
        options = [option for option in options if option[0].level or not seat.conceded]
        if seat.holder not in dict(options):
            options.append((seat.holder, name(seat.level) if seat.level else device_name(seat.device)))
        holder = choice(f"holder/{player}", seat.short_name or name(player), options, seat.holder, seat.hand_to, 0.6)
        if not self.app.preferences.table:
            return [holder]
        side = Stepper(f"side/{player}", "", side_name(seat.side), partial(change_side, match.seats_and_company, seat))
        return [holder, EvenRow(self._language(player, seat) if seat.human else Widget(), side, gap=2)]

    def _language(self, player: str, seat: Seat) -> Widget:
        def choose(language: str) -> None:
            seat.language = "" if language == self.app.language else language
            for viewer in (viewer for screen in self.app.screens for viewer in screen.viewers):
                if viewer.player == self.match.state.players.index(player):
                    viewer.language = seat.language

        return choice(f"language/{player}", "", [*LANGUAGES.items()], seat.language or self.app.language, choose)

    def closed(self) -> None:
        self.match.extras.reseated |= self._levels != [seat.level for seat in self.match.seats]
        self.match.save()
