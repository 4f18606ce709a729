"""Between a board's world and the stage: a camera that pans, zooms, tilts and follows."""

from collections.abc import Callable
from math import cos, dist, sin
from typing import Final, NamedTuple

from game.ui.toolkit.geometry import Box, Place, Point, ease, lerp, turned
from game.ui.toolkit.timeline import Timeline
from sprites.projection import FLAT, Projection

_LARGEST_PIECES: Final = 1.5
_BACKING_OFF: Final = 1.2
"""How far a long pan widens the view on its way, so that the eye can follow."""
_RESUMING_SECONDS: Final = 0.3
_SETTLING_SECONDS: Final = 0.6
_CLOSEST_BY_HAND: Final = 2.0
_STILL: Final = 1e-6
_RUSHING: Final = 0.25
"""In units a frame."""
_SHAKE_SECONDS: Final = 0.45
_SHAKE_RATES: Final = (47, 61)


class CameraPose(NamedTuple):
    centre: Point
    zoom: float = 1.0
    """At 1 the whole world fits."""
    tilt: float = 0.0
    """In radians; 0 looks straight down."""


class Shot(NamedTuple):
    """What to look at. The subject is asked in every frame, so the camera follows it."""

    subject: Callable[[], Point]
    zoom: float = 1.0
    tilt: float | None = None
    """None keeps that of the wide view."""


def projection_of(world: Box, viewport: Place, pose: CameraPose | None = None, slant: float = 0.0) -> Projection:
    """Without a pose, the wide view. `slant` is its tilt."""
    centre, zoom, tilt = pose or CameraPose(world.centre, tilt=slant)
    fit = min(viewport.inside.w / world.w, viewport.inside.h / (world.h * cos(slant)))
    across = turned((fit * zoom, 0.0), viewport.turns)
    down = turned((0.0, fit * zoom * cos(tilt)), viewport.turns)
    x, y = Projection(across, down).point(centre)
    middle = viewport.box.centre
    return Projection(across, down, (middle[0] - x, middle[1] - y), fit, zoom)


class Camera:
    def __init__(self, timeline: Timeline, world: Box, viewport: Place, slant: float = 0.0) -> None:
        self._timeline = timeline
        self.shot: Shot | None = None
        self._move = self._shake = timeline.animate(0)
        self._jolt = 0.0
        self._origin = self.pose = CameraPose(world.centre, tilt=slant)
        self._held = False
        self._under_way = False
        """Whether the last frame was part of a move."""
        self.hand: CameraPose | None = None
        """Where fingers have pushed the board. It holds until a scene takes the camera, or it settles."""
        self.pinned = False
        """A piece is being dragged, so no other finger may move the board."""
        self.frame(world, viewport, slant)

    def frame(self, world: Box, viewport: Place, slant: float = 0.0) -> None:
        """Fit this part of the world, seen at a slant, into this part of the stage."""
        self.world = world
        self.viewport = viewport
        self.slant = slant
        self.projection = self.wide_view = projection_of(world, viewport, slant=slant)
        self.update(self._held)

    def move_to(self, shot: Shot | None, seconds: float) -> None:
        """None is the wide view."""
        self.shot = shot
        self.hand = None if shot and not self._held else self.hand
        self._origin = self.pose
        self._move = self._timeline.animate(seconds)

    def slide(self, start: Point, end: Point, spread: float = 1.0) -> None:
        """Bring what lies under one point of the stage under another, and enlarge it by `spread`."""
        if self.pinned:
            return
        grabbed = self.projection.source_of(start)
        pose = self.pose._replace(zoom=max(1.0, min(_CLOSEST_BY_HAND, self.pose.zoom * spread)))
        there = projection_of(self.world, self.viewport, pose, self.slant).source_of(end)
        centre = Box(pose.centre[0] + grabbed[0] - there[0], pose.centre[1] + grabbed[1] - there[1], 0, 0)
        self.hand = self.pose = pose._replace(centre=centre.kept_in(self.world).centre)
        self.update(self._held)

    def settle(self) -> None:
        if self.hand:
            self.hand = None
            self.move_to(self.shot, _SETTLING_SECONDS)

    def shake(self, jolt: float) -> None:
        """By so many of the stage's units at first."""
        self._jolt = jolt
        self._shake = self._timeline.animate(_SHAKE_SECONDS)

    def update(self, held: bool = False) -> None:
        """A camera that is `held`, because a finger is on the board, stays where it is."""
        if self._held and not held:
            self.move_to(self.shot, max(_RESUMING_SECONDS, self._move.left))
        self._held = held
        before = self.projection
        if not held:
            self.pose = self._shaken(self._pose_now())
        self.projection = projection_of(self.world, self.viewport, self.pose, self.slant)
        in_a_move, self._under_way = self._under_way or not self._move.done, not self._move.done
        if self.projection in (before, self.wide_view):
            return
        corners = (self.viewport.box.x, self.viewport.box.y), (self.viewport.box.right, self.viewport.box.bottom)
        shift = max(dist(corner, self.project(before.source_of(corner))) for corner in corners)
        # The slow ends of a move count as rushing too, or the picture would change its grain on the way.
        if shift > (_STILL if in_a_move else _RUSHING):
            self.projection = self.projection._replace(rushing=True)

    def _pose_now(self) -> CameraPose:
        if self.hand:
            return self.hand
        shot, origin = self.shot, self._origin
        goal = CameraPose(self.world.centre, tilt=self.slant)
        if shot:
            goal = CameraPose(shot.subject(), shot.zoom, self.slant if shot.tilt is None else shot.tilt)
        if self._move.done or goal == origin:
            return goal
        share = ease(self._move.progress)
        # The width in view changes evenly. With the zoom doing so, the subject would leave the picture on the way.
        width = (1 - share) / origin.zoom + share / goal.zoom
        beyond = dist(origin.centre, goal.centre) / self.world.w - abs(1 / goal.zoom - 1 / origin.zoom)
        width += _BACKING_OFF * max(0.0, beyond) * 4 * share * (1 - share)
        tilt = origin.tilt + (goal.tilt - origin.tilt) * share
        return CameraPose(lerp(origin.centre, goal.centre, share), 1 / width, tilt)

    def _shaken(self, pose: CameraPose) -> CameraPose:
        if self._shake.done:
            return pose
        reach = self._jolt * (1 - self._shake.progress) ** 2 / (self.wide_view.scale * pose.zoom)
        dx, dy = (reach * sin(self._shake.age * rate) for rate in _SHAKE_RATES)
        return pose._replace(centre=(pose.centre[0] + dx, pose.centre[1] + dy))

    def shot_with(self, subject: Callable[[], Point], zoom: float, at: Point | None = None) -> Shot:
        """The subject at a point of the stage, or else where the wide view has it."""

        def centre() -> Point:
            x, y = subject()
            there = self.wide_view.source_of(at) if at else (x, y)
            return x + (self.world.centre[0] - there[0]) / zoom, y + (self.world.centre[1] - there[1]) / zoom

        return Shot(centre, zoom)

    @property
    def is_wide(self) -> bool:
        return self.projection == self.wide_view

    @property
    def for_pieces(self) -> Projection:
        """The same view, in which sprites grow less than the world does. Ships would dwarf a planet."""
        return self.projection._replace(zoom=min(_LARGEST_PIECES, self.pose.zoom**0.5))

    @property
    def from_the_wide_view(self) -> Projection:
        """From where things are on the stage in the wide view to where they are now."""
        if self.is_wide:
            return FLAT
        (x, y), *axes = self.projection.points(map(self.wide_view.source_of, ((0, 0), (1, 0), (0, 1))))
        across, down = ((right - x, below - y) for right, below in axes)
        return Projection(across, down, (x, y), 1.0, self.pose.zoom, self.projection.rushing)

    @property
    def magnification(self) -> float:
        """The stage's units to one of the world's."""
        return self.projection.scale * self.pose.zoom

    def box_around(self, point: Point, size: float) -> Box:
        """On the stage, around something round of this size in the world."""
        return Box.around(self.project(point), size * self.magnification, size * self.magnification)

    def project(self, point: Point) -> Point:
        return self.projection.point(point)
