"""The map, as SVG in the blueprint's own lengths. All that can be tapped on it is also a button in the dock."""

from collections.abc import Mapping, Sequence
from math import cos, degrees, dist, hypot, pi, sin, tau
from typing import Final

from htpy import Element, Node

from game.rules.plutocracy.tables import CORPORATIONS
from game.seat.view import Chart, MapPiece, MapRoute, Profile
from game.seat.voyage.blueprint import DIAL, FIELD, ROUND, Point, polar
from game.text import Translator, _
from game.web.html.parts import kept, picture_url
from game.web.html.placing import (
    OWN_SHIP,
    SHIP,
    SUN,
    Blot,
    MapLayout,
    flag_foot,
    globe_radius,
    heading,
    lay_out,
    socket,
)

_REACH: Final = 23.6
_CLEAR_OF_SUN: Final = SUN + 2.5
_PICTURE: Final = 1.3
_WITH_RINGS: Final = 2.2
"""A globe's picture, in diameters."""
RINGED: Final = ("saturn", "uranus")
_SHIP_PICTURE: Final = 3.9
_TOKEN: Final = 1.1

_svg, _g, _image, _circle, _path, _text = map(Element, ("svg", "g", "image", "circle", "path", "text"))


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


@kept
def _words(at: Point, words: str, kind: str) -> Node:
    return _text(x=_n(at[0]), y=_n(at[1]), class_=kind)[words]


def _token(key: str, at: Point) -> Node:
    kind = f"token disk tone-{key}" if key in CORPORATIONS else "token"
    return [_disc(at, _TOKEN, kind), _picture(picture_url(key), at, 1.4 * _TOKEN)]


def _globe(key: str, at: Point, **more: str) -> Node:
    size = 2 * globe_radius(key) * (_WITH_RINGS if key in RINGED else _PICTURE)
    return _picture(picture_url(f"@{key}"), at, size, **more)


def orrery(chart: Chart, worlds: Sequence[Profile[str]], own: str, say: Translator) -> Node:
    ghosts = {route.goal: route.meets for route in chart.routes if route.meets}.values()
    globes = *chart.bodies, *ghosts
    layout = lay_out(globes, chart.ships)
    moored = {ship.spot: at for ship, at in zip(chart.ships, layout.ships, strict=True) if ship.key == own}
    chosen, to_choose = ({world.key for world in worlds if getattr(world, each)} for each in ("lit", "open"))
    chosen -= {ghost.key for ghost in ghosts}
    ships = sorted(zip(chart.ships, layout.ships, strict=True), key=lambda each: each[0].key == own)
    routes = [_route(route, layout, moored) for route in chart.routes]
    return _svg(viewBox=f"{-_REACH} {-_REACH} {2 * _REACH} {2 * _REACH}", role="img", aria_label=say(_("Map")))[
        _picture("static/orrery.webp", (0, 0), ROUND.frame[0], **{"class": "plate"}),
        _dial(chart.track, chart.end),
        _picture("static/sun.webp", (0, 0), 4 * SUN),
        _hexes(chart.hexes),
        _g[[_body(body, layout.globes[body.spot], body.key in chosen, body.key in to_choose) for body in chart.bodies]],
        _g[[line for line, _head in routes]],
        _g[[_ship(ship, at, ship.key == own) for ship, at in ships]],
        _g[[_words(at, body.name, "name") for body, at in zip(globes, layout.names, strict=True)]],
        _g[[head for _line, head in routes]],
    ]


@kept
def _hexes(hexes: tuple[tuple[str, str], ...]) -> Node:
    return _g[[_disc(socket(spot), 2.2, "hit", data_verb="aim", data_key=spot) for spot, _words_for_it in hexes]]


@kept
def _body(body: MapPiece, globe: Blot, chosen: bool, to_choose: bool) -> Node:
    at, radius = globe
    return _g[
        _disc(at, radius + 0.55, "chosen") if chosen else None,
        _globe(body.key, at),
        _flag(body.flag, flag_foot(globe)) if body.flag else None,
        _disc(at, 2.9, "hit", data_verb="world", data_key=body.key) if to_choose else None,
    ]


def _flag(corporation: str, foot: Point) -> Node:
    cloth = _path(d=f"M{_n(foot[0])} {_n(foot[1])}v-2.6h2.5l-.5 .9l.5 .9h-2.5", class_=f"flag tone-{corporation}")
    return [cloth, _picture(picture_url(corporation), (foot[0] + 1, foot[1] - 1.7), 1.45)]


@kept
def _ship(ship: MapPiece, at: Point, own: bool) -> Node:
    kind, scale = f"berth tone-{ship.key}" + " under-way" * ship.under_way + " own" * own, OWN_SHIP if own else 1
    return [_disc(at, scale * SHIP, kind), _picture(f"static/ship-{ship.key}.webp", at, scale * _SHIP_PICTURE)]


def _route(route: MapRoute, layout: MapLayout, moored: Mapping[str, Point]) -> tuple[Node, Node]:
    """One arc, which bows away from the Sun as far as it must; and its head, which nothing may hide."""
    start, goal = moored.get(route.start) or layout.place_of(route.start), layout.place_of(route.goal)
    kind = "barred" if route.barred else "sketched" if route.leg else "planned"
    ghost = _globe(route.meets.key, goal, **{"class": "ghost"}) if route.meets else None
    ring = _disc(goal, 2.3, "goal")
    if route.start == route.goal or dist(start, goal) < SHIP:
        return _g(class_=f"route {kind}")[ghost, ring], None
    middle, outward = ((start[0] + goal[0]) / 2, (start[1] + goal[1]) / 2), heading(start, goal) + pi / 2
    beyond = middle[0] * cos(outward) + middle[1] * sin(outward)
    passes_the_sun = hypot(*middle) < dist(start, goal) / 2 + SUN
    bow = max(1.0, 0.1 * dist(start, goal), (_CLEAR_OF_SUN - abs(beyond)) * passes_the_sun)
    control = polar(middle, 2 * bow, outward + pi * (beyond < 0))
    arriving = heading(control, goal)
    tip = polar(goal, -min(2.5, dist(start, goal) / 2), arriving)
    line = "M{} {}Q{} {} {} {}".format(*map(_n, (*start, *control, *tip)))
    head = _path(
        d="M.5 0L-1.2 .95V-.95Z",
        class_="head",
        transform=f"translate({_n(tip[0])} {_n(tip[1])})rotate({_n(degrees(arriving))})",
    )
    number = _words(polar(middle, bow, outward + pi * (beyond < 0)), str(route.leg), "leg") if route.leg else None
    group = _g(class_=f"route {kind}")
    return group[ghost, ring, _path(d=line, class_="casing"), _path(d=line)], group[head, number]


def _on_dial(time: float, end: int) -> Point:
    """Time runs clockwise from the front, as on the big screen."""
    return polar((0, 0), FIELD + DIAL / 2, pi / 2 + tau * (time + 1.5) / (end + 3))


@kept
def _dial(track: tuple[tuple[int, str], ...], end: int) -> Node:
    """Only the next of each kind of event is shown. Pieces that would overlap move on along the rim."""
    shown = sorted({key: (order, field, key) for order, (field, key) in reversed([*enumerate(track)])}.values())
    step = 1.9 * _TOKEN / (FIELD + DIAL / 2) / tau * (end + 3)
    times: list[float] = []
    for _order, field, _key in shown:
        times.append(max(field, times[-1] + step) if times else field)
    for index in reversed(range(len(times))):
        times[index] = min(times[index], end + 1 - step * (len(times) - 1 - index))
    free = (
        time for time in range(0, end + 1, 5 if end < 100 else 10) if all(abs(time - each) > step for each in times)
    )
    numerals = [_words(_on_dial(time, end), str(time), "numeral") for time in free]
    tokens = [_token(key, _on_dial(time, end)) for time, (_order, _field, key) in zip(times, shown, strict=True)]
    return [_g[numerals], _g[tokens[::-1]]]
