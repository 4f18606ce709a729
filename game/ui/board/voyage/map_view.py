"""The map's layers, from the orbits up to the ships."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Final

from game.rules.board import BODIES, NOWHERE
from game.rules.track import ROTATE
from game.text import Words, name
from game.text import voyage as words
from game.ui.board.voyage import chart, courses, scenery, ship_marks
from game.ui.board.voyage.courses import Course
from game.ui.board.voyage.in_hand import Highlights
from game.ui.board.voyage.scenes import Scene
from game.ui.board.voyage.system import THE_SUN
from game.ui.toolkit import Box, Panel, Topic
from sprites import theme

_CORNERS_SHOW: Final = 3
"""From this zoom on, an orbit needs more points to look round."""


class MapView:
    def __init__(self, scene: Scene[Any], timed: bool) -> None:
        """Unless it is `timed`, the rim is left bare."""
        self._scene = scene
        self._timed = timed

    def arrange(self, highlights: Highlights, grid: bool, own_ends: Sequence[tuple[int, int]]) -> None:
        """`own_ends` has each player whose game ends early, and when."""
        arrange(self._scene, grid)

    def panels(self, highlights: Highlights, grid: bool, cleared: float) -> list[Panel]:
        """`cleared` runs from 0 to 1 as a show takes the stage."""
        scene = self._scene
        flat, globes = plane(scene, highlights.courses, grid, cleared), bodies(scene, cleared, self._about)
        if cleared > 0.3:
            return [flat, globes]
        routes, ships = traffic(scene, highlights.courses, grid)
        return [flat, routes, globes, ships, scene.staging.board_effects()]

    def _about(self, body: int) -> tuple[Words, Words]:
        return name(BODIES[body]), self._scene.worlds[BODIES[body]].about


def arrange(scene: Scene[Any], grid: bool) -> None:
    """Fade the grid in or out, and the bodies that a show leaves out."""
    glides, show = scene.staging.glides, scene.show
    glides.aim("grid", grid)
    if show:
        show.arrange()
    subject = show.subject() if show and show.subject and scene.staging.camera.shot else NOWHERE
    for body in (*scene.system.bodies, THE_SUN):
        glides.aim(("body seen", body), body == subject or not (show and show.subject), quickly=body != subject)


def plane(scene: Scene[Any], planned: Sequence[Course], grid: bool, cleared: float) -> Panel:
    """`cleared` runs from 0 to 1 as a show takes the stage."""
    staging, system = scene.staging, scene.system
    camera, state = staging.camera, system.moment.state
    panel = staging.maker.live("plane", camera.projection)
    # The grid is for counting out a flight, which is done in the wide view.
    opacity = staging.glides.value("grid", grid) * max(0.0, 1 - 8 * abs(camera.pose.zoom - 1))
    if cleared > 0.5:
        if camera.pose.zoom > 1:
            rushing = camera.pose.zoom < _CORNERS_SHOW or camera.projection.rushing
            panel.add(*scenery.orbits(state.destinations, 1 if rushing else chart.CLOSE_UP_FINENESS, faint=True))
        return panel
    fineness = chart.CLOSE_UP_FINENESS if camera.pose.zoom > _CORNERS_SHOW and not camera.projection.rushing else 1
    panel.add(*scenery.grid(round(opacity, 1)))
    if scene.layout.table and camera.is_wide:
        panel.add(scenery.StillOrbits(state.destinations))
    else:
        panel.add(*scenery.orbits(state.destinations, fineness))
    panel.add(*scenery.spots(state.destinations, hexes=grid))
    ghosts = any(course.ghosts and course.way and course.way.future.orbits != state.orbits for course in planned)
    if system.moment.turning is None and state.coming(ROTATE) and not ghosts:
        panel.add(*scenery.next_places(tuple(state.orbits), hexes=grid))
    panel.topics = staging.maker.cached("spots", (camera.wide_view, state.destinations), partial(_spot_topics, scene))
    return panel


def _spot_topics(scene: Scene[Any]) -> list[Topic]:
    view = scene.staging.camera.wide_view
    size, centres = 1.3 * chart.HEX * view.scale, view.points(chart.AT_SPOT[: scene.state.destinations])
    return [Topic(Box.around(at, size, size), partial(words.about_spot, spot), True) for spot, at in enumerate(centres)]


def bodies(scene: Scene[Any], cleared: float, about: Callable[[int], tuple[Words, Words]]) -> Panel:
    staging, system, camera = scene.staging, scene.system, scene.staging.camera
    seen = staging.glides.value
    panel = staging.maker.live("bodies", camera.projection)
    panel.add(*system.body_marks(staging.seconds, camera.projection.rushing, lambda body: seen(("body seen", body), 1)))

    def topics() -> list[Topic]:
        sun = Topic(camera.box_around(chart.SUN, 2 * system.view.sun_radius), words.about_the_sun)
        boxes = {body: camera.box_around(system.body_at(body), system.view.diameter(body)) for body in system.bodies}
        return [sun, *(Topic(box, partial(about, body)) for body, box in boxes.items())]

    if cleared < 0.5:
        panel.topics = staging.maker.cached("bodies", (camera.projection, system.moment), topics)
    return panel


def traffic(scene: Scene[Any], planned: Sequence[Course], grid: bool) -> tuple[Panel, Panel]:
    """The routes, which lie beneath the bodies, and the ships."""
    staging, system, camera = scene.staging, scene.system, scene.staging.camera
    state, fleet = system.moment.state, system.fleet
    routes = staging.maker.live("routes", camera.for_pieces)
    routes.add(*staging.maker.cached("ways", fleet.stops, lambda: list(ship_marks.ways(fleet, state))))
    ships = staging.maker.live("ships", camera.for_pieces)
    for course in planned:
        routes.add(*courses.route_marks(system.view, course, state, grid, staging.seconds))
        ships.add(*courses.goal_marks(course, grid, staging.seconds))
    ships.add(*ship_marks.ships(system.view, fleet, state, system.mover, staging.seconds))
    for player, pose in fleet.poses.items():
        size = max(theme.TARGET / 2, system.view.ship_length * pose.size * 0.8)
        ships.topic(Box.around(scene.ship_on_stage(player), size, size), partial(words.about_ship, state, player))
    return routes, ships
