"""What a player of Plutocracy last did, as one sentence."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.rules.core import NOBODY, Event
from game.rules.plutocracy import events
from game.rules.voyage_events import Departed, ShipPlaced, TurnBegan
from game.text.message import Sentence, Words, _, join, ngettext
from game.text.names import name
from game.text.plutocracy import deed


class _Clause(NamedTuple):
    weight: int
    """How much it matters."""
    words: Words
    short: Words = ""
    shortest: Words = ""
    """For when it stands alone on a small card."""


def last_turn_in_words(history: Sequence[Event], player: int) -> tuple[Words, ...]:
    """The whole sentence, and then shorter ones that leave out what matters least."""
    turn = _last_turn(history, player)
    clauses = list(_clauses(turn))
    if not clauses:
        flew = any(isinstance(event, Departed) for event in turn)
        others = (forms for forms in map(_other_deed, reversed(turn)) if forms)
        return tuple(map(Sentence, [_("only flew on"), _("flew on")] if flew else next(others, [])))
    sentences, chief = [], max(clauses, key=lambda clause: clause.weight)
    while clauses:
        sentences += [
            _sentence([clause.words for clause in clauses]),
            _sentence([each.short or each.words for each in clauses]),
        ]
        clauses.remove(min(clauses, key=lambda clause: clause.weight))
    return tuple(dict.fromkeys([*sentences, *[Sentence(chief.shortest)] * bool(chief.shortest)]))


def last_to_act(history: Sequence[Event]) -> int | None:
    deeds = (event for event in reversed(history) if not isinstance(event, TurnBegan | events.CouncilorsGained))
    return next((event.who for event in deeds if event.who != NOBODY), None)


def _sentence(clauses: Sequence[Words]) -> Words:
    *first, last = clauses
    return Sentence(_("{these} and {that}", these=join(", ", first), that=last) if first else last)


def _other_deed(event: Event) -> list[Words]:
    """Ever shorter."""
    whole = [*filter(None, [deed(event)])]
    match event:
        case ShipPlaced():
            return [_("Starts on {body}", body=name(event.world)), name(event.world)]
        case events.Bid():
            return [*whole, _("bid {amount}", amount=event.time)]
        case events.Outbid():
            return [*whole, _("was outbid")]
        case events.Overrun():
            return [*whole, _("was too slow")]
        case events.Removed() | events.Retired():
            return [*whole, _("is out")]
    return whole


def _last_turn(history: Sequence[Event], player: int) -> list[Event]:
    """A turn in which nothing has been done yet does not count, and neither does what elections bring."""
    turn: list[Event] = []
    for event in reversed(history):
        if event.who != player or isinstance(event, events.CouncilorsGained):
            continue
        if not isinstance(event, TurnBegan):
            turn.append(event)
        elif turn:
            break
    return turn[::-1]


def _clauses(turn: Sequence[Event]) -> Iterator[_Clause]:
    seats = Counter(event.planet for event in turn if isinstance(event, events.SeatTaken))
    changed = {events.Delivered, events.Boarded} <= {*map(type, turn)}
    for event in turn:
        match event:
            case events.Joined():
                yield _Clause(9, _("joined the {society}", society=name(event.society)), shortest=_("joined a Society"))
            case events.SeatTaken() if count := seats.pop(event.planet, 0):
                words = ngettext(
                    "took {count} seat on {body}", "took {count} seats on {body}", count, body=name(event.planet)
                )
                yield _Clause(8, words, ngettext("took {count} seat", "took {count} seats", count))
            case events.FavorUsed():
                yield _Clause(7, _("used {favor}", favor=name(event.favor)), shortest=_("used a favor"))
            case events.Sold():
                words = _("sold {count} {resource}", count=event.units, resource=name(event.resource))
                yield _Clause(6, words, shortest=_("sold goods"))
            case events.AlienSaved():
                yield _Clause(5, _("saved an alien"), shortest=_("alien saved"))
            case events.Bought():
                words = _("bought {count} {resource}", count=event.units, resource=name(event.resource))
                yield _Clause(4, words, shortest=_("bought goods"))
            case events.Delivered():
                words = _("changed passengers") if changed else _("delivered a passenger")
                yield _Clause(3, words, shortest=_("new passenger") if changed else _("made a delivery"))
            case events.Boarded() if not changed:
                yield _Clause(2, _("took on a passenger"), shortest=_("new passenger"))
            case events.FavorReturned():
                yield _Clause(1, _("gave back {favor}", favor=name(event.favor)), shortest=_("favor returned"))
