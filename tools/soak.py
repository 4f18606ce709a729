"""Random games of every mode: each must end, keep the rules' invariants, and replay to the same state.

python -m tools.soak [--games N] [MODE ...]
"""

import argparse
import sys
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from random import Random

from game.match.chance import random_favors, random_places, random_setup
from game.rules import solo
from game.rules.board import ASTEROID, NOWHERE, PATHS, PLANETS, SPOT_NAMED, WORLDS
from game.rules.catalog import new_game
from game.rules.core import CHANCE, Game, Setup
from game.rules.empire import Empire, cards
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.state import TIMEOUT
from game.rules.plutocracy.variants import VARIANTS
from game.rules.scenarios import LENGTHS, solo_setup
from game.rules.solo import Solo
from game.rules.track import ROTATE
from game.rules.voyage import ROTATION_PERIOD, Voyage

MODES = ("base", *VARIANTS, Solo.NAME, Empire.NAME)
LONGEST_GAME = 2000
"""More moves than this count as a game that never ends."""


def random_start(mode: str, rng: Random, known: Iterable[str] = VARIANTS) -> tuple[str, Setup]:
    """A game's name and set-up. A variant is joined by each other known one in one game of four."""
    if mode == Empire.NAME:
        return mode, {}
    if mode == Solo.NAME:
        return mode, solo_setup(random_places(rng), rng.choice(LENGTHS))
    variants = [variant for variant in known if variant == mode or (mode != "base" and rng.random() < 0.25)]
    favors = random_favors(rng) if t.PASSENGERS in variants else ()
    return Plutocracy.NAME, random_setup(rng, rng.sample(t.CORPORATIONS, rng.randint(2, 4)), variants, favors)


def random_move(state: Game, rng: Random) -> Move:
    """A legal move, weighted so that games go deep: uniform play drifts in empty space and retires early."""
    if state.turn == CHANCE:
        return rng.choice([move for move, weight in state.odds() for _ in range(weight)])
    if isinstance(state, Plutocracy) and rng.random() < 0.04 and not state.why_not(TIMEOUT):
        return TIMEOUT
    by_verb: dict[str, list[Move]] = {}
    for move in state.legal_moves():
        by_verb.setdefault(move.verb, []).append(move)
    if "bid" in by_verb and rng.random() < 0.95:
        return rng.choice(sorted(by_verb["bid"], key=lambda bid: bid.number)[:8])
    weights = [{"retire": 0.003, "return": 0.3, "fly": 1, "deliver": 40}.get(verb, 4) for verb in by_verb]
    verb = rng.choices(list(by_verb), weights)[0]
    if verb == "fly" and isinstance(state, Voyage):
        return _random_flight(state, by_verb[verb], rng)
    return rng.choice(by_verb[verb])


def _random_flight(state: Voyage, flights: list[Move], rng: Random) -> Move:
    player = state.turn
    if isinstance(state, Solo):
        wanted = [solo.bound_for(card) for row in state.seats for card in row]
    else:
        wanted = [state.passengers[player]] if isinstance(state, Plutocracy) else []
    to_bodies = {body: move for move in flights if (body := state.body_on(SPOT_NAMED[move.name])) != NOWHERE}
    # Quantum Physics is of use only in empty space.
    drifting = 0.7 if isinstance(state, Plutocracy) and state.favors[player] == "quantum-physics" else 0.1
    if to_bodies and rng.random() > drifting:
        choices = [to_bodies[body] for body in wanted if body in to_bodies] or list(to_bodies.values())
        # The nearer of two picks leaves time for more turns.
        flight = min(rng.choices(choices, k=2), key=lambda move: state.flight_time(player, SPOT_NAMED[move.name]))
    else:
        flight = rng.choice(flights)
    if state.most_cut(player) or rng.random() < 0.15:
        retimed = flight._replace(number=rng.randint(-state.most_cut(player), 6))
        return flight if state.why_not(retimed) else retimed
    return flight


def random_play(state: Game, rng: Random) -> Iterator[Move]:
    """Play the game to its end, yielding each move just before it is made."""
    for _ in range(LONGEST_GAME):
        if state.over:
            return
        move = random_move(state, rng)
        yield move
        state.play(move)
    raise AssertionError("the game does not end")


def check_invariants(state: Game) -> None:
    if isinstance(state, Voyage):
        _check_voyage(state)
    if isinstance(state, Plutocracy):
        _check_players(state)
        _check_board(state)
        if t.PASSENGERS in state.variants:
            _check_passengers(state)
    elif isinstance(state, Solo):
        _check_solo(state)
    elif isinstance(state, Empire):
        _check_empire(state)


def _check_voyage(s: Voyage) -> None:
    fields = [s.track.fields[piece] for piece in s.track.order]
    assert fields == sorted(fields) and len(set(s.track.order)) == len(fields), "the track is in order"
    assert s.now <= min([*fields, s.the_end]), "nothing is left behind by the clock"
    assert all(0 <= s.orbits[world] < len(PATHS[world]) for world in WORLDS), "worlds stay on their paths"
    assert all(NOWHERE <= spot < s.destinations for spot in s.ships), "ships stay on the map"
    if s.turn >= 0 and s.turn in s.track.order:
        assert s.track.order[0] == s.turn, "the lowest disk acts"


def _check_players(s: Plutocracy) -> None:
    for player, status in enumerate(s.status):
        assert s.money[player] >= 0, "nobody is in debt"
        assert min(s.cargo[player]) >= 0 and max(s.cargo[player]) <= t.HOLD, "cargo fits the hold"
        playing = status == t.ACTIVE and player not in s.starters
        assert (player in s.track.order) == (s.ships[player] != NOWHERE) == playing, "only the playing have ships"
        if status == t.REMOVED:
            assert not any(player in seats for seats in s.parliaments), "the removed hold no seats"
            continue
        assert s.track.fields[player] <= s.ends[player] <= s.the_end, "no disk is past its own THE END"
        joined = sum(t.SOCIETY_AWARDS[members.index(player)] for members in s.societies if player in members)
        assert s.councilors[player] >= joined, "Societies have paid their Councilors"


def _check_board(s: Plutocracy) -> None:
    prices = s.demand[1:] + s.supply[1:]
    assert min(prices) >= t.LOWEST_PRICE and max(prices) <= t.HIGHEST_PRICE, "prices stay on their scale"
    assert all(len(set(members)) == len(members) <= 2 for members in s.societies), "two members to a Society"
    if t.REMOVED not in s.status:
        for planet in PLANETS:
            seats = s.parliaments[planet]
            assert t.FREE not in seats[: len(seats) - seats.count(t.FREE)], "the cheapest seats go first"
    rotations = s.the_end // ROTATION_PERIOD - len(s.coming(ROTATE))
    assert s.orbits[ASTEROID] == (rotations if rotations < 6 else NOWHERE), "the Asteroid falls with the sixth rotation"
    if s.over:
        assert s.now == s.the_end and s.elections == 3, "the game ends at THE END, after three elections"
        assert t.ACTIVE not in s.status, "everyone has left by then"


def _check_passengers(s: Plutocracy) -> None:
    for world in WORLDS:
        in_play = s.waiting.count(world) + s.passengers.count(world)
        assert s.deck.pile[world] + s.deck.discards[world] + in_play == 2, "no passenger is lost or doubled"
        assert s.waiting[world] != world, "nobody waits for their own world"
        assert (s.waiting[world] == NOWHERE) == (world in s.dealing), "every world has a passenger, or is owed one"
    assert min(s.deck.pile + s.deck.discards) >= 0, "only cards in the pile are drawn"
    favors = [*s.display, *filter(None, s.favors)]
    assert len(favors) == len(set(favors)) == t.FAVORS_IN_PLAY, "no favor is lost or doubled"
    for player, status in enumerate(s.status):
        assert status == t.ACTIVE or (s.passengers[player], s.favors[player]) == (NOWHERE, None), "leavers keep nothing"


def _check_solo(s: Solo) -> None:
    in_play = [card for row in (*s.waiting, *s.seats) for card in row]
    for card, (pile, discards) in enumerate(zip(*s.deck, strict=True)):
        copies = 1 if solo.is_first_class(card) else 2
        assert min(pile, discards) >= 0, "only cards in the pile are drawn"
        assert pile + discards + in_play.count(card) == copies, "no passenger is lost or doubled"
    for world, queue in enumerate(s.waiting):
        assert len(queue) <= solo.LONGEST_QUEUE, "no queue overflows"
        assert world not in map(solo.bound_for, queue), "nobody waits for their own world"
    assert max(map(len, s.seats)) <= solo.SEATS_PER_CLASS, "two seats to a class"
    assert not any(map(solo.is_first_class, s.seats[1])), "first class never sits in second"
    assert s.over == (s.result is not None), "a finished game has a result"
    assert s.result != "won" or s.now == s.the_end, "only the last deal wins"


def _check_empire(s: Empire) -> None:
    assert sorted(s.held + s.unaligned + s.unexplored) == sorted(cards.SYSTEMS), "no system is lost or doubled"
    assert 0 <= s.metal <= s.store_limit and 0 <= s.wealth <= s.store_limit, "stores keep their limit"
    assert 0 <= s.military <= s.military_limit, "the military keeps its limit"
    assert s.over == (s.result is not None), "a finished game has a result"
    assert s.result != "survived" or s.round == 13, "the game lasts thirteen rounds"


def soak(mode: str, seed: int) -> list[Move]:
    """Play and check one game, and return its moves."""
    rng = Random(f"{mode}/{seed}")
    name, setup = random_start(mode, rng)
    state, moves = new_game(name, setup), []
    for move in random_play(state, rng):
        check_invariants(state)
        moves.append(move)
    check_invariants(state)
    replayed = new_game(name, setup)
    for move in moves:
        replayed.play(Move.parse(str(move)))
    assert replayed.summary() == state.summary(), "the record replays to the same state"
    return moves


def parse_with_modes(parser: argparse.ArgumentParser) -> argparse.Namespace:
    """Adds the argument `modes`, which comes back with all of them if none is given."""
    parser.add_argument("modes", nargs="*", metavar="MODE", help=f"any of {', '.join(MODES)}; all if left out")
    options = parser.parse_args()
    if unknown := [mode for mode in options.modes if mode not in MODES]:
        parser.error(f"there is no mode {unknown[0]}")
    options.modes = options.modes or MODES
    return options


def main() -> int:
    parser = argparse.ArgumentParser(description="Play random games and check the rules' invariants.")
    parser.add_argument("--games", type=int, default=10_000, help="for each mode (default: %(default)s)")
    options = parse_with_modes(parser)
    failures = 0
    for mode in options.modes:
        verbs: Counter[str] = Counter()
        began, earlier_failures = time.process_time(), failures
        for seed in range(options.games):
            try:
                verbs.update(move.verb for move in soak(mode, seed))
            except Exception as fault:
                failures += 1
                print(f"{mode}, seed {seed}: {fault!r}")
        print(
            f"{mode}: {options.games} games, {verbs.total()} moves, {failures - earlier_failures} failures,"
            f" {time.process_time() - began:.0f} s of processor time"
        )
        print("   ", ", ".join(f"{verb} {count}" for verb, count in verbs.most_common()), flush=True)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
