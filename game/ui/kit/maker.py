"""Making sheets, and keeping those whose facts have not changed."""

from collections.abc import Callable, Hashable
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar

from game.ui.i18n import current_language
from game.ui.kit.geometry import Place
from game.ui.kit.sheet import Sheet
from game.ui.kit.stage import Stage
from game.ui.preferences import Preferences
from sounds.audio import Audio
from sprites.projection import FLAT, Projection

T = TypeVar("T")
Facts = ParamSpec("Facts")


class Context(Protocol):
    """What it takes to show something. It gives no way to devices or to other screens."""

    preferences: Preferences
    audio: Audio

    @property
    def stage(self) -> Stage: ...


class SheetMaker:
    def __init__(self, context: Context, prefix: str) -> None:
        self._context = context
        self._prefix = prefix
        self._kept: dict[Hashable, tuple[object, Any]] = {}

    def sheet(self, name: str, place: Place, focus: str = "") -> Sheet:
        """Large text enlarges the words, unless the place already enlarges everything."""
        magnify = self._context.preferences.magnify if place.scale == 1 else 1.0
        return Sheet(f"{self._prefix}/{name}", place, focus, magnify)

    def live(self, name: str, projection: Projection = FLAT) -> Sheet:
        """For what changes in every frame. It is drawn straight onto the stage, through a projection."""
        sheet = self.sheet(name, Place(self._context.stage.box))
        sheet.projection = projection
        return sheet

    def cached(self, key: Hashable, facts: object, make: Callable[[], T]) -> T:
        """`make()`, called again only when the facts, the language or the size of text have changed.

        Positions compare by identity, so one that is still being played on is no fact.
        """
        preferences = self._context.preferences
        facts = (facts, current_language(), preferences.settings.large_text)
        kept = self._kept.get(key)
        if kept is None or kept[0] != facts:
            kept = self._kept[key] = (facts, make())
        result: T = kept[1]
        return result

    def panel(
        self,
        name: str,
        place: Place,
        describe: Callable[Concatenate[Sheet, Facts], object],
        *facts: Facts.args,
        **named: Facts.kwargs,
    ) -> Sheet:
        """A sheet that shows these facts and nothing else."""

        def make() -> Sheet:
            sheet = self.sheet(name, place)
            describe(sheet, *facts, **named)
            return sheet

        return self.cached(name, (place, describe, facts, named), make)
