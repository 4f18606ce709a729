"""The steps of a turn, each with its cost and result as the engine works them out on a copy."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from game.rules.board import ASTEROID, BODIES, EARTH, PLANETS
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy, opening, politics
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.state import BUYS, RESCUE, RETIRE, SEAT, SELLS
from game.rules.plutocracy.variants import VARIANTS
from game.rules.track import ELECT
from game.rules.words import N_
from game.seat.plutocracy import about, facts, foresight
from game.seat.plutocracy.listings import row_of_worlds
from game.seat.steps import Figure, Step, change, confirmation, figure
from game.seat.voyage.controller import VoyageSeat
from game.seat.voyage.foresight import happens_too_late
from game.text import Words, _, money, name, ngettext
from game.text.variants import move_name, variant_text

_BIDS: Final = (
    N_("Bid {amount} to choose a planet first"),
    N_("Bid {amount} to choose a planet second"),
    N_("Bid {amount} to choose a planet third"),
    N_("Bid {amount} to choose a planet fourth"),
)


def amount_in_hand(
    turn: VoyageSeat[Plutocracy], key: str, allowed: Sequence[int], likely: int
) -> tuple[int, Callable[[int], None]]:
    """The amount that a step stands at, and the way to change it."""
    amount = turn.amounts[key] if turn.amounts.get(key, -1) in allowed else likely

    def adjust(step: int) -> None:
        turn.amounts[key] = amount + step if amount + step in allowed else amount

    return amount, adjust


def units_step(
    turn: VoyageSeat[Plutocracy], moves: Sequence[Move], key: str, icon: str, label: Words, about: Words
) -> tuple[Step, Move]:
    """A step for one of these moves, which starts at the most units that are allowed."""
    allowed = [move.number for move in moves if not turn.position.why_not(move)]
    units, adjust = amount_in_hand(turn, key, allowed, max(allowed, default=1))
    move = moves[units - 1]
    step = turn.move_step(move, key, icon, label, label, about)
    step.adjust, step.unit = adjust if allowed else None, icon
    return step, move


def _trade(turn: VoyageSeat[Plutocracy], selling: bool) -> Step:
    state, player = turn.position, turn.player
    planet = state.here
    resource = t.DEMANDS[planet] if selling else state.supplies[planet]
    key, label = t.RESOURCES[resource], _("Sell") if selling else _("Buy")
    step, move = units_step(
        turn,
        SELLS if selling else BUYS,
        "sell" if selling else "buy",
        key,
        label,
        about.about_market(facts.market(state, planet))[1],
    )
    if step.why_not:
        step.headline = _("Sell {resource}", resource=name(key)) if selling else _("Buy {resource}", resource=name(key))
        return step
    future = state.after(move)
    values = {
        "count": move.number,
        "resource": name(key),
        "sum": money(abs(future.money[player] - state.money[player])),
    }
    step.headline = (
        _("Sell {count} {resource} for {sum}", **values) if selling else _("Buy {count} {resource} for {sum}", **values)
    )
    prices = [(each.demand if selling else each.supply)[planet] for each in (state, future)]
    step.figures = [
        change("coin", state.money[player], future.money[player]),
        change(key, state.cargo[player][resource], future.cargo[player][resource]),
        change("prices", prices[0], prices[1]),
    ]
    if turn.foresight and not selling:
        step.outlook = foresight.resale(turn.context, state, future)
    return step


def seat_outcome(turn: VoyageSeat[Plutocracy], state: Plutocracy, future: Plutocracy) -> Figure:
    if happens_too_late(turn.context, state, state.track.fields[ELECT]):
        return figure("", _("The challenge ends before the next election."), "warning")
    before, later = (politics.coming_councilors(each, state.mover) for each in (state, future))
    lead = politics.leaders(future.parliaments[state.here])[0]
    if later > before:
        return *figure("", _("Next election:"), "muted"), *figure(
            "councilor", f"+{later - before}", "good", strong=True
        )
    words = (
        _("You lead here already.")
        if lead == state.mover
        else _("{who} would still lead.", who=name(state.players[lead]))
    )
    return figure("", words, "warning")


def _seat(turn: VoyageSeat[Plutocracy]) -> Step:
    state = turn.position
    price = politics.seat_price(state, state.here)
    headline = _("Buy a seat for {sum}", sum=money(price)) if price else _("Buy a seat")
    words = (
        about.about_parliament(facts.parliament(state, state.here))[1]
        + " "
        + _("Money in seats cannot trade, so buy them late.")
    )
    step = turn.move_step(SEAT, "seat", "seat", _("Seat"), headline, words)
    step.verb = _("Buy")
    if not step.why_not:
        future = state.after(SEAT)
        step.figures = [
            change("coin", state.money[state.mover], future.money[state.mover]),
            seat_outcome(turn, state, future),
        ]
    return step


def _society(turn: VoyageSeat[Plutocracy], society: int) -> Step:
    state, key = turn.position, t.SOCIETIES[society]
    step = turn.move_step(Move("join", key), key, key, name(key), name(key), about.about_society(society)[1])
    step.verb = _("Join")
    if not step.why_not:
        award, held = politics.society_award(state, society), state.councilors[state.mover]
        step.headline = ngettext(
            "{source}: +{count} Councilor", "{source}: +{count} Councilors", award, source=name(key)
        )
        step.figures = [change("councilor", held, held + award)]
    return step


def local_steps(turn: VoyageSeat[Plutocracy]) -> list[Step]:
    """What there is to do where the ship is. A step that is there but barred stays, to say why not."""
    state, here = turn.position, turn.position.here
    if here in PLANETS:
        sale = [_trade(turn, selling=True)] if state.cargo[turn.player][t.DEMANDS[here]] else []
        seat = [_seat(turn)] if politics.seat_price(state, here) else []
        return [*sale, _trade(turn, selling=False), *seat]
    if here == EARTH:
        societies = (society for society, members in enumerate(state.societies) if turn.player not in members)
        return [_society(turn, society) for society in societies if politics.society_award(state, society)]
    if here == ASTEROID and not state.aliens[turn.player]:
        step = turn.move_step(
            RESCUE, "rescue", "alien", _("Rescue"), _("Save an alien"), about.about_body(turn.position, here)
        )
        step.words = _("It opens the door to the Scientists on Earth.")
        return [step]
    return []


def retire_step(turn: VoyageSeat[Plutocracy], forced: bool) -> Step:
    """When no flight is left it is how every game ends, and should not sound like giving up."""
    words = _("You take no more turns. Your seats still count in the elections to come.")
    retire = partial(turn.play, RETIRE)
    if forced:
        headline = _("No flight is left: finish your last turn")
        return Step("retire", "end", _("Finish"), headline, words, _("Finish"), retire, about=words)
    ask = partial(turn.ask, confirmation("retire", _("Retire?"), words, _("Retire"), retire))
    headline = _("Retire for the rest of the game")
    return Step("retire", "retire", _("Retire"), headline, words, _("Retire"), ask, about=words)


def start_steps(turn: VoyageSeat[Plutocracy]) -> list[Step]:
    state, steps = turn.position, []
    for planet in row_of_worlds(state)[: len(PLANETS)]:
        key, move = BODIES[planet], opening.STARTS[PLANETS.index(planet)]
        words = _("Choose the planet that your ship starts on. Whoever chooses last acts first.")
        step = turn.move_step(move, key, f"@{key}", name(key), _("Start on {body}", body=name(key)), words)
        buyer = t.DEMANDS.index(state.supplies[planet])
        step.verb = _("Start")
        step.words = _(
            "{resource} costs {supply} here and sells for {demand} on {body}.",
            resource=name(t.RESOURCES[state.supplies[planet]]),
            supply=money(state.supply[planet]),
            demand=money(state.demand[buyer]),
            body=name(BODIES[buyer]),
        )
        steps.append(step)
    return steps


def bid_steps(turn: VoyageSeat[Plutocracy]) -> list[Step]:
    state, steps = turn.position, []
    words = _(
        "Bid time units for your place in choosing a planet. Whoever chooses last acts first. "
        "When everybody holds a place, each bid moves its player’s own THE END back."
    )
    for place, standing in enumerate(state.bids):
        key, allowed = f"place{place + 1}", opening.bid_range(state, place)
        amount, adjust = amount_in_hand(turn, key, allowed, min(allowed.start, allowed.stop - 1))
        headline = _(_BIDS[place], amount=amount)
        icon = state.players[standing[0]] if standing else "bid"
        step = turn.move_step(
            Move("bid", str(place + 1), amount), key, icon, _("Place {place}", place=place + 1), headline, words
        )
        step.verb, step.adjust, step.unit = _("Bid"), adjust, "time"
        holder = (
            _("{who} holds it with {amount}.", who=name(icon), amount=standing[1])
            if standing
            else _("Nobody holds it.")
        )
        step.figures = [
            change("end", state.the_end, opening.end_after_bid(state, amount)),
            figure("", holder, "muted"),
        ]
        steps.append(step)
    return steps


def variant_steps(turn: VoyageSeat[Plutocracy]) -> list[Step]:
    """A plain step for each move of a variant that has no steps of its own."""
    steps = []
    for key in turn.position.variants:
        text, actions = variant_text(key), VARIANTS[key].actions
        for move in actions(turn.position) if actions and key != t.PASSENGERS else ():
            label = move_name(move.verb)
            steps.append(turn.move_step(move, str(move), text.icon, label, label, text.summary or label))
    return steps
