"""Making a viewer's panels, and keeping those whose facts have not changed."""

from collections.abc import Callable, Hashable
from typing import Any, Concatenate, NamedTuple, ParamSpec, Protocol, TypeVar

from game.text import Translator
from game.ui.toolkit.budget import FrameBudget
from game.ui.toolkit.geometry import Place
from game.ui.toolkit.panel import Panel
from game.ui.toolkit.stage import Stage
from game.ui.toolkit.viewer import Viewer
from sprites.projection import FLAT, Projection

T = TypeVar("T")
Facts = ParamSpec("Facts")


class Surroundings(Protocol):
    """What a panel depends on beside its viewer."""

    @property
    def stage(self) -> Stage: ...

    @property
    def language(self) -> str:
        """The language of the game."""

    @property
    def magnify(self) -> float:
        """How much large text enlarges words."""

    @property
    def glance(self) -> int | None:
        """While the loop draws a frame: a number that changes with every event, and ten times a second."""

    @property
    def budget(self) -> FrameBudget: ...


class _Shown(NamedTuple):
    """Something as the loop last showed it."""

    value: Any
    facts: object
    frame: int
    moving: bool
    """It differed from the frame before. A motion that has begun is never held up."""


class PanelMaker:
    def __init__(self, surroundings: Surroundings, prefix: str, viewer: Viewer) -> None:
        self._surroundings = surroundings
        self._prefix = prefix
        self.viewer = viewer
        self._kept: dict[Hashable, tuple[object, Any]] = {}
        self._shown: dict[Hashable, _Shown] = {}

    def of(self, viewer: Viewer) -> "PanelMaker":
        """The same maker, for another viewer."""
        maker = PanelMaker(self._surroundings, self._prefix, viewer)
        maker._kept, maker._shown = self._kept, self._shown
        return maker

    @property
    def say(self) -> Translator:
        return self.viewer.translator(self._surroundings.language)

    def panel(self, name: str, place: Place) -> Panel:
        """Large text enlarges the words, unless the place already enlarges everything."""
        magnify = self._surroundings.magnify if place.scale == 1 else 1.0
        return Panel(f"{self._prefix}/{self.viewer.key}{name}", place, self.viewer, self.say, magnify)

    def live(self, name: str, projection: Projection = FLAT) -> Panel:
        """A panel for what changes in every frame. It is drawn straight onto the stage, through a projection."""
        panel = self.panel(name, Place(self._surroundings.stage.box))
        panel.projection = projection
        return panel

    def cached(self, key: Hashable, facts: object, make: Callable[[], T]) -> T:
        """`make()`, called again only when the facts, the viewer's language or the size of text have changed.

        Pass a copy: a position that is changed in place would look unchanged to the cache.
        """
        key, facts = (self.viewer.key, key), (facts, self.say, self._surroundings.magnify)
        kept = self._kept.get(key)
        if kept is None or kept[0] != facts:
            kept = self._kept[key] = (facts, make())
        result: T = kept[1]
        return result

    def kept(
        self,
        name: str,
        place: Place,
        describe: Callable[Concatenate[Panel, Facts], object],
        *facts: Facts.args,
        **named: Facts.kwargs,
    ) -> Panel:
        """A panel that shows these facts and nothing else, and is described again only when they change."""

        def make() -> Panel:
            panel = self.panel(name, place)
            describe(panel, *facts, **named)
            return panel

        return self.cached(name, (place, describe, facts, named, self.viewer), make)

    def steady(self, key: Hashable, describe: Callable[[], list[Panel]], cue: object = None) -> list[Panel]:
        """Panels that stand still most of the time, also while something else moves.

        Once they do, the loop describes them only when the glance or the `cue` changes, and a frame that has used up
        its budget shows them as they were. Input always finds them as they are.
        """
        around = self._surroundings
        if around.glance is None:
            return describe()
        key, occasion, frame = (self.viewer.key, key), (around.glance, cue), around.budget.frame
        last = self._shown.get(key)
        if last is None or last.frame < frame - 1:
            last = _Shown(describe(), occasion, frame, moving=True)
        elif last.frame < frame and (last.moving or (last.facts != occasion and around.budget.allows(key))):
            panels = describe()
            last = _Shown(panels, occasion, frame, moving=_looks(panels) != _looks(last.value))
        self._shown[key] = _Shown(last.value, last.facts, frame, last.moving)
        shown: list[Panel] = last.value
        return shown

    def unhurried(self, key: Hashable, facts: object, make: Callable[[], T]) -> T:
        """`make()`. While the facts are the same, a change may begin a frame late if the budget is used up."""
        around, key = self._surroundings, (self.viewer.key, key)
        if around.glance is None:
            return make()
        last, frame = self._shown.get(key), around.budget.frame
        if (
            last
            and (last.facts, last.frame, last.moving) == (facts, frame - 1, False)
            and not around.budget.allows(key, 1)
        ):
            value: T = last.value
        else:
            value = make()
        self._shown[key] = _Shown(value, facts, frame, moving=last is None or value != last.value)
        return value

    def last_shown(self, key: Hashable) -> list[Panel]:
        """Steady panels as the latest frame has shown them, if it has."""
        last = self._shown.get((self.viewer.key, key))
        return last.value if last and last.frame == self._surroundings.budget.frame else []


def _looks(panels: list[Panel]) -> list[object]:
    return [panel.look for panel in panels]
