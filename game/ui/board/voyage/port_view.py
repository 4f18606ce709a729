"""The port of the world on which a person is acting, in place of the map."""

from collections.abc import Callable
from typing import Any

from game.ui.board.voyage.scenes import Scene
from game.ui.toolkit import Panel


class PortView:
    def __init__(self, scene: Scene[Any]) -> None:
        self._scene = scene

    def arrange(self) -> None:
        pass

    @property
    def shown(self) -> bool:
        """Whether it hides the map."""
        return False

    def panels(self, wide_view: Callable[[], list[Panel]]) -> list[Panel]:
        return wide_view()
