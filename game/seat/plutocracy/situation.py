"""A line for whoever takes over a corporation in the middle of a game: how it stands, and what there is to aim for."""

from collections.abc import Iterator
from itertools import islice
from typing import Final

from game.rules.board import BODIES, EARTH, NOWHERE, PLANETS
from game.rules.planner import ways_to
from game.rules.plutocracy import Plutocracy, politics
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.prospects import future_of, markets_for_cargo, prospects
from game.text import Words, _, join, money, name, ngettext
from game.text.message import Sentence

_ALONE: Final = (_("In first place"), _("In second place"), _("In third place"), _("In fourth place"))
_TIED: Final = (_("Tied for first"), _("Tied for second"), _("Tied for third"))
_LOAD: Final = 2
"""Fewer units are not worth the words."""
_SCIENTISTS: Final = t.SOCIETIES.index("scientists")


def where_you_stand(state: Plutocracy, player: int) -> Words:
    """One sentence on Councilors and leads, and one on the two best prospects, if the player has a turn to come."""
    standing = _standing(state, player)
    stop = state.foresee(player) if state.takes_turns(player) else None
    if stop is None or not stop.takes_turns(player):
        return standing
    first, *second = islice(_aims(stop, player), 2)
    aims = _("{this}; {that}", this=first, that=second[0]) if second else first
    return join(" ", (standing, Sentence(aims)))


def _standing(state: Plutocracy, player: int) -> Words:
    own = state.councilors[player]
    ahead = sum(other > own for other in state.councilors)
    place = (_TIED if state.councilors.count(own) > 1 else _ALONE)[ahead]
    held = ngettext("{count} Councilor", "{count} Councilors", own)
    led = [name(BODIES[planet]) for planet in PLANETS if politics.leader(state, planet) == player]
    if not led:
        return _("{place} with {councilors}, you lead no parliament.", place=place, councilors=held)
    if len(led) > 2:
        return _(
            "{place} with {councilors}, you lead {count} parliaments.", place=place, councilors=held, count=len(led)
        )
    planets = _("{this} and {that}", this=led[0], that=led[1]) if len(led) == 2 else led[0]
    return _("{place} with {councilors}, you lead on {planet}.", place=place, councilors=held, planet=planets)


def _aims(stop: Plutocracy, player: int) -> Iterator[Words]:
    """From the position at the player's next turn, the weightiest first. None is out of reach before THE END."""
    here = prospects(stop)
    sale = here.sale if here.sale and here.sale.units >= _LOAD else None
    if sale:
        load = {"count": sale.units, "resource": name(t.RESOURCES[t.DEMANDS[stop.here]])}
        yield _("you land on {planet} with {count} {resource} to sell", planet=name(BODIES[stop.here]), **load)
    if here.alien and politics.society_award(stop, _SCIENTISTS) and ways_to(stop, EARTH):
        yield _("you can save an alien for the Scientists")
    if awards := _society_awards(stop):
        yield _("Societies on Earth offer you {count} Councilors", count=awards)
    if gain := here.seats.councilors if here.seats else 0:
        yield _seats_there(gain) if sale else _seats_on(stop.here, gain)
    for planet in markets_for_cargo(stop, player):
        units, resource = stop.cargo[player][t.DEMANDS[planet]], name(t.RESOURCES[t.DEMANDS[planet]])
        if planet != stop.here and units >= _LOAD and ways_to(stop, planet):
            yield _(
                "{planet} buys your {count} {resource}", planet=name(BODIES[planet]), count=units, resource=resource
            )
    goal = stop.passengers[player]
    if goal != NOWHERE and (here.delivery or ways_to(stop, goal)):
        yield _("your passenger is bound for {body}", body=name(BODIES[goal]))
    if sale:
        yield _("that leaves you about {sum} to spend", sum=money(stop.money[player] + sale.proceeds))
    else:
        yield _("you have {sum} to spend", sum=money(stop.money[player]))


def _seats_there(gain: int) -> Words:
    return ngettext("seats there can win you {count} Councilor", "seats there can win you {count} Councilors", gain)


def _seats_on(planet: int, gain: int) -> Words:
    where = name(BODIES[planet])
    return ngettext(
        "seats on {planet} can win you {count} Councilor",
        "seats on {planet} can win you {count} Councilors",
        gain,
        planet=where,
    )


def _society_awards(stop: Plutocracy) -> int:
    """The Councilors that the mover could claim on Earth, there or after one more flight."""
    visits = [stop] if stop.here == EARTH else [future_of(way) for way in ways_to(stop, EARTH)[:1]]
    return sum(award for visit in visits for _society, award in prospects(visit).societies)
