"""The planner as steps for the dock: a chip for each body, and the forecast in words."""

from collections import Counter
from collections.abc import Callable, Sequence

from game.rules.board import BODIES, NOWHERE, SPOTS
from game.rules.core import NOBODY
from game.rules.planner import Forecast
from game.text.message import Words, _
from game.text.names import name
from game.text.voyage import EVENT_ICONS
from game.ui.hud.dock import Offer, Step
from game.ui.play.voyage.foresight import Outlook
from game.ui.play.voyage.plan import Plan
from game.ui.toolkit.panel import Icon, Item, Word
from sprites import theme
from sprites.text import PLAIN

ANY_HEX = "hex"


def plan_offer(
    plan: Plan,
    order: Sequence[int],
    fly: Callable[[], object] | None,
    adjust: Callable[[int], object],
    roomy: bool,
    awaits: Callable[[Forecast], Outlook] | None = None,
) -> Offer:
    """Without `fly`, the flight is only being tried out. A roomy dock has words where a narrow one has icons."""
    steps = [_chip(body, plan.ways[body]) for body in order if plan.assisted]
    for chip, body in zip(steps, order, strict=False):
        chip.badges = awaits(plan.ways[body][0]).badges if awaits and plan.ways[body] else ()
    steps.append(Step(ANY_HEX, "plus", _("Any hex")))
    step = steps[-1] if plan.free else steps[order.index(plan.body)]
    step.verb = _("Fly")
    step.act = fly
    step.adjust = adjust
    step.unit = "time"
    step.about = _(
        "Pick a body and the quickest way onto it is lined up; the number beside it is when you would act again. "
        "A flight takes one time unit for each hex, plus two. A ship on a body’s hex rides along when it moves, "
        "so it often pays to fly ahead of a planet and wait."
    )
    step.why_not = _(plan.why_not) if plan.why_not else None
    if plan.forecast is None:
        step.headline = name(BODIES[plan.body]) if not plan.free else _empty_hex(plan)
    else:
        _describe(step, plan, plan.forecast, own_turn=fly is not None, roomy=roomy)
        step.outlook = awaits(plan.forecast).phrases if awaits else ()
    return Offer(steps, step)


def _chip(body: int, ways: Sequence[Forecast]) -> Step:
    key = BODIES[body]
    return Step(key, f"@{key}", str(ways[0].arrival) if ways else "", why_not=None if ways else "-", title=name(key))


def _empty_hex(plan: Plan) -> Words:
    return _("Path of {body}", body=name(BODIES[SPOTS[plan.spot].body]))


def _describe(step: Step, plan: Plan, way: Forecast, own_turn: bool, roomy: bool) -> None:
    if way.move.verb == "astro-jump":
        journey = name("astro-jump")
    elif way.move.number < 0:
        journey = _("flight {flight} with Hyper Drive", flight=way.flight)
    elif way.wait:
        journey = _("flight {flight} + wait {wait}", flight=way.flight, wait=way.wait)
    else:
        journey = _("flight {flight}", flight=way.flight)
    if not plan.assisted or way.doomed:
        where = _empty_hex(plan)
    elif way.body != NOWHERE:
        where = name(BODIES[way.body])
    else:
        where = _("Beside {body}", body=name(BODIES[way.beside])) if way.beside != NOWHERE else _("Empty space")
    step.headline = _("{place} at time {time}", place=where, time=way.arrival) + f" · {journey}"
    if roomy and plan.assisted and way.body != NOWHERE and way.future.ships[plan.state.turn] != plan.spot:
        step.headline += " · " + _("riding along")
    if not plan.assisted:
        return
    items: list[Item] = [Word(_("Before that:") if way.events else _("No event before that."), theme.MUTED, PLAIN)]
    for kind, count in Counter(kind for _field, kind in way.events).items():
        items += [Icon(EVENT_ICONS[kind]), *([Word(f"×{count}")] if count > 1 else [])]
    if own_turn and way.next_player != NOBODY and len(plan.state.players) > 1:
        items += [18, Word(_("Next:"), theme.MUTED, PLAIN), Icon(plan.state.players[way.next_player])]
        items += [Word(name(plan.state.players[way.next_player]), face=PLAIN)] * (roomy and len(way.events) < 4)
    if len(ways := plan.ways.get(plan.body, ())) > 1:
        which = _("Way {number} of {count}", number=plan.way + 1, count=len(ways))
        items += (
            [18, Word(which, theme.MUTED, PLAIN)]
            if roomy
            else [18, Icon("swap"), Word(f"{plan.way + 1}/{len(ways)}", theme.MUTED, PLAIN)]
        )
    step.detail = items
