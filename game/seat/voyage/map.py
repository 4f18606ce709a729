"""A voyage's map as plain data: where everything is, and the routes that one seat has in hand."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from game.rules.board import BODIES, NOWHERE, PATHS, PLANETS, SPOT_NAMED, SPOTS
from game.rules.planner import Forecast, agenda
from game.rules.plutocracy import Plutocracy, politics
from game.rules.sketch import Call
from game.rules.track import ROTATE
from game.rules.voyage import Voyage
from game.seat.view import Chart, MapPiece, MapRoute
from game.seat.voyage.plan import FlightPlan
from game.text import Translator, Words, _, livery, name
from game.text.voyage import EVENT_ICONS, token_name

_SPOT_AT = {spot.hex: spot.name for spot in SPOTS}


def chart_of(state: Voyage, say: Translator) -> Chart:
    bodies = tuple(
        MapPiece(key, SPOTS[state.spot_of(body)].name, say(name(key)), _flag(state, body))
        for body, key in enumerate(BODIES)
        if state.spot_of(body) != NOWHERE
    )
    ships = tuple(
        MapPiece(livery(state, each), SPOTS[spot].name, under_way=state.track.fields[each] > state.now)
        for each, spot in enumerate(state.ships)
        if spot != NOWHERE
    )
    track = tuple(
        (field, livery(state, piece) if piece < ROTATE else EVENT_ICONS[token_name(state, piece)])
        for field, piece in agenda(state)
        if field >= state.now
    )
    return Chart(bodies, ships, state.the_end, track)


def with_routes(
    chart: Chart, state: Voyage, say: Translator, player: int, calls: Sequence[Call], plan: FlightPlan | None
) -> Chart:
    routes = [_route(state, say, way, leg) for leg, way in enumerate((call.way for call in calls if call.way), 1)]
    if plan and plan.forecast:
        routes.append(_route(state, say, plan.forecast, 0))
    elif plan and plan.state.ships[player] != NOWHERE:
        routes.append(MapRoute(SPOTS[plan.state.ships[player]].name, plan.move.name, barred=True))
    return replace(chart, routes=tuple(routes), hexes=_hexes(say.language)[: state.destinations] if plan else ())


@cache
def _hexes(language: str) -> tuple[tuple[str, str], ...]:
    return tuple((spot.name, Translator(language)(_hex_words(index))) for index, spot in enumerate(SPOTS))


def _flag(state: Voyage, body: int) -> str:
    leader = politics.leader(state, body) if isinstance(state, Plutocracy) and body in PLANETS else None
    return "" if leader is None else state.players[leader]


def _route(state: Voyage, say: Translator, way: Forecast, leg: int) -> MapRoute:
    comes = way.body != NOWHERE and state.body_on(SPOT_NAMED[way.move.name]) != way.body
    words = _("{body} at {time}", body=name(BODIES[way.body]), time=way.arrival)
    ghost = MapPiece(BODIES[way.body], way.move.name, say(words)) if comes else None
    return MapRoute(_SPOT_AT[way.route[0]], way.move.name, leg, meets=ghost)


def _hex_words(spot: int) -> Words:
    _name, body, place, _hex = SPOTS[spot]
    return (
        _("Path of {body}", body=name(BODIES[body]))
        + ", "
        + _("{number} of {count}", number=place + 1, count=len(PATHS[body]))
    )
