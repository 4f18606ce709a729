"""What is always in sight in a voyage, in words: the worlds, the players in acting order, and what comes next."""

from typing import Final, NamedTuple

from game.rules.board import BODIES, NOWHERE
from game.rules.plutocracy.events import CouncilorsGained, ElectionBegan, PricesMoved
from game.rules.voyage import Voyage
from game.rules.voyage_events import Departed, GameEnded, Rotation, Tick
from game.seat.steps import Figure, figure
from game.seat.view import Span
from game.text import Words, _, name

About = tuple[Words, Words]
"""A title, and a few sentences for whoever asks."""
TIME_PASSES: Final = (Tick, Departed, Rotation, PricesMoved, ElectionBegan, CouncilorsGained, GameEnded)
"""While one of these is shown, nobody is to move."""
_RANKS: Final = (_("Now"), _("Next"), _("Third"), _("Fourth"))
_RANKS_WHILE_TIME_PASSES: Final = (_RANKS[1], _("Second"), *_RANKS[2:])


class Quote(NamedTuple):
    """A line of a listing, such as "Sell", "Oxygen", "5 S€"."""

    key: str
    label: Words
    subject: Figure
    value: Figure = ()
    marked: bool = False
    """The reader can make use of it."""
    about: About | None = None


class Passenger(NamedTuple):
    goal: str
    first_class: bool = False


class Listing(NamedTuple):
    """A world on the exchange."""

    key: str
    quotes: tuple[Quote, ...]
    about: Words
    members: tuple[str | None, ...] = ()
    """The corporation in each seat of its parliament, or on Earth of its Societies."""
    leader: str | None = None
    waiting: tuple[Passenger, ...] = ()
    alarm: bool = False
    gone: bool = False
    goods: str = ""
    """The resource on sale."""
    seat_price: int | None = None
    aliens: int = 0
    """Those that wait to be saved."""


class PlayerSummary(NamedTuple):
    player: int
    livery: str
    title: Words
    on_turn: bool
    rank: Words
    """Their place in the order of play, or why they have none."""
    whereabouts: Figure
    landing: Figure
    """The same for a small card: an arrow, the world and the time."""
    score: Figure
    money: int | None
    cargo: tuple[Figure, ...]
    aboard: tuple[Figure, ...]
    """Passengers, the alien and the favor."""
    deeds: tuple[Words, ...]
    """What they last did, in ever shorter sentences."""
    about: About


class Notice(NamedTuple):
    words: Figure
    about: About
    livery: str = ""
    """The corporation that it names, if any."""


class VoyageSummary(NamedTuple):
    time: Words
    next_event: Notice
    """The next election, or the next deal."""
    players: tuple[PlayerSummary, ...]
    """In acting order."""
    heading: Words
    """Of what is on display."""
    on_display: tuple[Notice, ...]
    """The favors, or the pile."""
    tie_break: Notice | None = None
    latest: int | None = None
    """Who was the last to do anything."""


def acting_order(state: Voyage) -> dict[int, Words]:
    """Every player with their rank. Until all ships are on the board they keep their seats' order."""
    players = range(len(state.players))
    if NOWHERE in state.ships and state.now == 0:
        return {player: _RANKS[0] if player == state.turn else "" for player in players}
    acting = [] if state.over else [piece for piece in state.track.order if piece in players]
    ranks = _RANKS_WHILE_TIME_PASSES if acting and state.track.fields[acting[0]] > state.now else _RANKS
    return dict(zip(acting, ranks, strict=False)) | {player: "" for player in players if player not in acting}


def whereabouts(state: Voyage, player: int) -> tuple[Figure, Figure]:
    """Where a ship is, or where it will be when its owner acts: in words, and as a landing."""
    if state.ships[player] == NOWHERE or player not in state.track.order:
        return (), ()
    time = state.track.fields[player]
    future = state if player == state.turn and time == state.now else state.foresee(player)
    body = future.body_on(future.ships[player])
    if future.ships[player] == NOWHERE:
        falls = figure("warning", _("Falls into the Sun"), "danger")
        return falls, (Span(_("Sun"), "arrow", "danger"), Span("", "warning"))
    if body == NOWHERE:
        adrift = figure("", _("adrift") if time == state.now else _("adrift at {time}", time=time))
        return adrift, adrift
    place = name(BODIES[body])
    # A rotation that is due first may still have to bring the world.
    if time == state.now and state.body_on(state.ships[player]) == body:
        there = (Span(_("at {body}", body=place), short=place),)
        return there, there
    short = _("{body} at {time}", body=place, time=time)
    words = Span(_("lands on {body} at {time}", body=place, time=time), short=short)
    return (words,), (Span(place, "arrow"), Span(str(time), strong=True))


def passenger_figure(passenger: Passenger) -> Figure:
    icon, words = "star" if passenger.first_class else "passenger", name(passenger.goal)
    return (Span(_("to {body}", body=words), icon, passenger.goal, short=words),)
