"""The map, as SVG in the blueprint's own lengths. All that can be tapped on it is also a button in the dock."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from math import atan2, cos, degrees, dist, hypot, pi, sin, tau
from typing import Final

from htpy import Element, Node

from game.rules.board import SPOT_NAMED
from game.seat.view import Chart, MapPiece, MapRoute, Profile
from game.seat.voyage.blueprint import DIAL, FIELD, ROUND, SOCKETS, Point
from game.text import Translator, _, join
from game.web.html.parts import picture_url

_REACH: Final = 23.6
_SUN: Final = 2.9
_CLEAR_OF_SUN: Final = 4.2
_GLOBES: Final = {"earth": 1.75, "mars": 1.7, "jupiter": 2.3, "saturn": 2.0, "asteroid": 1.3}
_USUAL_GLOBE: Final = 1.95
_PICTURE: Final = 1.3
_WITH_RINGS: Final = 2.2
"""A globe's picture, in diameters."""
RINGED: Final = ("saturn", "uranus")
_SHIP: Final = 3.9
_TOKEN: Final = 1.1
_BERTHS: Final = (-2.45, -0.7, pi, 0.0)
"""Where ships lie round a spot, in the order in which they are taken. The name is beneath."""

_svg, _g, _image, _circle, _path, _text = map(Element, ("svg", "g", "image", "circle", "path", "text"))


def _at(spot: str) -> Point:
    return SOCKETS[SPOT_NAMED[spot]]


def _away(point: Point, distance: float, angle: float) -> Point:
    return point[0] + distance * cos(angle), point[1] + distance * sin(angle)


def _n(value: float) -> str:
    return f"{value:.2f}"


def _picture(url: str, at: Point, size: float, **more: str) -> Node:
    return _image(more, href=url, x=_n(at[0] - size / 2), y=_n(at[1] - size / 2), width=_n(size), height=_n(size))


def _disc(at: Point, radius: float, kind: str, **more: str) -> Node:
    return _circle(
        {key.replace("_", "-"): value for key, value in more.items()},
        cx=_n(at[0]),
        cy=_n(at[1]),
        r=_n(radius),
        class_=kind,
    )


def _words(at: Point, words: str, kind: str) -> Node:
    return _text(x=_n(at[0]), y=_n(at[1]), class_=kind)[words]


def _token(key: str, at: Point, radius: float = _TOKEN) -> Node:
    return [_disc(at, radius, f"token tone-{key}"), _picture(picture_url(key), at, 1.4 * radius)]


def _globe(key: str, at: Point, **more: str) -> Node:
    size = 2 * _GLOBES.get(key, _USUAL_GLOBE) * (_WITH_RINGS if key in RINGED else _PICTURE)
    return _picture(picture_url(f"@{key}"), at, size, **more)


def orrery(chart: Chart, worlds: Sequence[Profile[str]], say: Translator) -> Node:
    chosen, to_choose = ({world.key for world in worlds if getattr(world, each)} for each in ("lit", "open"))
    return _svg(viewBox=f"{-_REACH} {-_REACH} {2 * _REACH} {2 * _REACH}", role="img", aria_label=_in_words(chart, say))[
        _picture("static/orrery.webp", (0, 0), ROUND.frame[0], **{"class": "plate"}),
        _dial(chart),
        _picture("static/sun.webp", (0, 0), 4 * _SUN),
        _g[[_disc(_at(spot), 2.2, "hit", data_verb="aim", data_key=spot) for spot, _words_for_it in chart.hexes]],
        _g[[_body(body, body.key in chosen, body.key in to_choose) for body in chart.bodies]],
        _g[[*map(_route, chart.routes)]],
        _g[_ships(chart)],
        _g[[_name(body) for body in chart.bodies]],
    ]


def _in_words(chart: Chart, say: Translator) -> str:
    worlds = {body.spot: body.name for body in chart.bodies}
    ships = (f"{ship.name}: {worlds.get(ship.spot) or say(_('Empty space'))}" for ship in chart.ships)
    return say(join(". ", (_("Map"), *ships)))


def _radius(body: MapPiece) -> float:
    return _GLOBES.get(body.key, _USUAL_GLOBE)


def _body(body: MapPiece, chosen: bool, to_choose: bool) -> Node:
    at, radius = _at(body.spot), _radius(body)
    return _g[
        _disc(at, radius + 0.55, "chosen") if chosen else None,
        _globe(body.key, at),
        _token(body.flag, _away(at, radius + 0.25, 0.55), 0.85) if body.flag else None,
        _disc(at, max(2.9, radius), "hit", data_verb="world", data_key=body.key) if to_choose else None,
    ]


def _name(body: MapPiece) -> Node:
    x, y = _at(body.spot)
    return _words((max(-19.5, min(19.5, x)), y + _radius(body) + 1.25), body.name, "name")


def _ships(chart: Chart) -> Node:
    radii, moored = {body.spot: _radius(body) for body in chart.bodies}, Counter[str]()
    marks = []
    for ship in chart.ships:
        alone = ship.spot not in radii and sum(other.spot == ship.spot for other in chart.ships) == 1
        at = _away(_at(ship.spot), 0 if alone else radii.get(ship.spot, 0.6) + 1.0, _BERTHS[moored[ship.spot]])
        moored[ship.spot] += 1
        marks.append([_disc(at, 1.55, f"berth tone-{ship.key}"), _picture(f"static/ship-{ship.key}.webp", at, _SHIP)])
    return marks


def _route(route: MapRoute) -> Node:
    """One arc, which bows away from the Sun as far as it must."""
    start, goal = _at(route.start), _at(route.goal)
    kind = "barred" if route.barred else "sketched" if route.leg else "planned"
    ghost = _globe(route.meets, goal, **{"class": "ghost"}) if route.meets else None
    ring = _disc(goal, 2.3, "goal")
    if start == goal:
        return _g(class_=f"route {kind}")[ghost, ring]
    middle, outward = ((start[0] + goal[0]) / 2, (start[1] + goal[1]) / 2), _heading(start, goal) + pi / 2
    beyond = middle[0] * cos(outward) + middle[1] * sin(outward)
    passes_the_sun = hypot(*middle) < dist(start, goal) / 2 + _SUN
    bow = max(0.1 * dist(start, goal), (_CLEAR_OF_SUN + 1.2 - abs(beyond)) * passes_the_sun)
    control = _away(middle, 2 * bow, outward + pi * (beyond < 0))
    heading = _heading(control, goal)
    tip = _away(goal, -min(2.5, dist(start, goal) / 2), heading)
    line = "M{} {}Q{} {} {} {}".format(*map(_n, (*start, *control, *tip)))
    head = _path(
        d="M.5 0L-1.2 .95V-.95Z",
        class_="head",
        transform=f"translate({_n(tip[0])} {_n(tip[1])})rotate({_n(degrees(heading))})",
    )
    number = _words(_away(middle, bow, outward + pi * (beyond < 0)), str(route.leg), "leg") if route.leg else None
    return _g(class_=f"route {kind}")[ghost, ring, _path(d=line, class_="casing"), _path(d=line), head, number]


def _heading(start: Point, end: Point) -> float:
    return atan2(end[1] - start[1], end[0] - start[0])


def _on_dial(time: float, end: int) -> Point:
    """Time runs clockwise from the front, as on the big screen."""
    return _away((0, 0), FIELD + DIAL / 2, pi / 2 + tau * (time + 1.5) / (end + 3))


@cache
def _numerals(end: int) -> tuple[tuple[int, Node], ...]:
    return tuple(
        (time, _words(_on_dial(time, end), str(time), "numeral")) for time in range(0, end + 1, 5 if end < 100 else 10)
    )


def _dial(chart: Chart) -> Node:
    """Only the next of each kind of event is shown. Pieces that would overlap move on along the rim."""
    shown = sorted({key: (order, field, key) for order, (field, key) in reversed([*enumerate(chart.track)])}.values())
    step = 1.9 * _TOKEN / (FIELD + DIAL / 2) / tau * (chart.end + 3)
    times: list[float] = []
    for _order, field, _key in shown:
        times.append(max(field, times[-1] + step) if times else field)
    for index in reversed(range(len(times))):
        times[index] = min(times[index], chart.end + 1 - step * (len(times) - 1 - index))
    numerals = [words for time, words in _numerals(chart.end) if all(abs(time - each) > step for each in times)]
    tokens = [_token(key, _on_dial(time, chart.end)) for time, (_order, _field, key) in zip(times, shown, strict=True)]
    return [_g[numerals], _g[tokens[::-1]]]
