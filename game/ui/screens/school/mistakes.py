"""Why a move has cost a star, in the numbers of its position. A lesson's own reasons come before these."""

from itertools import takewhile
from typing import Any, Final

from game.rules.board import BODIES, NOWHERE, PLANETS
from game.rules.moves import Move
from game.rules.planner import forecast, ways_to
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy import tables as t
from game.rules.voyage import Voyage
from game.rules.words import N_
from game.text import Words, _, name
from game.ui.screens.school import basics, market
from game.ui.screens.school.cards import Mistake

_LEFT_UNDONE: Final = {
    "sell": N_("You have left {body} without selling."),
    "buy": N_("You have left {body} without buying."),
    "seat": N_("You have left {body} a seat short."),
    "rescue": N_("You have left the Asteroid without an alien."),
    "join": N_("You have left Earth without joining a Society that would have had you."),
    "board": N_("You have left {body} without the passenger that you needed."),
    "deliver": N_("You have left {body} with a passenger who was bound there."),
}


def reason(mistake: Mistake[Any]) -> Words:
    move = mistake.move
    if move.verb == "fly":
        return _flight(mistake)
    if move.verb == "start":
        return _start(mistake)
    if move.verb == "retire":
        return _("Once you have retired, you take no more turns.")
    if move.verb in ("sell", "buy", "seat"):
        return _deal(mistake, mistake.before.state)
    return _("That was not the move that the stars needed.")


def _start(mistake: Mistake[Plutocracy]) -> Words:
    planet, state = BODIES.index(mistake.move.name), mistake.after
    buyer = market.buyer_of(state, planet)
    [way, *_later] = ways_to(state.foresee(mistake.before.player), buyer)
    values = {**market.trade_from(state, planet), "planet": name(BODIES[buyer]), "time": way.arrival}
    return _("{resource}: a unit costs {supply} S€ here. It sells for {demand} on {planet}, at time {time}.", **values)


def _deal(mistake: Mistake[Plutocracy], state: Plutocracy) -> Words:
    move, better, player, after = mistake.move, mistake.better[0], mistake.before.player, mistake.after
    spent = state.money[player] - after.money[player]
    if move.verb == "sell":
        if better.verb != "sell" or better.number < move.number:
            return _("That was not the move that the stars needed.")
        sums = {"sum": -spent, "best": better.number, "more": better.number * state.demand[state.here]}
        return _(
            "You sell only once a turn. That brought {sum} S€, and {best} units would have brought {more}.", **sums
        )
    if better.verb == "sell" or (better.verb, move.verb) == ("buy", "seat"):
        return _("A turn has an order: sell, buy, then seats. A later step closes the earlier ones.")
    if move.verb == better.verb == "buy" and move.number < better.number:
        return _(
            "You buy only once a turn. Each unit costs {supply} S€ and sells for {demand}, and you took {units}.",
            units=move.number,
            **market.trade_from(state, state.here),
        )
    if move.verb == "seat" and basics.leads(state, player, state.here):
        return _("You led here already, so that seat has cost {sum} S€ and wins nothing.", sum=spent)
    cost = {"sum": spent, "money": after.money[player]}
    if move.verb == "seat":
        return _("That seat has cost {sum} S€ and leaves you {money}. Money in seats cannot trade.", **cost)
    return _("That has cost {sum} S€ and leaves you {money}, too little for what lies ahead.", **cost)


def _flight(mistake: Mistake[Any]) -> Words:
    state: Voyage = mistake.before.state
    undone = [move for move in takewhile(lambda move: move.verb != "fly", mistake.better) if move.verb in _LEFT_UNDONE]
    here = state.body_on(state.ships[state.turn])
    better = next((move for move in mistake.better if move.verb == "fly"), None)
    way = forecast(state, mistake.move)
    if undone and here != NOWHERE:
        return _(_LEFT_UNDONE[undone[0].verb], body=name(BODIES[here]))
    if better is None or state.why_not(better):
        return _("That flight moves your disk on to time {time}, which is too late.", time=way.arrival)
    if way.body == NOWHERE:
        return _("At time {time} your ship is in empty space, where nothing can be done.", time=way.arrival)
    return _wrong_destination(state, mistake.move, better)


def _wrong_destination(state: Voyage, move: Move, better: Move) -> Words:
    way, best = forecast(state, move), forecast(state, better)
    body, other = name(BODIES[way.body]), name(BODIES[best.body])
    if isinstance(state, Plutocracy) and way.body in PLANETS and best.body in PLANETS:
        hold, wanted, carried = state.cargo[state.turn], t.DEMANDS[way.body], t.DEMANDS[best.body]
        if hold[carried] and not hold[wanted]:
            return _(
                "{planet} demands {wanted}, and you have none. The market for your {resource} is {other}.",
                planet=body,
                wanted=name(t.RESOURCES[wanted]),
                resource=name(t.RESOURCES[carried]),
                other=other,
            )
    times = {"time": way.arrival, "sooner": best.arrival}
    return _("You chose {body}, at time {time}. Better: {other}, at time {sooner}.", body=body, other=other, **times)
