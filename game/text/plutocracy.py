"""Moves and events of Plutocracy in the players' words."""

from collections.abc import Sequence
from itertools import groupby

from game.rules.core import Event
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy, events
from game.rules.plutocracy.tables import FAVORS
from game.text.log import Line
from game.text.message import Words, _, ngettext
from game.text.names import money, name
from game.text.variants import move_name, variant_deed
from game.text.voyage import flight_words, progress


def moves_in_words(moves: Sequence[Move]) -> list[Words]:
    return [
        _move(move, len(list(run)))
        for move, run in groupby(move for move in moves if move.verb not in ("draw", "roll", "timeout"))
    ]


def _move(move: Move, times: int) -> Words:
    match move.verb:
        case "sell":
            return _("Sell {count}", count=move.number)
        case "buy":
            return _("Buy {count}", count=move.number)
        case "seat":
            return ngettext("{count} seat", "{count} seats", times)
        case "fly":
            return flight_words(move)
        case "start":
            return _("Start on {body}", body=name(move.name))
        case "bid":
            return _("Bid {amount} for place {place}", amount=move.number, place=move.name)
        case "join":
            return name(move.name)
        case "deliver":
            return _("Deliver, and take {favor}", favor=name(move.name)) if move.name else _("Deliver")
    plain = {"rescue": _("Save an alien"), "retire": _("Retire"), "board": _("Board"), "return": _("Return the favor")}
    return plain.get(move.verb) or (name(move.verb) if move.verb in FAVORS else move_name(move.verb))


def log_line(state: Plutocracy, event: Event) -> Line | None:
    match event:
        case events.PricesMoved():
            return Line("prices", _("Prices have changed"))
        case events.ElectionBegan():
            return Line("elect", _("Election {number} of 3", number=event.election))
        case events.PassengerDrawn():
            world, body = name(event.world), name(event.bound_for)
            return Line("passenger", _("{world}: a passenger for {body}", world=world, body=body))
    words = deed(event)
    return Line(state.players[event.who], words) if words else None


def gain_words(corporation: str, councilors: int) -> Words:
    return ngettext(
        "{who} gains {count} Councilor", "{who} gains {count} Councilors", councilors, who=name(corporation)
    )


def why_removed(event: events.Removed) -> Words:
    return _("Falls into the Sun") if event.cause == "sun" else _("Has run out of time")


def deed(event: Event) -> Words | None:
    match event:
        case events.Sold(units=count, resource=resource, total=total):
            return _("Sells {count} {resource} for {sum}", count=count, resource=name(resource), sum=money(total))
        case events.Bought(units=count, resource=resource, total=total):
            return _("Buys {count} {resource} for {sum}", count=count, resource=name(resource), sum=money(total))
        case events.SeatTaken():
            return _("Takes a seat on {body} for {sum}", body=name(event.planet), sum=money(event.price))
        case events.CouncilorsGained(source=source, councilors=count) | events.Joined(society=source, councilors=count):
            return ngettext("{source}: +{count} Councilor", "{source}: +{count} Councilors", count, source=name(source))
        case events.AlienSaved():
            return _("Saves an alien")
        case events.Retired():
            return _("Retires")
        case events.Overrun():
            return _("Time is up: must now end by {time}", time=event.own_end)
        case events.Removed():
            return why_removed(event)
        case events.Bid():
            return _("Bids {amount} for place {place}", amount=event.time, place=event.place)
        case events.Outbid():
            return _("Is outbid for place {place}", place=event.place)
        case events.Boarded():
            return _("Takes a passenger for {body}", body=name(event.bound_for))
        case events.Delivered():
            return _("Delivers a passenger")
        case events.FavorTaken():
            return _("Takes {favor}", favor=name(event.favor))
        case events.FavorUsed():
            return _("Uses {favor}", favor=name(event.favor))
        case events.FavorReturned():
            return _("Returns {favor}", favor=name(event.favor))
        case events.DieRolled():
            return _("Rolls {number}", number=event.die)
    return variant_deed(event)


def standing(state: Plutocracy) -> Words:
    outcome = state.outcome()
    if outcome is None:
        return progress(state)
    if outcome.winner is None:
        return _("Nobody was left to win.")
    count, who = outcome.points[outcome.winner], name(state.players[outcome.winner])
    return ngettext("{who} won with {count} Councilor.", "{who} won with {count} Councilors.", count, who=who)
