"""Between a board's world and the stage: a camera that pans, zooms, tilts and follows."""

from collections.abc import Callable
from math import cos, dist
from typing import Final, NamedTuple

from game.ui.kit.geometry import Box, Place, Point, ease, lerp, turned
from game.ui.kit.timeline import Timeline
from sprites.projection import Projection

_LARGEST_PIECES: Final = 2.0
_BACKING_OFF: Final = 1.2
"""How far a long pan widens the view on its way, so that the eye can follow."""
_RESUMING_SECONDS: Final = 0.3
_RUSHING: Final = 1.5
"""In units a frame."""


class Pose(NamedTuple):
    centre: Point
    zoom: float = 1.0
    """At 1 the whole world fits."""
    tilt: float = 0.0
    """In radians; 0 looks straight down."""


class Shot(NamedTuple):
    """What to look at. The subject is asked in every frame, so the camera follows it."""

    subject: Callable[[], Point]
    zoom: float = 1.0
    tilt: float = 0.0


def projection_of(world: Box, viewport: Place, pose: Pose | None = None) -> Projection:
    """Without a pose, the wide view."""
    centre, zoom, tilt = pose or Pose(world.centre)
    fit = min(viewport.inside.w / world.w, viewport.inside.h / world.h)
    across = turned((fit * zoom, 0.0), viewport.turns)
    down = turned((0.0, fit * zoom * cos(tilt)), viewport.turns)
    x, y = Projection(across, down).point(centre)
    middle = viewport.box.centre
    return Projection(across, down, (middle[0] - x, middle[1] - y), fit, zoom)


class Camera:
    def __init__(self, timeline: Timeline, world: Box, viewport: Place) -> None:
        self._timeline = timeline
        self.shot: Shot | None = None
        self._move = timeline.animate(0)
        self._origin = self.pose = Pose(world.centre)
        self._held = False
        self.frame(world, viewport)

    def frame(self, world: Box, viewport: Place) -> None:
        """Fit this part of the world into this part of the stage."""
        self.world = world
        self.viewport = viewport
        self.projection = self.wide_view = projection_of(world, viewport)
        self.update(self._held)

    def move_to(self, shot: Shot | None, seconds: float) -> None:
        """None is the wide view."""
        self.shot = shot
        self._origin = self.pose
        self._move = self._timeline.animate(seconds)

    def update(self, held: bool = False) -> None:
        """A camera that is `held`, because a finger is on the board, stays where it is."""
        if self._held and not held:
            self.move_to(self.shot, max(_RESUMING_SECONDS, self._move.left))
        self._held = held
        before = self.projection
        if not held:
            self.pose = self._pose_now()
        self.projection = projection_of(self.world, self.viewport, self.pose)
        corners = (self.viewport.box.x, self.viewport.box.y), (self.viewport.box.right, self.viewport.box.bottom)
        shift = max(dist(corner, self.project(before.source_of(corner))) for corner in corners)
        if shift > _RUSHING and self.projection != self.wide_view:
            self.projection = self.projection._replace(rushing=True)

    def _pose_now(self) -> Pose:
        shot, origin = self.shot, self._origin
        goal = Pose(shot.subject(), shot.zoom, shot.tilt) if shot else Pose(self.world.centre)
        if self._move.done or goal == origin:
            return goal
        share = ease(self._move.progress)
        # The width in view changes evenly. With the zoom doing so, the subject would leave the picture on the way.
        width = (1 - share) / origin.zoom + share / goal.zoom
        beyond = dist(origin.centre, goal.centre) / self.world.w - abs(1 / goal.zoom - 1 / origin.zoom)
        width += _BACKING_OFF * max(0.0, beyond) * 4 * share * (1 - share)
        tilt = origin.tilt + (goal.tilt - origin.tilt) * share
        return Pose(lerp(origin.centre, goal.centre, share), 1 / width, tilt)

    @property
    def is_wide(self) -> bool:
        return self.projection == self.wide_view

    @property
    def for_pieces(self) -> Projection:
        """The same view, in which sprites grow less than the world does. Ships would dwarf a planet."""
        return self.projection._replace(zoom=min(_LARGEST_PIECES, self.pose.zoom**0.5))

    @property
    def magnification(self) -> float:
        """The stage's units to one of the world's."""
        return self.projection.scale * self.pose.zoom

    def box_around(self, point: Point, size: float) -> Box:
        """On the stage, around something round of this size in the world."""
        return Box.around(self.project(point), size * self.magnification, size * self.magnification)

    def covered_by(self, box: Box) -> Box:
        """The part of the world that a box on the stage covers in the wide view."""
        upright = Place(box, self.viewport.turns).inside
        scale = self.wide_view.scale
        return Box.around(self.wide_view.source_of(box.centre), upright.w / scale, upright.h / scale)

    def project(self, point: Point) -> Point:
        return self.projection.point(point)
