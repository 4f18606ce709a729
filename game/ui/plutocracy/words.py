"""Moves and events of Plutocracy in the players' words."""

from itertools import groupby

from game.rules.core import Event
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy
from game.ui.i18n import _, ngettext
from game.ui.names import money, name
from game.ui.play.log import Line
from game.ui.voyage.plan_steps import flight_words


def moves_in_words(moves: list[Move]) -> list[str]:
    return [
        _move(move, len(list(run)))
        for move, run in groupby(move for move in moves if move.verb not in ("draw", "roll", "timeout"))
    ]


def _move(move: Move, times: int) -> str:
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
    return plain.get(move.verb) or name(move.verb)


def log_line(state: Plutocracy, event: Event) -> Line | None:
    if event.kind == "prices":
        return Line("prices", _("Prices have changed"))
    if event.kind == "elect":
        return Line("elect", _("Election {number} of 3", number=event.number))
    if event.kind == "draw":
        return Line("passenger", _("{world}: a passenger for {body}", world=name(event.other), body=name(event.name)))
    words = _deed(event) if event.who >= 0 else None
    return Line(state.players[event.who], words) if words else None


def _deed(event: Event) -> str | None:
    what, count = name(event.name), event.number
    match event.kind:
        case "sell":
            return _("Sells {count} {resource} for {sum}", count=count, resource=what, sum=money(event.amount))
        case "buy":
            return _("Buys {count} {resource} for {sum}", count=count, resource=what, sum=money(event.amount))
        case "seat":
            return _("Takes a seat on {body} for {sum}", body=what, sum=money(event.amount))
        case "councilor" | "join":
            return ngettext("{source}: +{count} Councilor", "{source}: +{count} Councilors", count, source=what)
        case "rescue":
            return _("Saves an alien")
        case "retire":
            return _("Retires")
        case "timeout":
            return _("Time is up: must now end by {time}", time=count)
        case "removed":
            return _("Falls into the Sun") if event.name == "sun" else _("Has run out of time")
        case "bid":
            return _("Bids {amount} for place {place}", amount=event.amount, place=count)
        case "outbid":
            return _("Is outbid for place {place}", place=count)
        case "board":
            return _("Takes a passenger for {body}", body=what)
        case "deliver":
            return _("Delivers a passenger")
        case "favor":
            return _("Takes {favor}", favor=what)
        case "use":
            return _("Uses {favor}", favor=what)
        case "return":
            return _("Returns {favor}", favor=what)
        case "roll":
            return _("Rolls {number}", number=count)
    return None
