"""The flight planner as steps: one for each body, and the forecast in words."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Final

from game.rules.board import BODIES, NOWHERE, SPOTS
from game.rules.core import NOBODY
from game.rules.planner import Forecast
from game.seat.steps import Figure, Offer, Step, figure
from game.seat.view import Span
from game.seat.voyage.foresight import Arrival
from game.seat.voyage.plan import FlightPlan
from game.text import Words, _, join, name
from game.text.voyage import EVENT_ICONS, EVENT_WORDS

ANY_HEX: Final = "hex"
_ABOUT: Final = _(
    "Choose a world on the exchange and the quickest way is lined up; beside its name is when you would act again. "
    "A flight takes one time unit for each hex, plus two. A ship on a body’s hex rides along when it moves, "
    "so it often pays to fly ahead of a planet and wait."
)


def fly_step(open_planner: Callable[[], object], possible: bool) -> Step:
    step = Step(
        "fly", "fly", _("Fly"), _("Fly, and end your turn"), _("Choose a destination on the exchange."), _("Plan")
    )
    step.act, step.why_not = open_planner, None if possible else _("No flight fits before THE END.")
    step.about = _(
        "Every turn ends with a flight. Its time moves your disk on, and whoever is furthest behind acts next."
    )
    return step


def offer(
    plan: FlightPlan,
    row: Sequence[int],
    fly: Callable[[], object] | None,
    adjust: Callable[[int], object],
    awaits: Callable[[Forecast], Arrival],
) -> Offer:
    """`row` is the order of the exchange. Without `fly`, the flight is only being tried out."""
    bodies = [body for body in row if body in plan.bodies]
    steps = [_destination(body, plan.ways[body], awaits) for body in bodies if plan.assisted]
    steps.append(Step(ANY_HEX, "hex", _("Any hex")))
    step = steps[-1] if plan.free else steps[bodies.index(plan.body)]
    step.verb, step.act, step.move = _("Fly"), fly, plan.move
    step.adjust, step.unit, step.about = adjust, "time", _ABOUT
    step.why_not = _(plan.why_not) if plan.why_not else None
    if way := plan.forecast:
        step.headline = _("{place} at time {time}", place=_where(plan, way), time=way.arrival) + " · " + _journey(way)
        step.figures = _on_the_way(plan, way, own_turn=fly is not None) if plan.assisted else ()
        step.outlook = awaits(way).figures
    else:
        step.headline = _empty_hex(plan) if plan.free else name(BODIES[plan.body])
    return Offer(steps, step)


def other_label(plan: FlightPlan) -> Words:
    if not plan.assisted:
        return ""
    return (
        _("Pick a body") if plan.free else _("Other way") if plan.way + 1 < len(plan.ways[plan.body]) else _("Any hex")
    )


def _destination(body: int, ways: Sequence[Forecast], awaits: Callable[[Forecast], Arrival]) -> Step:
    key = BODIES[body]
    if not ways:
        return Step(key, f"@{key}", "", why_not=_("No flight fits before THE END."), title=name(key))
    return Step(key, f"@{key}", str(ways[0].arrival), title=name(key), badges=awaits(ways[0]).badges)


def _empty_hex(plan: FlightPlan) -> Words:
    return _("Path of {body}", body=name(BODIES[SPOTS[plan.spot].body]))


def _where(plan: FlightPlan, way: Forecast) -> Words:
    if not plan.assisted or way.doomed:
        return _empty_hex(plan)
    if way.body != NOWHERE:
        return name(BODIES[way.body])
    return _("Beside {body}", body=name(BODIES[way.beside])) if way.beside != NOWHERE else _("Empty space")


def _journey(way: Forecast) -> Words:
    if way.move.verb == "astro-jump":
        return name("astro-jump")
    if way.move.number < 0:
        return _("flight {flight} with Hyper Drive", flight=way.flight)
    if way.wait:
        return _("flight {flight} + wait {wait}", flight=way.flight, wait=way.wait)
    return _("flight {flight}", flight=way.flight)


def _on_the_way(plan: FlightPlan, way: Forecast, own_turn: bool) -> list[Figure]:
    counts = Counter(kind for _field, kind in way.events)
    times = {kind: f"×{count}" * (count > 1) for kind, count in counts.items()}
    events = (Span(join(" ", (EVENT_WORDS[kind], each)), EVENT_ICONS[kind], short=each) for kind, each in times.items())
    figures: list[Figure] = [
        (*figure("", _("Before that:"), "muted"), *events)
        if counts
        else (Span(_("No event before that."), tone="muted", short=_("No event")),)
    ]
    if way.body != NOWHERE and way.future.ships[plan.state.turn] != plan.spot:
        figures.append((Span(_("riding along"), tone="muted", short=""),))
    if own_turn and way.next_player != NOBODY and len(plan.state.players) > 1:
        key = plan.state.players[way.next_player]
        figures.append((*figure("", _("Next:"), "muted"), Span(name(key), key, short="")))
    if len(ways := plan.ways.get(plan.body, ())) > 1:
        which = _("Way {number} of {count}", number=plan.way + 1, count=len(ways))
        figures.append((Span(which, "swap", "muted", short=f"{plan.way + 1}/{len(ways)}"),))
    return figures
