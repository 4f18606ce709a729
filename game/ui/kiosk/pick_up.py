"""Finding a recent game again by the name of one of its players."""

import time
from collections.abc import Iterator
from functools import partial
from math import inf
from typing import Final, NamedTuple

from game.career.admission import introduce
from game.match.extras import Extras
from game.records.names import shortened
from game.records.saves import SaveInfo
from game.text.message import _, ngettext
from game.text.names import name
from game.ui.app.app import App
from game.ui.app.screen import Screen
from game.ui.play.games import GAMES
from game.ui.screens.saves.screen import SavedGames
from game.ui.toolkit import legacy_widgets, tasks
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.legacy_paging import pager
from game.ui.toolkit.panel import CENTRE, LEFT, Panel
from game.ui.toolkit.tasks import IncrementalTask
from game.ui.toolkit.viewer import Viewer
from sprites import theme

GUESTS_SECONDS: Final = 3600
"""A game without any name is listed only so long: enough for whoever went to the counter."""
_COLUMNS: Final = 2
_ROWS: Final = 6
_PER_PAGE: Final = _COLUMNS * _ROWS


class _Player(NamedTuple):
    name: str
    """Empty for all the guests together."""
    games: list[str]
    latest: str
    """Which of the three games."""


class PickUp(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.page = 0
        self.players: dict[str, _Player] = {}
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
                self.players.setdefault(who, _Player(who, [], info.game)).games.append(info.id)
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

    def compose(self, viewer: Viewer) -> list[Panel]:
        panel = self.middle(1040, 940)
        ask, room = legacy_widgets.card(panel, _("Pick up a game")).cut_top(56, theme.GAP)
        foot, room = room.cut_bottom(theme.TARGET, theme.PAD)
        if not self.players:
            self._nothing(panel, room)
            return [panel]
        panel.text(_("Choose one of its players."), ask, theme.BODY, theme.MUTED, CENTRE)
        cells = (cell for row in room.rows(_ROWS) for cell in row.columns(_COLUMNS))
        for player, cell in zip([*self.players.values()][self.page * _PER_PAGE :], cells, strict=False):
            count = len(player.games)
            note = ngettext("{count} game", "{count} games", count) if count > 1 else name(player.latest)
            label, icon = shortened(player.name) or _("Guest"), GAMES[player.latest].icon
            legacy_widgets.button(
                panel, f"name/{player.name}", cell, label, partial(self._open, player.name), icon, None, LEFT, note
            )
        if (pages := -(-len(self.players) // _PER_PAGE)) > 1:
            pager(panel, Box.around(foot.centre, 480, foot.h), self.page, pages, partial(self._turn, pages))
        return [panel]

    def _nothing(self, panel: Panel, box: Box) -> None:
        words = _("No game is waiting. Play under your name, and you can pick your game up here another day.")
        x, y = box.centre
        panel.icon("log", (x, y - 80), 96, theme.LINE)
        words = words if self._search.done else _("Reading the saved games…")
        panel.text(words, Box.around((x, y + 60), 760, 150), theme.BODY, theme.MUTED, CENTRE)

    def _turn(self, pages: int, step: int) -> None:
        self.page = (self.page + step) % pages
