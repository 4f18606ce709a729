"""Finding a recent game again by the name of one of its players."""

import time
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Final, NamedTuple

from game.career.admission import introduce
from game.match.extras import Extras
from game.records.names import shortened
from game.records.saves import SaveInfo
from game.text import _, name, ngettext
from game.ui.app.app import App
from game.ui.components.lists import Paging, SearchingScreen, placeholder
from game.ui.play.games import GAMES
from game.ui.screens.saves.screen import SavedGames
from game.ui.toolkit import CENTRE, Viewer
from game.ui.toolkit.widgets import Text, Widget, button, card, cards, grid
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


class PickUp(SearchingScreen[SaveInfo]):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._paging = Paging()
        self.players: dict[str, _GamesOfName] = {}
        """By name, whoever played last first."""
        self._found_any = False
        self.begin_search(app.store.saves.unfinished())

    def collect(self, found: Sequence[SaveInfo]) -> None:
        for info in found:
            for who in self._names(info):
                self.players.setdefault(who, _GamesOfName(who, [], info.game)).games.append(info.id)
            self._found_any = True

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

    def _open(self, who: str) -> None:
        self.search_on()
        self.app.screens.open(SavedGames(self.app, self.players[who].games, shortened(who) or _("Guest")))

    def content(self, viewer: Viewer) -> Widget:
        if not self.players:
            words = _("No game is waiting. Play under your name, and you can pick your game up here another day.")
            nothing = placeholder("log", words if self.search.done else _("Reading the saved games…"))
            return card(_("Pick up a game"), nothing.sized(height=400), finish=cards.LEDGER)
        shown, pager = self._paging.cut([*self.players.values()], _PER_PAGE)
        buttons = grid([*map(self._button, shown)], 2, 4).sized(height=590 if pager else 0)
        advice = Text(_("Choose one of its players."), colour=theme.MUTED, align=CENTRE)
        return card(_("Pick up a game"), advice, buttons, pager, finish=cards.LEDGER)

    def _button(self, player: _GamesOfName) -> Widget:
        count, label = len(player.games), shortened(player.name) or _("Guest")
        about = ngettext("{count} game", "{count} games", count) if count > 1 else name(player.latest)
        press, icon = partial(self._open, player.name), GAMES[player.latest].icon
        return button(f"name/{player.name}", label, press, icon, small_print=about).sized(height=94)
