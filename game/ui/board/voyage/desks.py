"""What each person at a table reads beside their exchange."""

from typing import Any

from game.ui.board.voyage.in_hand import Highlights
from game.ui.board.voyage.scenes import Scene
from game.ui.toolkit import Panel


def panels(scene: Scene[Any], highlights: Highlights) -> list[Panel]:
    return []
