"""What a play screen is put together from, beside its flow and its board."""

from collections.abc import Callable, Hashable
from typing import Protocol, TypeVar

from controllers.intents import Intent
from game.ui.toolkit import Control, Panel
from game.ui.toolkit.prompts import Prompt

H = TypeVar("H", covariant=True)


class PlayInputs(Protocol[H]):
    """The people's side of a game: it turns intents into moves, and describes what they have in hand."""

    def handle(self, intent: Intent) -> bool:
        """Any intent, from any device at any time. Returns False for a tap that it has no use for."""

    def may_press(self, control: Control, intent: Intent) -> bool: ...

    def meaning(self) -> Hashable:
        """What the mover's confirming would do, or HURRY."""

    def update(self) -> None: ...

    def let_go(self) -> None:
        """Pointers may have come up unseen."""

    def highlights(self) -> H: ...

    def panels(self, perform: Callable[[Intent], object]) -> list[Panel]:
        """The docks. A button on one may stand for an intent."""

    def prompts(self) -> list[Prompt]:
        """Empty where the docks show the buttons."""


class Component:
    """Something that goes along with a game. By default it does nothing."""

    def update(self) -> None:
        """Called while time runs for the game. Opening a card that pauses it stops the frame there."""

    def halted(self) -> None:
        """Called instead while a card stops time."""

    def panels(self) -> list[Panel]:
        return []

    def above_cards(self) -> list[Panel]:
        return []

    def device_changed(self, intent: Intent) -> None:
        pass
