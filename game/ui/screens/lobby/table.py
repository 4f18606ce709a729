"""The lobby at a table: sitting down, with rivals and the game's options."""

from collections.abc import Callable

from game.career.admission import introduce
from game.match.seats import Seat
from game.opponents import LEVELS
from game.rules.plutocracy import tables as t
from game.text.message import Words, _
from game.text.names import name
from game.ui.app.app import App
from game.ui.screens.lobby.choices import recall, remember, start_game
from game.ui.screens.lobby.game_pages import FAVORS, GAME, GamePages
from game.ui.screens.lobby.sitting import Occasion, SittingDown
from game.ui.screens.lobby.state import LobbyPlayer


class TableLobby(SittingDown):
    """It opens with the last game's options and with nobody seated, since nobody knows who has come."""

    def __init__(self, app: App, switched: Callable[[], object] = lambda: None) -> None:
        """`switched` is called once another layout has been chosen."""
        self.choices = choices = recall(app)
        pages = GamePages(choices, switched, self.back)
        levels = [seat.level for seat in choices.seats.values() if seat.level]
        occasion = Occasion(
            self._about,
            self._start,
            fewest=2,
            level=max(levels, key=LEVELS.index, default=LEVELS[0]),
            timed=lambda: t.TIME_PRESSURE in choices.variants,
            pages={GAME: pages.draw_options, FAVORS: pages.draw_favors},
            closed=self._remember,
        )
        super().__init__(app, occasion)

    def seat_as_before(self) -> None:
        """For those who have come over from the couch's lobby. They share the device that brought them."""
        party = self.party
        introduce(self.choices.in_order(), self.app.store.people)
        self.choices.cast(self.app.rng)
        for key, seat in self.choices.seats.items():
            party.place(seat, party.free_spot(seat.side), key)
            if seat.human:
                party.sitters.append(LobbyPlayer(seat, self.app.source, focus="ready", since=self.app.now))
                party.name(party.sitters[-1], self.app.store.people.get(seat.person))

    def _about(self) -> Words:
        setup = _("Basic set-up") if self.choices.basic else _("Random set-up")
        return " · ".join([setup, *map(name, self.choices.variants)])

    def _start(self, seats: dict[str, Seat]) -> None:
        self.choices.seats = seats
        start_game(self.app, self.choices)

    def _remember(self, seats: dict[str, Seat]) -> None:
        if any(seat.human for seat in seats.values()):
            self.choices.seats = seats
        remember(self.app, self.choices)
