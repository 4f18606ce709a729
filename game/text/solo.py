"""What Passengers Solo says of moves, and of a loss that is coming."""

from collections.abc import Sequence
from itertools import groupby

from game.rules import solo_events
from game.rules.board import BODIES, NOWHERE
from game.rules.core import Event
from game.rules.moves import Move
from game.rules.rescue import Rescue, RescueStop
from game.rules.solo import CARDS, Solo, bound_for, is_first_class
from game.text.log import Line
from game.text.message import Words, _, join, ngettext
from game.text.names import name
from game.text.voyage import flight_words, progress


def goal_of(card: str) -> Words:
    return name(BODIES[bound_for(CARDS.index(card))])


def _passengers(boardings: Sequence[Move]) -> Words:
    """Second class comes first, as the dock offers it. So boarding in this order gives everybody the right seat."""

    def passenger(card: str) -> Words:
        return _("{body} (1st)", body=goal_of(card)) if is_first_class(CARDS.index(card)) else goal_of(card)

    return join(", ", (passenger(move.name) for move in in_boarding_order(boardings)))


def in_boarding_order(boardings: Sequence[Move]) -> list[Move]:
    return sorted(boardings, key=lambda move: move.other == "first")


def moves_in_words(moves: Sequence[Move]) -> list[Words]:
    def words(verb: str, alike: list[Move]) -> Words:
        if verb == "board":
            return _("Board for {body}", body=_passengers(alike))
        if verb == "start":
            return _("Start on {body}", body=name(alike[0].name))
        return flight_words(alike[0]) if verb == "fly" else _("Deliver")

    return [words(verb, list(alike)) for verb, alike in groupby(moves, lambda move: move.verb)]


def shortfall(cards: int) -> Words:
    return ngettext("Deliver {count} more passenger.", "Deliver {count} more passengers.", cards)


def needs(state: Solo) -> Words:
    """What has to be done before the next deal."""
    sentences = []
    if full := state.full_worlds():
        sentences.append(_("Make room on {worlds}.", worlds=join(", ", (name(BODIES[world]) for world in full))))
    if short := state.cards_short():
        sentences += [_("Too few cards are left."), shortfall(short)]
    return join(" ", sentences)


def stop_in_words(stop: RescueStop) -> tuple[Words, Words]:
    """Where and when, and what to do there."""
    place = _("Empty space") if stop.world == NOWHERE else name(BODIES[stop.world])
    boardings = [move for move in stop.actions if move.verb == "board"]
    tasks = [_("Deliver {number}", number=stop.delivered)] if stop.delivered else []
    tasks += moves_in_words(boardings)
    return _("{place} at time {time}", place=place, time=stop.time) if stop.flight else _("Here and now"), join(
        " · ", tasks
    )


def stops_of(rescue: Rescue) -> list[RescueStop]:
    """Without the present turn, if there is nothing to do in it but fly."""
    return [stop for stop in rescue.stops if stop.flight or stop.actions]


def odds(rescue: Rescue) -> Words:
    """Never rounded to nothing or to a certainty."""
    return _("{percent}%", percent=min(99, max(1, round(100 * rescue.chance))))


def remedy(rescue: Rescue) -> Words:
    """In one sentence, for beside a flight that would risk the game."""
    if not rescue.chance:
        return _("Nothing can avert it.")
    if not rescue.stops:
        return _("Only a lucky deal can avert it.")
    place, tasks = stop_in_words(stops_of(rescue)[0])
    return _("Instead: {advice}.", advice=join(" · ", (place, tasks)))


def standing(state: Solo) -> Words:
    count = state.delivered
    if not state.over:
        return progress(state)
    if state.result == "won":
        return ngettext("Won with {count} passenger delivered.", "Won with {count} passengers delivered.", count)
    return ngettext("Lost with {count} passenger delivered.", "Lost with {count} passengers delivered.", count)


def about_queue() -> Words:
    return _(
        "Each passenger shows where they are bound; a star needs a first-class seat. Every 20 time units one more "
        "joins each queue. If a queue already holds three then, the game is lost."
    )


def log_line(state: Solo, event: Event) -> Line | None:
    match event:
        case solo_events.Queued():
            return Line(
                "passenger", _("{world}: a passenger for {body}", world=name(event.world), body=goal_of(event.card))
            )
        case solo_events.Skipped():
            return Line("passenger", _("{world}: no new passenger", world=name(event.world)))
        case solo_events.SoloBoarded():
            return Line("seat", _("Takes a passenger for {body}", body=goal_of(event.card)))
        case solo_events.SoloDelivered():
            return Line(
                "check", ngettext("Delivers {count} passenger", "Delivers {count} passengers", event.passengers)
            )
    return None


def about_deck() -> tuple[Words, Words]:
    return _("Pile and discards"), _(
        "The passengers who can still be dealt; a star means that the first-class one is among them. Delivered "
        "passengers come back when the pile is empty. If a deal finds no card at all, the game is lost."
    )
