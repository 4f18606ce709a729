"""What a board is given of the `App`."""

from typing import Protocol

from game.ui.app.preferences import Preferences
from game.ui.toolkit.maker import Surroundings
from sounds.audio import Audio


class Context(Surroundings, Protocol):
    """The part of the `App` that a board needs. It gives no way to devices or to other screens."""

    preferences: Preferences
    audio: Audio
