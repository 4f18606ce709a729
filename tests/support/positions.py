"""Readable positions of Plutocracy and Passengers Solo. Moves are written as in a record, joined by semicolons."""

from random import Random

from game.rules.board import BODIES, SPOT_NAMED
from game.rules.catalog import new_game
from game.rules.core import Game
from game.rules.deck import Deck
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.setups import FIRST_GAME_DRAWS, basic_setup, basic_starts
from game.rules.scenarios import solo_setup
from game.rules.solo import CARDS, Solo
from game.rules.track import Track
from tools.soak import random_play, random_start

IMPERIAL, GALACTICA, COSMOS, HORIZON = range(4)


def play(state, moves, watch=None):
    for text in moves.split(";"):
        state.play(Move.parse(text), watch)
    return state


def refusal(state, move):
    """Why the move is illegal, or an empty text if it is legal."""
    return state.why_not(Move.parse(move)) or ""


def events_of(state, moves):
    """Make the moves, and return what they report, without the ticks."""
    events = []
    play(state, moves, events.append)
    return [event for event in events if event.kind != "tick"]


def opened(players=2, variants=(), favors=()):
    """The basic set-up, at the first turn. Favors bring Passengers with them, and are made up to five."""
    if favors:
        variants = (*variants, t.PASSENGERS)
        favors = list(dict.fromkeys((*favors, *t.FAVORS)))[: t.FAVORS_IN_PLAY]
    state = Plutocracy.from_setup(basic_setup(t.CORPORATIONS[:players], variants, favors))
    for move in (*(FIRST_GAME_DRAWS if favors else ()), *basic_starts(players)):
        state.play(move)
    return state


def put(state, player, where, time=None):
    """Put a ship on a body or a hex, and its disk on top of a field."""
    state.ships[player] = state.spot_of(BODIES.index(where)) if where in BODIES else SPOT_NAMED[where]
    if time is not None:
        state.track.place(player, time)


def turn_on(where, time=0, players=2, variants=(), favors=(), money=12, favor=None, passenger=None, **cargo):
    """A turn of Imperial's, not its first, on a body or a hex. The others' disks wait on THE END."""
    state = opened(players, variants, (favor, *favors) if favor else favors)
    for player in range(players):
        state.track.place(player, time if player == IMPERIAL else state.the_end)
    state.run_clock(None)
    put(state, IMPERIAL, where)
    state.run_clock(None)
    state.flown[IMPERIAL] = True
    state.money[IMPERIAL] = money
    for resource, units in cargo.items():
        state.load(IMPERIAL, t.RESOURCES.index(resource), units)
    if favor:
        state.favors[IMPERIAL] = favor
        state.display = {name: coins for name, coins in state.display.items() if name != favor}
    if passenger:
        state.passengers[IMPERIAL] = BODIES.index(passenger)
        state.deck = state.deck.without(BODIES.index(passenger))
    return state


def seat(state, **parliaments):
    """Fill parliaments from the cheapest seat with the owners' initials, as in `mars="IG-G"`. A dash is free."""
    for planet, initials in parliaments.items():
        owners = tuple(t.FREE if initial == "-" else "IGCH".index(initial) for initial in initials)
        state.parliaments[BODIES.index(planet)] = owners + (t.FREE,) * (len(t.SEAT_PRICES) - len(owners))
    return state


def retire_all(state):
    while not state.over:
        play(state, "retire")
    return state


def standing(state, player=IMPERIAL):
    return state.summary()["players"][state.players[player]]


def cargo(state, player=IMPERIAL):
    return {resource: units for resource, units in standing(state, player)["cargo"].items() if units}


def market(state, planet):
    """The demand and the supply price."""
    return state.demand[BODIES.index(planet)], state.supply[BODIES.index(planet)]


def _cards(names):
    return tuple(CARDS.index(name) for name in names.split())


def solo_turn(where="earth", time=0, length=120, first="", second="", pile=None, discards="", **waiting):
    """A solo turn with just these passengers. With no `pile` given, it is the whole deck."""
    state = Solo.from_setup(solo_setup((0,) * 6, length))
    state.deals_cards = False
    put(state, 0, "earth", time)
    state.run_clock(None)
    state.deals_cards = True
    put(state, 0, where)
    state.seats = [_cards(first), _cards(second)]
    state.waiting = [_cards(waiting.get(world, "")) for world in BODIES[:6]]
    if pile is not None:
        state.deck = Deck(*(tuple(map(names.split().count, CARDS)) for names in (pile, discards)))
    return state


def contents(value):
    """Everything that a position holds, as plain values that share nothing with it."""
    if isinstance(value, list | tuple):
        return [contents(item) for item in value]
    if isinstance(value, dict):
        return dict(value)
    if isinstance(value, Game | Track):
        slots = [slot for kind in type(value).__mro__ for slot in getattr(kind, "__slots__", ())]
        return {slot: contents(getattr(value, slot)) for slot in slots}
    return value


def random_positions(mode, games):
    """Each position of so many seeded random games, with the move about to be made. Copy it before changing it."""
    for seed in range(games):
        rng = Random(f"{mode}/{seed}")
        state = new_game(*random_start(mode, rng))
        for move in random_play(state, rng):
            yield state, move
