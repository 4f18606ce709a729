"""A frame as a list of what is done to pixels. Two lists tell where a surface must be painted again."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, takewhile
from operator import eq
from typing import Any, Final

from pygame import Rect, Surface

from sprites.projection import Point
from sprites.target import Retouched, SurfaceTarget
from sprites.theme import Colour

Area = tuple[int, int, int, int]
Step = tuple[str, tuple[Any, ...], Area, int]
"""A target's method, its arguments, the pixels that it may change, and the revision of a picture that changes."""

_INDIVISIBLE: Final = ("stretch", "lines")
"""Done in parts, these would give other pixels."""


class DisplayList:
    """A target that only takes notes."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        self.steps: list[Step] = []
        self.clip = Rect((0, 0), size)

    def _note(self, method: str, arguments: tuple[Any, ...], bounds: Rect, revision: int = 0) -> None:
        if seen := bounds.clip(self.clip):
            self.steps.append((method, arguments, (seen.x, seen.y, seen.w, seen.h), revision))

    def blit(self, picture: Surface, corner: Point, opacity: float = 1.0) -> None:
        at = int(corner[0]), int(corner[1])
        if seen := self.clip.clip(at, picture.size):
            # A ground that changes tells the repainter where, and need not be painted whole.
            revision = picture.revision if isinstance(picture, Retouched) and self.steps else 0
            self.steps.append(("blit", (picture, at, opacity), (seen.x, seen.y, seen.w, seen.h), revision))

    def blit_many(self, pictures: Iterable[tuple[Surface, Point]]) -> None:
        blits = tuple(pictures)
        if rects := [Rect(corner, picture.size) for picture, corner in blits]:
            self._note("blit_many", (blits,), rects[0].unionall(rects))

    def stretch(self, picture: Surface, rect: Rect, opacity: float = 1.0, smooth: bool = True) -> None:
        revision = picture.revision if isinstance(picture, Retouched) else 0
        self._note("stretch", (picture, tuple(rect), opacity, smooth), rect, revision)

    def lines(self, points: Sequence[Point], colour: Colour, width: int, smooth: bool = True) -> None:
        self._note("lines", (tuple(points), colour, width, smooth), _bounds(points, width + 2))

    def polygon(self, corners: Sequence[Point], colour: Colour) -> None:
        self._note("polygon", (tuple(corners), colour), _bounds(corners, 2))

    def darken(self, share: float) -> None:
        self._note("darken", (share,), self.clip)


def _bounds(points: Sequence[Point], margin: int) -> Rect:
    across, down = zip(*points, strict=True)
    left, top = min(across) - margin, min(down) - margin
    return Rect(left, top, max(across) + margin - left + 1, max(down) + margin - top + 1)


class Repainter:
    """Keeps a surface up to date. Nothing else may draw on it, and the first step must cover it."""

    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self._steps: Sequence[Step] = ()
        self._revisions: dict[Step, int] = {}

    def paint(self, steps: Sequence[Step]) -> list[Rect]:
        """Returns the parts that it has painted."""
        bounds, target = [step[2] for step in steps], SurfaceTarget(self.surface)
        areas = _without_cuts(_merged(self._damage(steps)), [step[2] for step in steps if step[0] in _INDIVISIBLE])
        for area in areas:
            for index in area.collidelistall(bounds):
                method, arguments, reach, _revision = steps[index]
                self.surface.set_clip(area.clip(reach))
                getattr(target, method)(*arguments)
        self.surface.set_clip(None)
        return areas

    def _damage(self, steps: Sequence[Step]) -> list[Rect]:
        """A step that has come, gone or changed its place in the order spoils all that it reaches."""
        before, after = _without_equal_ends(self._steps, steps)
        self._steps, damage = steps, self._retouched(steps)
        # A moving camera stretches its ground anew, so whatever lies on that needs no closer look.
        ground = next((step for step in after if step[0] == "stretch"), None)
        if ground and ground not in before:
            damage.append(area := Rect(ground[2]))
            before, after = ([step for step in each if not area.contains(step[2])] for each in (before, after))
            before, after = _without_equal_ends(before, after)
        changed = set(before).symmetric_difference(after)
        stayed = [[step for step in each if step not in changed] for each in (before, after)]
        spoiled = (*changed, *chain(*_without_equal_ends(*stayed)))
        return [*damage, *(Rect(step[2]) for step in spoiled)]

    def _retouched(self, steps: Sequence[Step]) -> list[Rect]:
        """The parts of the ground that have changed."""
        before, self._revisions = self._revisions, {}
        if not steps or steps[0][0] != "blit" or not isinstance(picture := steps[0][1][0], Retouched):
            return []
        self._revisions[steps[0]] = picture.revision
        areas = picture.changed_since(before.get(steps[0], picture.revision))
        return [area.move(steps[0][1][1]) for area in areas]


def _without_equal_ends(before: Sequence[Step], after: Sequence[Step]) -> tuple[Sequence[Step], Sequence[Step]]:
    """Comparing steps is quicker than hashing them."""
    head = sum(takewhile(bool, map(eq, before, after)))
    before, after = before[head:], after[head:]
    tail = sum(takewhile(bool, map(eq, reversed(before), reversed(after))))
    return before[: len(before) - tail], after[: len(after) - tail]


def _area(rect: Rect) -> int:
    return rect.w * rect.h


def _merged(rects: Iterable[Rect]) -> list[Rect]:
    """Those that overlap become one, unless that would be much larger than the two."""
    merged: list[Rect] = []
    for rect in sorted(rects, key=_area, reverse=True):
        for other in rect.collideobjectsall(merged):
            if other.contains(rect) or _area(other.union(rect)) < _area(other) + 2 * _area(rect):
                other.union_ip(rect)
                break
        else:
            merged.append(rect)
    return merged


def _without_cuts(damage: list[Rect], indivisible: list[Area]) -> list[Rect]:
    """Areas that cover the damage, such that each indivisible one lies wholly in one of them or is not touched."""
    blocks: list[Rect] = []
    waiting = list(map(Rect, indivisible))
    while touched := [rect for rect in waiting if rect.collidelist(damage) >= 0 or rect.collidelist(blocks) >= 0]:
        waiting = [rect for rect in waiting if rect not in touched]
        for block in touched:
            while (index := block.collidelist(blocks)) >= 0:
                block.union_ip(blocks.pop(index))
            blocks.append(block)
    for block in blocks:
        damage = [part for rect in damage for part in outside(rect, block)]
    return damage + blocks


def outside(rect: Rect, hole: Rect) -> Iterator[Rect]:
    """The parts of a rectangle that are left round a hole."""
    if not (inner := rect.clip(hole)):
        yield rect
        return
    above, beneath = (
        (*rect.topleft, rect.w, inner.y - rect.y),
        (rect.x, inner.bottom, rect.w, rect.bottom - inner.bottom),
    )
    left, right = (rect.x, inner.y, inner.x - rect.x, inner.h), (*inner.topright, rect.right - inner.right, inner.h)
    yield from filter(None, map(Rect, (above, beneath, left, right)))
