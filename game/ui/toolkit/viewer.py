"""A viewer: one person before the screen, with their place, language, device and focus."""

from collections.abc import Sequence
from dataclasses import dataclass

from controllers.intents import Device
from game.match.seats import SeatSpot
from game.text import Names, Translator
from game.ui.toolkit.geometry import Place


@dataclass(eq=False)
class Viewer:
    """A couch is one viewer, whom every device steers. At a table each person is one."""

    side: int = 0
    half: int = 0
    language: str = ""
    """Empty for that of the game."""
    device: Device | None = None
    """None for any."""
    focus: str = ""
    names: Names = ()
    """What they call the corporations in the game at hand."""
    player: int | None = None
    """Their seat in that game."""
    area: Place | None = None
    """At a table, the room for their cards and notices: from their edge toward the middle, facing them."""
    depth: float = 0.0
    """How much of that area their own panel takes. Notices appear beyond it."""
    key: str = ""
    """Comes before the ids of their controls, where several viewers have the same."""

    @property
    def spot(self) -> SeatSpot:
        return SeatSpot(self.side, self.half)

    def translator(self, usual_language: str) -> Translator:
        return Translator(self.language or usual_language, self.names)

    def holds(self, device: Device) -> bool:
        """Whether this is the viewer's own device, and not just one that they may use."""
        return self.device is not None and self.device.same_hands(device)


def holders_of(device: Device, viewers: Sequence[Viewer]) -> list[Viewer]:
    """The viewers whose own device it is; else those who may use any; else all."""
    return (
        [viewer for viewer in viewers if viewer.holds(device)]
        or [viewer for viewer in viewers if viewer.device is None]
        or [*viewers]
    )
