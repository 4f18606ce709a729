"""A challenge: a position under the printed rules, its rivals, its luck and its three stars."""

from dataclasses import dataclass, field, replace
from typing import Any, Final, NamedTuple

from game.career.goals import Goal
from game.career.limits import Limit, TheEnd
from game.match.extras import Extras
from game.match.genuine import has_position_of
from game.match.match import Match
from game.match.seats import TURN_SECONDS, Seat, round_the_table
from game.records.record import Record
from game.rules.catalog import new_game
from game.rules.empire import Empire
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy

STARS: Final = 3


class ChallengeRival(NamedTuple):
    rival: str
    level: str


def moves(text: str) -> tuple[Move, ...]:
    """Moves with semicolons or line ends between them."""
    return tuple(Move.parse(move) for move in text.replace("\n", ";").split(";") if move.strip())


@dataclass(frozen=True, eq=False)
class Challenge:
    key: str
    title: str
    briefing: str
    stars: tuple[Goal, Goal, Goal]
    """The first is the goal. The others count only along with it."""
    game: str = Plutocracy.NAME
    setup: dict[str, Any] = field(default_factory=dict)
    opening: tuple[Move, ...] = ()
    """From the set-up to where the person takes over, chance moves included."""
    seed: int = 1
    """Decides every card and die after the opening, and the rivals' slips."""
    player: int = 0
    rivals: tuple[ChallengeRival, ...] = ()
    """For the other seats, in their order."""
    limit: Limit = field(default_factory=TheEnd)
    icon: str = "star"
    """On the map."""

    def seats(self, own: Seat) -> list[Seat]:
        seats = [Seat.of_rival(*opponent) for opponent in self.rivals]
        seats.insert(self.player, replace(own, level=None, rival="", seconds=TURN_SECONDS, thought=0.0, conceded=False))
        round_the_table(seats, self.player)
        return seats

    def record(self, own: Seat) -> Record:
        """A fresh try."""
        extras = Extras(self.seats(own), self.seed, challenge=self.key, pile_luck=self.game == Empire.NAME)
        return Record(self.game, self.setup, list(self.opening), extras.to_json())

    def match(self) -> Match[Any]:
        """A guest's try that is kept nowhere."""
        return Match(self.record(Seat()), new_game(self.game, self.setup))

    def position(self) -> Any:
        """Where the person takes over."""
        return Record(self.game, self.setup, list(self.opening)).replay()

    def is_played_in(self, match: Match[Any]) -> bool:
        """Whether a game really has this challenge's position and luck, whatever its save says."""
        return has_position_of(match, self.record(Seat())) and match.extras.pile_luck == (self.game == Empire.NAME)
