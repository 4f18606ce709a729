"""Finding a recent game again by the name of one of its players."""

import time
from collections.abc import Iterator
from functools import partial
from math import ceil, inf
from typing import Final, NamedTuple

from game.career.admission import introduce
from game.match.extras import Extras
from game.records.names import shortened
from game.records.saves import SaveInfo
from game.text import _, name, ngettext
from game.ui.app.app import App
from game.ui.app.screen import Screen
from game.ui.components.placeholder import placeholder
from game.ui.play.games import GAMES
from game.ui.screens.saves.screen import SavedGames
from game.ui.toolkit import CENTRE, Viewer, tasks
from game.ui.toolkit.tasks import IncrementalTask
from game.ui.toolkit.widgets import Text, Widget, button, card, centred, grid, pager
from sprites import theme

GUESTS_SECONDS: Final = 3600
"""A game without any name is listed only so long: enough for whoever went to the counter."""
_PER_PAGE: Final = 12


class _GamesOfName(NamedTuple):
    name: str
    """Empty for all the guests together."""
    games: list[str]
    latest: str
    """Which of the three games."""


class PickUp(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.page = 0
        self.players: dict[str, _GamesOfName] = {}
        """By name, whoever played last first."""
        self._found_any = False
        self._search = IncrementalTask(app.store.saves.unfinished())
        self._collect(tasks.AT_FIRST)

    def _collect(self, seconds: float = inf) -> None:
        if self._search.done:
            return
        self._search.work(seconds)
        for info in self._search.found:
            for who in self._names(info):
                self.players.setdefault(who, _GamesOfName(who, [], info.game)).games.append(info.id)
            self._found_any = True
        self._search.found.clear()

    def _names(self, info: SaveInfo) -> Iterator[str]:
        seats = Extras.from_json(info.record.extra).seats_for(info.state.players)
        introduce(seats, self.app.store.people)
        names = dict.fromkeys(seat.name for seat in seats if seat.human and seat.name and not seat.rival)
        yield from names
        if not names and (info.id in self.app.played or self._is_recent(info)):
            yield ""

    def _is_recent(self, info: SaveInfo) -> bool:
        """After a power cut the clock may be far behind. Then the game that was played last counts in any case."""
        age = time.time() - info.modified
        return abs(age) < GUESTS_SECONDS or (age < 0 and not self._found_any)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._collect(tasks.EACH_FRAME)

    def settle(self) -> None:
        super().settle()
        self._collect()

    def closed(self) -> None:
        self._search.drop()

    def _open(self, who: str) -> None:
        self._collect()
        self.app.screens.open(SavedGames(self.app, self.players[who].games, shortened(who) or _("Guest")))

    def content(self, viewer: Viewer) -> Widget:
        if not self.players:
            words = _("No game is waiting. Play under your name, and you can pick your game up here another day.")
            nothing = placeholder("log", words if self._search.done else _("Reading the saved games…"))
            return card(_("Pick up a game"), nothing.sized(height=400))
        pages = ceil(len(self.players) / _PER_PAGE)
        buttons = [*map(self._button, [*self.players.values()][self.page * _PER_PAGE :][:_PER_PAGE])]
        return card(
            _("Pick up a game"),
            Text(_("Choose one of its players."), colour=theme.MUTED, align=CENTRE),
            grid(buttons, 2, 4).sized(height=590 if pages > 1 else 0),
            centred(pager(self.page, pages, partial(setattr, self, "page")).sized(480)) if pages > 1 else None,
        )

    def _button(self, player: _GamesOfName) -> Widget:
        count, label = len(player.games), shortened(player.name) or _("Guest")
        about = ngettext("{count} game", "{count} games", count) if count > 1 else name(player.latest)
        press, icon = partial(self._open, player.name), GAMES[player.latest].icon
        return button(f"name/{player.name}", label, press, icon, small_print=about).sized(height=94)
