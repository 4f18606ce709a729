"""What a game's board does, for whoever puts it on a screen."""

from collections.abc import Iterator
from typing import Protocol, TypeVar

from game.match.flow import GameFlow, Moved, News, Undone
from game.match.match import G
from game.text import Line
from game.ui.board.director import Director
from game.ui.board.staging import Staging
from game.ui.toolkit import Panel
from game.ui.toolkit.widgets import Child

H = TypeVar("H", contravariant=True)


class BoardView(Protocol[G, H]):
    """Shows a position and plays beats. It knows nothing of devices, or of who may move."""

    staging: Staging
    director: Director[G]
    facing: int
    """The side that shared facts are turned to."""

    def update(self, dt: float) -> None: ...

    def arrange(self, highlights: H) -> None:
        """Work out where everything lies. Call it once a frame, after `update` and also while the game is paused."""

    def panels(self, highlights: H) -> list[Panel]:
        """The board and its panels, with what the players have in hand marked on them. It changes nothing."""

    def music(self) -> tuple[str, float]:
        """The mood, and its tension from 0 to 1."""

    def log(self) -> Iterator[Line]:
        """The newest line first."""

    def standing(self) -> Child:
        """For the overview."""


def show_flow(flow: GameFlow[G], director: Director[G]) -> None:
    """Have a director show whatever happens in a game."""

    def observe(news: News[G]) -> None:
        if isinstance(news, Moved):
            director.show(news.beats, flow.state)
        elif isinstance(news, Undone):
            director.cut_to(flow.state, flow.match.history)

    flow.observers.append(observe)
