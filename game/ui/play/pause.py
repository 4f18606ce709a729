"""The pause menu, and changing who plays which seat."""

from collections.abc import Sequence
from typing import Any, Final

from controllers.intents import Action, Intent
from game.match.match import Match
from game.match.seats import PERSON, SIDE_ROOM, Seat
from game.text.message import Words, _
from game.text.names import device_name, name, side_name
from game.text.translator import LANGUAGES
from game.ui.app.app import App
from game.ui.app.dialog import Dialog, Option
from game.ui.app.screen import Screen
from game.ui.components.holders import holders
from game.ui.play.ending.caveats import stakes_of_leaving
from game.ui.play.gate import Gate
from game.ui.play.second_thoughts import menu_options
from game.ui.toolkit import legacy_widgets
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.panel import CENTRE, Panel
from game.ui.toolkit.viewer import Viewer
from sprites import theme

_SIDE_WIDTH: Final = 500
_STAKES: Final = 112


class Pause(Dialog):
    def __init__(self, gate: Gate[Any]) -> None:
        super().__init__(gate.app)
        self.gate = gate
        self.match = gate.flow.match

    def wording(self) -> tuple[Words, Words, Sequence[Option]]:
        app, match = self.app, self.match
        options = [
            Option("resume", _("Resume"), icon="play"),
            Option("rules", _("Rules"), lambda: app.routes.help(match.record.game), "help", stays=True),
            Option("seats", _("Seats and devices"), lambda: app.screens.open(Seating(app, match)), "pad", stays=True),
            Option("settings", _("Settings"), app.routes.settings, "settings", stays=True),
            *menu_options(self.gate),
            Option("title", _("Back to the title"), app.screens.home, "home"),
            Option("quit", _("Quit"), app.quit, "close"),
        ]
        barred = {"settings": not app.access.may_set_up, "quit": not app.access.may_quit}
        options = [option for option in options if not barred.get(option.key)]
        unsaved = _("The disk refuses this game. If you quit now, your latest moves are lost.") if match.kept else ""
        return _("Paused"), _("Every move is saved. Continue takes you back here.") if match.saved else unsaved, options

    def handle(self, intent: Intent) -> None:
        super().handle(intent._replace(action=Action.BACK) if intent.action is Action.BOX_HOLD else intent)

    def closed(self) -> None:
        self.app.audio.play("resume")


def side_choice(panel: Panel, key: str, box: Box, seat: Seat, seats: Sequence[Seat]) -> None:
    """Moving to a full edge changes places with somebody there."""

    def move(side: int) -> None:
        there = [other for other in seats if other is not seat and other.side == side]
        if len(there) >= SIDE_ROOM[side]:
            there[0].side = seat.side
        seat.side = side

    legacy_widgets.choice(panel, key, box, "", [(side, side_name(side)) for side in range(4)], seat.side, move)


class Seating(Screen):
    overlay = True
    linear = True

    def __init__(self, app: App, match: Match[Any]) -> None:
        super().__init__(app)
        self.match = match
        self._levels = [seat.level for seat in match.seats]

    def compose(self, viewer: Viewer) -> list[Panel]:
        seats = self.match.seats
        count = len(seats) * (2 if self.app.preferences.table else 1) + 1
        panel = self.middle(
            900, legacy_widgets.HEADER + 40 + _STAKES * (len(seats) > 1) + count * (legacy_widgets.ROW + theme.GAP)
        )
        room = legacy_widgets.card(panel, _("Seats and devices"))
        if len(seats) > 1:
            note, room = room.cut_bottom(_STAKES)
            words, colour = self._stakes()
            panel.text(words, note, colour=colour, align=CENTRE)
        rows = iter(room.stack(count, min(legacy_widgets.ROW, room.rows(count)[0].h)))
        for player, seat in zip(self.match.state.players, seats, strict=True):
            self._seat(panel, next(rows), player, seat)
            if self.app.preferences.table:
                side, language = next(rows).cut_right(_SIDE_WIDTH, theme.GAP)
                if seat.human:
                    self._language(panel, language, player, seat)
                side_choice(panel, f"side/{player}", side, seat, seats)
        legacy_widgets.button(panel, "done", next(rows), _("Done"), self.back)
        return [panel]

    def _stakes(self) -> tuple[Words, theme.Colour]:
        """What the changes so far would mean for the result."""
        changed = [seat for seat, level in zip(self.match.seats, self._levels, strict=True) if seat.level != level]
        if any(seat.spells[0].by != PERSON and not seat.left for seat in changed):
            return _("With a rival changed, nobody is rated, and a challenge or a daily does not count."), theme.WARNING
        if any(seat.left for seat in changed):
            return stakes_of_leaving(self.match, game_goes_on=True), theme.WARNING
        if changed:
            return _(
                "If the computer has moved for you, your result is marked as helped, and your rating can only fall."
            ), theme.WARNING
        return _("Changing a device makes no difference to the result."), theme.MUTED

    def _seat(self, panel: Panel, box: Box, player: str, seat: Seat) -> None:
        # Whoever has made their last move has not left, and needs nobody to stand in.
        is_done = not self.match.state.takes_turns(self.match.state.players.index(player))
        options = holders(self.app, computers=len(self.match.seats) > 1 and not (seat.human and is_done))
        options = [option for option in options if option[0].level or not seat.conceded]
        if seat.holder not in dict(options):
            options.append((seat.holder, name(seat.level) if seat.level else device_name(seat.device)))
        legacy_widgets.choice(
            panel, f"holder/{player}", box, seat.short_name or name(player), options, seat.holder, seat.hand_to, 0.6
        )

    def _language(self, panel: Panel, box: Box, player: str, seat: Seat) -> None:
        usual = self.app.language

        def choose(language: str) -> None:
            seat.language = "" if language == usual else language

        legacy_widgets.choice(
            panel, f"language/{player}", box, "", [*LANGUAGES.items()], seat.language or usual, choose
        )

    def closed(self) -> None:
        self.match.extras.reseated |= self._levels != [seat.level for seat in self.match.seats]
        self.match.save()
