"""The move that the player has in hand, as the board shows it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.rules.empire import Empire, Phase
from game.rules.moves import Move
from game.ui.toolkit import Box, Control, Panel


class Selection(NamedTuple):
    move: Move
    preview: Empire
    """The position as the purchase in hand would leave it."""
    hinted: Move | None
    point_at: Callable[[Move], object] | None = None
    """None where the move is only shown."""

    def offer(self, panel: Panel, key: str, box: Box, move: Move) -> None:
        """Let a pointer choose a move, if this is the step for it."""
        if self.point_at and (move.verb == "research") == (self.preview.phase is Phase.BUILD):
            panel.control(Control(key, box, partial(self.point_at, move), focusable=False, cue="", owner=0))
