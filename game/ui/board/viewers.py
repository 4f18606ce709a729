"""The viewers of a board, which follow the game's seats."""

from collections.abc import Mapping, Sequence

from game.match.seats import Seat
from game.text import Names
from game.ui.toolkit import Place, Viewer


class Viewers:
    def __init__(self) -> None:
        self.shared = Viewer()
        """For whatever is shown once to all. On a couch there is no other."""
        self.seated: dict[int, Viewer] = {}
        """At a table, those with a place of their own: by player, and then the onlookers."""
        self.served: frozenset[int] = frozenset()
        """The players for whom an exchange is drawn now."""

    def __getitem__(self, player: int) -> Viewer:
        return self.seated.get(player, self.shared)

    def all(self) -> list[Viewer]:
        return [*self.seated.values()] or [self.shared]

    def follow_one(self, names: Names, seat: Seat, at_a_table: bool) -> None:
        """For a board that is wholly turned to its only player."""
        shared = self.shared
        shared.names, shared.device = names, seat.device
        shared.side, shared.half, shared.language = (seat.side, seat.half, seat.language) if at_a_table else (0, 0, "")

    def follow(
        self, names: Names, facing: int, seats: Sequence[Seat], areas: Mapping[int, tuple[Place, float]]
    ) -> None:
        """`areas` has a viewer's area and depth for each of the seats that has one."""
        self.seated = {player: self.seated.get(player) or Viewer(player=player) for player in areas}
        for player, viewer in self.seated.items():
            seat = seats[player]
            viewer.side, viewer.half, viewer.language, viewer.device = seat.side, seat.half, seat.language, seat.device
            viewer.area, viewer.depth = areas[player]
            viewer.names = names
        languages = {viewer.language for viewer in self.seated.values()}
        self.shared.language = languages.pop() if len(languages) == 1 else ""
        self.shared.names = names
        self.shared.side = facing
