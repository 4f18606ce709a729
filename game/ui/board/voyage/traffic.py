"""The map's layers of routes and ships."""

from collections.abc import Sequence
from functools import partial
from math import atan2
from typing import Any

from game.rules.board import NOWHERE, SPOTS
from game.text import voyage as words
from game.ui.board.voyage import chart, courses, moorings, scenery, ship_marks
from game.ui.board.voyage.courses import Course, ShipPlaces
from game.ui.board.voyage.scenes import Scene
from game.ui.board.voyage.system import SolarSystem
from game.ui.toolkit import Box, Panel
from sprites import theme
from sprites.canvas import DrawCommand


def routes(scene: Scene[Any], planned: Sequence[Course], grid: bool) -> list[Panel]:
    """What lies beneath the bodies, what just over them, and what over the ships too."""
    staging, system = scene.staging, scene.system
    view, moment, projection = system.view, system.moment, staging.camera.for_pieces
    panels = [staging.maker.live(key, projection) for key in ("routes", "targets")]
    panels.append(staging.maker.live("flights", staging.camera.from_the_wide_view))
    panels[0].add(*ship_marks.ring(view, system.fleet, moment.state, system.mover, staging.seconds))
    panels[0].add(*ship_marks.shadows(view, system.fleet, moment.state, system.mover, staging.seconds))
    facts = view, moment.state, system.fleet.stops, planned, grid
    layers = staging.maker.cached("routes", facts, partial(_layers, system, planned, grid))
    for panel, marks in zip(panels, layers, strict=True):
        panel.add(*marks)
    if moment.turning is not None:
        panels[0].add(*scenery.running_rails(view, tuple(moment.before.orbits), moment.turning))
    return panels


def _layers(system: SolarSystem, planned: Sequence[Course], grid: bool) -> list[list[DrawCommand]]:
    view, state = system.view, system.moment.state
    return [
        [mark for course in planned for mark in courses.route_marks(view, course, state, grid)],
        [mark for course in planned for mark in courses.target_marks(view, course, state, grid)],
        [mark for each in planned for mark in courses.flight_marks(view, each, state, grid, ships_for(system, each))],
    ]


def ships_for(system: SolarSystem, course: Course) -> ShipPlaces:
    player = course.way.future.turn if course.way else NOWHERE
    stop, others = system.fleet.stops.get(player), moorings.others(system.fleet.stops, player)
    if course.way and stop and stop.arrived and SPOTS[system.moment.state.ships[player]].hex == course.way.route[0]:
        return ShipPlaces(stop.at, others)
    return ShipPlaces(None, others)


def aims(system: SolarSystem, planned: Sequence[Course], grid: bool) -> dict[int, float]:
    """The heading on which each moored ship's planned flight begins."""
    headings = {}
    for course in reversed(planned):
        places = ships_for(system, course)
        if course.way and places.own and not course.leg:
            line = courses.line_of(system.view, course, system.moment.state, grid, places)
            (ax, ay), (bx, by) = places.own, chart.along(line, 0.2)
            headings[course.way.future.turn] = atan2(by - ay, bx - ax)
    return headings


def ships(scene: Scene[Any], planned: Sequence[Course]) -> Panel:
    staging, system, state = scene.staging, scene.system, scene.system.moment.state
    panel = staging.maker.live("ships", staging.camera.for_pieces)
    panel.add(*(mark for course in planned for mark in courses.leg_marks(course)))
    panel.add(*ship_marks.ships(system.view, system.fleet, state, system.mover, staging.seconds))
    for player, pose in system.fleet.poses.items():
        size = max(theme.TARGET / 2, system.view.ship_length * pose.size * 0.8)
        panel.topic(Box.around(scene.ship_on_stage(player), size, size), partial(words.about_ship, state, player))
    return panel
