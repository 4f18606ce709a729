"""Whom words are for. In front of a couch it is everybody; at a table each person reads at their own edge."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from controllers.intents import Device
from game.ui import i18n
from game.ui.kit.geometry import Place


class Reader(NamedTuple):
    front: Place
    """From their edge across the table, facing them."""
    depth: float
    """How much of that their own things take."""
    language: str = ""
    """Empty for that of the game."""
    device: Device | None = None


class Audience:
    def __init__(self) -> None:
        self.readers: dict[int, Reader] = {}
        """By player. Empty unless a game is on at a table."""
        self.mover: Reader | None = None
        self.addressed: Reader | None = None

    @contextmanager
    def addressing(self, reader: Reader | None, language: str = "") -> Iterator[None]:
        """Within this, words are in the reader's language, and messages and new cards go to their edge."""
        before, self.addressed = self.addressed, reader
        try:
            with i18n.speaking(reader.language if reader else language):
                yield
        finally:
            self.addressed = before

    def holding(self, device: Device) -> list[Reader]:
        """Those whom news of a device concerns: whoever plays with it, or else all."""
        return [reader for reader in self.readers.values() if reader.device == device] or [*self.readers.values()]

    def dismiss(self) -> None:
        self.readers = {}
        self.mover = None
