"""The map's layers, from the orbits up to the ships."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Final

from game.rules.board import NOWHERE
from game.rules.track import ROTATE
from game.ui.kit.geometry import Box
from game.ui.kit.sheet import Sheet
from game.ui.voyage import chart, courses, scenery, ship_marks, words
from game.ui.voyage.courses import Course
from game.ui.voyage.scenes import Scene
from sprites import theme

_CORNERS_SHOW: Final = 3
"""From this zoom on, an orbit needs more points to look round."""


def plane(scene: Scene[Any], planned: Sequence[Course], grid: bool, cleared: float) -> Sheet:
    """`cleared` runs from 0 to 1 as a show takes the stage."""
    staging, system = scene.staging, scene.system
    camera, state = staging.camera, system.moment.state
    sheet = staging.maker.live("plane", camera.projection)
    # The grid is for counting out a flight, which is done in the wide view.
    opacity = staging.glides.toward("grid", grid) * max(0.0, 1 - 8 * abs(camera.pose.zoom - 1))
    if cleared > 0.5:
        if camera.pose.zoom > 1:
            rushing = camera.pose.zoom < _CORNERS_SHOW or camera.projection.rushing
            sheet.add(*scenery.orbits(state.destinations, 1 if rushing else chart.CLOSE_UP_FINENESS, faint=True))
        return sheet
    fineness = chart.CLOSE_UP_FINENESS if camera.pose.zoom > _CORNERS_SHOW and not camera.projection.rushing else 1
    sheet.add(*scenery.grid(round(opacity, 1)))
    if scene.layout.table and camera.is_wide:
        sheet.add(scenery.StillOrbits(state.destinations))
    else:
        sheet.add(*scenery.orbits(state.destinations, fineness))
    sheet.add(*scenery.spots(state.destinations, hexes=grid))
    ghosts = any(course.ghosts and course.way and course.way.future.orbits != state.orbits for course in planned)
    if system.moment.turning is None and state.coming(ROTATE) and not ghosts:
        sheet.add(*scenery.next_places(tuple(state.orbits), hexes=grid))
    sheet.topics = staging.maker.cached("spots", (camera.wide_view, state.destinations), partial(_spot_topics, scene))
    return sheet


def _spot_topics(scene: Scene[Any]) -> list[Any]:
    sheet, view = scene.staging.maker.live("spots"), scene.staging.camera.wide_view
    for spot in range(scene.state.destinations):
        size = 1.3 * chart.HEX * view.scale
        sheet.topic(Box.around(view.point(chart.AT_SPOT[spot]), size, size), partial(words.about_spot, spot), True)
    return sheet.topics


def bodies(scene: Scene[Any], cleared: float, about: Callable[[int], tuple[str, str]]) -> Sheet:
    staging, system, camera = scene.staging, scene.system, scene.staging.camera
    show = scene.show
    subject = show.subject() if show and show.subject and camera.shot else NOWHERE

    def opacity(body: int) -> float:
        wanted = body == subject or not (show and show.subject)
        return staging.glides.toward(("body seen", body), wanted, quickly=body != subject)

    sheet = staging.maker.live("bodies", camera.projection)
    sheet.add(*system.body_marks(staging.seconds, camera.projection.rushing, opacity))
    if cleared < 0.5:
        sheet.topic(camera.box_around(chart.SUN, 2 * system.view.sun_radius), words.about_the_sun)
        for body in system.bodies:
            sheet.topic(camera.box_around(system.body_at(body), system.view.diameter(body)), partial(about, body))
    return sheet


def traffic(scene: Scene[Any], planned: Sequence[Course], grid: bool) -> tuple[Sheet, Sheet]:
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


def shades(scene: Scene[Any]) -> Sheet:
    layout, stage = scene.layout, scene.staging.context.stage.box
    edges = Box(0, 0, stage.w, layout.sky.y), Box(0, layout.sky.bottom, stage.w, stage.h - layout.sky.bottom)
    if layout.table:
        sky = layout.sky
        return scene.staging.shades(
            [*edges, sky._replace(x=0, w=sky.x), sky._replace(x=sky.right, w=stage.w - sky.right)]
        )
    plates = [sheet.place.box for sheet in scene.panels]
    return scene.staging.shades([*edges, *plates] if layout.staged else [])
