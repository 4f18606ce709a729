"""What is hidden or overlaps on the stage. It looks only at the marks that would be drawn."""

from functools import cache
from itertools import combinations, pairwise, zip_longest
from math import ceil, dist
from random import Random

from game.match import new_games
from game.match.match import Match
from game.match.seats import Seat
from game.records.record import Record
from game.rules.catalog import new_game
from game.rules.plutocracy import tables as t
from game.ui.board.voyage.cards import first_name
from game.ui.toolkit import Box, lerp
from sprites.lights import Halo, Ribbon
from sprites.marks import Label, Lines, Picture
from sprites.space import Body, Ship, Sun
from sprites.theme import TARGET
from tests.support.hands import sensible_turn

_PANELS = ("plate", "exchange", "dock", "clock", "display", "calendar", "tie-break", "warning", "prompts")


@cache
def sensible_game(seed, players, variants=(t.TIME_PRESSURE, t.PASSENGERS)):
    """A whole game between decent players, whose parliaments and holds fill as in a real one."""
    record = new_games.plutocracy(Random(seed), {key: Seat() for key in t.CORPORATIONS[:players]}, False, variants)
    match = Match(record, new_game(record.game, record.setup))
    while not match.state.over:
        for move in sensible_turn(match.state):
            match.play(move)
    return match.record


def up_to(record, count):
    return Record(record.game, record.setup, record.moves[:count], dict(record.extra))


def seated(record, sides, languages=()):
    seats = [Seat(side=side, language=language) for side, language in zip_longest(sides, languages, fillvalue="")]
    return Record(
        record.game, record.setup, record.moves, {**record.extra, "seats": [seat.to_json() for seat in seats]}
    )


def at_rest(driver):
    """The panels once everything has glided to its place."""
    for _ in range(3):
        driver.game.inputs.update()
        driver.app.screens.arrange()
        driver.game.board.update(3)
    driver.app.screens.arrange()
    return driver.top.panels()


def short(panel):
    return panel.name.split("/", 1)[1]


def named(panels, *starts):
    return [panel for panel in panels if short(panel).startswith(starts) and panel.alpha > 0]


def marks_of(panels, kind):
    """Each mark of a kind that is drawn through a projection, with that projection."""
    return [
        (mark, panel.projection) for panel in panels if panel.projection for mark in panel.marks if type(mark) is kind
    ]


def ship_length(ship, projection):
    return ship.length * ship.share * projection.scale * projection.zoom


def _reaches(box, at, radius):
    return dist(at, Box(*at, 0, 0).kept_in(box)[:2]) < radius - 1


def _route_points(panels):
    for panel in named(panels, "routes", "flights"):
        for mark in panel.marks:
            points = panel.projection.points(mark.points) if isinstance(mark, Lines | Ribbon) else []
            for start, end in pairwise(points):
                steps = max(1, ceil(dist(start, end) / 10))
                yield from (lerp(start, end, step / steps) for step in range(steps + 1))


def _round_things(panels):
    for ship, projection in marks_of(panels, Ship):
        yield f"the ship of {ship.livery}", projection.point(ship.at), ship_length(ship, projection) / 2
    for body, projection in marks_of(panels, Body):
        yield body.name, projection.point(body.at), body.size / 2 * projection.scale
    for sun, projection in marks_of(panels, Sun):
        yield "the Sun", projection.point(sun.at), sun.radius * projection.scale
    for picture, projection in marks_of(named(panels, "routes", "ships"), Picture):
        yield f"the picture of {picture.name}", projection.point(picture.at), picture.size / 2 * projection.scale


def hiding(panels, stage):
    """No panel lies on another, or on a body or a ship."""
    plates = [panel for panel in named(panels, *_PANELS) if not panel.projection]
    for one, other in combinations(plates, 2):
        if one.place.box.inset(1).overlap(other.place.box):
            yield f"{short(one)} overlaps {short(other)}"
    for what, at, radius in _round_things(panels):
        yield from (f"{short(panel)} hides {what}" for panel in plates if _reaches(panel.place.box, at, radius))
        if not stage.contains(Box.around(at, 2 * radius, 2 * radius)):
            yield f"{what} is off the stage"
    points = list(_route_points(panels))
    yield from (f"{short(panel)} hides a route" for panel in plates if any(map(panel.place.box.holds, points)))


def out_of_the_sky(panels, layout):
    """At a table nothing of the map lies where a station may open."""
    taken = [box for station in layout.stations for box in station.boxes]
    for panel in named(panels, "caption", "last", "warning", "bubble"):
        if any(panel.place.box.overlap(box) > 0.01 for box in taken):
            yield f"{short(panel)} is out of the sky"
    for what, at, radius in _round_things(panels):
        if any(_reaches(box, at, radius) for box in taken):
            yield f"{what} is out of the sky"
    if not all(map(layout.sky.holds, _route_points(panels))):
        yield "a route is out of the sky"


def hard_to_grab(panels):
    """No finger is within reach of two ships, and none is smaller than a fingertip."""
    ships = [(ship, projection.point(ship.at), projection) for ship, projection in marks_of(panels, Ship)]
    for (one, here, _), (other, there, _) in combinations(ships, 2):
        if dist(here, there) < 1.5 * TARGET:
            yield f"the ships of {one.livery} and {other.livery} are {dist(here, there):.0f} apart"
    for ship, _at, projection in ships:
        if ship_length(ship, projection) < 60:
            yield f"the ship of {ship.livery} is {ship_length(ship, projection):.0f} long"


def colour_alone(panels, players, colours, names):
    """A panel that has a corporation's colour must have its emblem or its name too."""
    for panel in (panel for panel in panels if not panel.projection and short(panel) != "clock"):
        for key in players:
            coloured = any(colours[key] in mark for mark in panel.marks)
            marked = any(
                key in mark or (isinstance(mark, Label) and first_name(panel.say(names(key))).rstrip(".") in mark.text)
                for mark in panel.marks
            )
            if coloured and not marked:
                yield f"{short(panel)} tells {key} by colour alone"
    emblems = [picture.name for picture, _projection in marks_of(named(panels, "ships"), Picture)]
    for ship, _projection in marks_of(panels, Ship) if len(players) > 1 else ():
        if ship.livery not in emblems:
            yield f"the ship of {ship.livery} has no emblem"


def mover_faults(panels, livery):
    ships = marks_of(panels, Ship)
    ship, projection = ships[-1]
    if ship.livery != livery:
        yield f"the ship of {ship.livery} lies over the mover's"
    if ship_length(ship, projection) < 80:
        yield f"the mover's ship is {ship_length(ship, projection):.0f} long"
    if not any(ring.at == ship.at for ring, _projection in marks_of(panels, Halo)):
        yield "the mover's ship has no ring"
