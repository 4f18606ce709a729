"""Finding a start for a quick game in which every seat wins its share.

Late positions are lopsided, and the networks cannot tell which are not: few that they call even are. So playouts
decide, for as long as they are likely to repay their cost. A near miss is tried again with a seat or a unit more or
less in its last turns, where the network expects that to even it.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import count
from random import Random
from typing import Final

import numpy as np

from game.match.chance import pick
from game.match.quick_starts import QuickStart
from game.opponents.plutocracy import network as basic
from game.opponents.plutocracy.bundles import until_chance
from game.opponents.plutocracy.expert import network as expert
from game.opponents.plutocracy.turns import COUNCILOR_UNIT
from game.rules.core import CHANCE, Setup
from game.rules.moves import DEPARTURES, FLIGHTS, Move
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.state import SEAT
from tools.quick_playouts import LEVEL, Playouts, Shares, gap, likelihood_within, random_line

_TIMES: Final = {2: (35, 36), 3: (43, 45), 4: (34, 36)}
"""The earliest time of a start, without Passengers and with."""
_WINDOW: Final = 6
TURNS: Final = (12, 16.5)
"""The least and the most that may be left on average, for all seats together."""
LEAST_TURNS: Final = {2: 5, 3: 3.7, 4: 3}
"""For each seat, on average."""
_USUAL_FLIGHT: Final = 6
_TOLERANCE: Final = {2: 0.05, 3: 0.06, 4: 0.07}
"""Well within the limit, so that a few hundred other games can confirm it."""
_CERTAINTY: Final = 0.93
"""A start is taken once it is so likely to be within the tolerance."""
_MARGIN: Final = 0.015
"""A gap that is closer to the tolerance takes too long to prove."""
_WORTH: Final = {2: 2000, 3: 5000, 4: 12000}
"""About how many playouts it takes to find a start afresh."""
_MOST_GAMES: Final = 2500
_EASY_GAMES: Final = 300
_EASY_TOLERANCE: Final = 0.14
"""A start must not be lopsided between beginners either."""

_LEEWAY: Final = 1.0
"""The Councilors that a turn of the opening may give away, to keep the game even."""
_STRAYING: Final = 0.4
"""The error, in Councilors, that makes one opening differ from the next."""
_BRANCHES: Final = 6
_BRANCHING: Final = 14
"""The last time units of an opening are played this often, and from so long before."""
_SCREEN: Final = 0.2
"""The widest gap, by Expert's network, that is worth a playout."""
_WAVERING: Final = 0.05
"""The network's chances are a mean over the mover's turns; one that is worse by this counts 1/e as much."""

_EDITS: Final = 2
"""From one version to the next."""
_TRUST: Final = 0.7
"""How much of a change that the network foresees comes true."""
_LIKENESS: Final = 22
"""What full knowledge of a version tells of an edited one, in games."""
_IGNORANCE: Final = 0.8
"""The wins that each seat is credited with in a new position."""

Moves = tuple[Move, ...]


def _chances(state: Plutocracy) -> Shares:
    """By Expert's network, and never quite nil."""
    players = len(state.players)
    turns = expert.shipped(players).judge(state, False)
    weights = np.exp((turns.scores.ravel() - turns.scores.max()) / _WAVERING)
    chances: Shares = np.full(players, 0.02)
    chances[list(turns.order)] += turns.outlooks[:players] @ weights / weights.sum()
    return chances / float(chances.sum())


def _evening_turn(state: Plutocracy, rng: Random) -> list[Move]:
    """Of the good turns, the one that leaves the chances most even."""
    if state.turn == CHANCE:
        return [pick(state, rng.getrandbits(48), 0)]
    players = len(state.players)
    turns = basic.Options(state, basic.shipped(players), waits=False)
    councilors = COUNCILOR_UNIT * turns.outlooks[players].reshape(turns.scores.shape)
    councilors += [rng.gauss(0, _STRAYING) if flight.move.verb in FLIGHTS else -100 for flight in turns.flights]
    councilors[np.isinf(turns.scores)] = -np.inf
    good = councilors.ravel() >= councilors.max() - _LEEWAY
    return until_chance(state, turns.moves(int(np.where(good, turns.outlooks[:players].var(axis=0), np.inf).argmin())))


def _play_on(state: Plutocracy, moves: Moves, until: int, rng: Random) -> Iterator[Moves]:
    """All moves so far, at the beginning of each turn, for as long as everybody is in the game."""
    while state.now < until and set(state.status) == {t.ACTIVE}:
        if moves and moves[-1].verb in FLIGHTS:
            yield moves
        for move in _evening_turn(state, rng):
            state.apply(move)
            moves += (move,)


def _has_time(state: Plutocracy) -> bool:
    players = len(state.players)
    return state.the_end - max(state.track.fields[:players]) >= _USUAL_FLIGHT * (LEAST_TURNS[players] - 1)


def _openings(fresh: Plutocracy, rng: Random) -> Iterator[Moves]:
    """Those of one set-up that pass the screen."""
    earliest = _TIMES[len(fresh.players)][t.PASSENGERS in fresh.variants]
    times, trunk = range(earliest, earliest + _WINDOW), fresh.copy()
    early = (moves for moves in _play_on(trunk, (), times.start, rng) if trunk.now >= times.start - _BRANCHING)
    shared, seen = next(early, ()), set[Moves]()
    for _branch in range(_BRANCHES if shared else 0):
        state = trunk.copy()
        ends = (end for end in _play_on(state, shared, times.stop, rng) if state.now in times and _has_time(state))
        by_network, moves = min(((gap(_chances(state)), end) for end in ends), default=(1, ()))
        if by_network <= _SCREEN and moves not in seen:
            seen.add(moves)
            yield moves


def _after(state: Plutocracy, moves: Sequence[Move]) -> Plutocracy | None:
    """None if a move is illegal."""
    state = state.copy()
    for move in moves:
        if state.why_not(move):
            return None
        state.apply(move)
    return state


def _edits(moves: Moves) -> Iterator[Moves]:
    """With a seat, or a unit or two of a trade, more or less. Many are illegal."""
    for at, move in enumerate(moves):
        before, after = moves[:at], moves[at + 1 :]
        if move.verb in ("buy", "sell"):
            changes = (-2, -1, 1, 2) if move.verb == "buy" else (-1, 1)
            amounts = (move.number + change for change in changes)
            yield from ((*before, move._replace(number=units), *after) for units in amounts if units > 0)
        if move.verb == "buy" or (move == SEAT and after[0] != SEAT):
            yield *before, *after
        if move.verb in FLIGHTS:
            yield *before, SEAT, move, *after


class _Version:
    """The last turns of an opening, and what is known of the position after them."""

    def __init__(self, moves: Moves, state: Plutocracy, prior: Shares, name: str) -> None:
        self.moves, self.chances, self._prior = moves, _chances(state), prior
        self.playouts = Playouts(state, name, [LEVEL] * len(prior))
        self._at_easy = Playouts(state, f"{name}/easy", ["easy"] * len(prior))
        self._tolerance = _TOLERANCE[len(prior)]

    @property
    def evidence(self) -> Shares:
        """In wins."""
        return self.playouts.wins + self._prior

    @property
    def shares(self) -> Shares:
        return self.evidence / float(self.evidence.sum())

    def promises(self) -> bool:
        """Whether more playouts would repay their cost."""
        games = self.playouts.games
        enough = min(0.3, (games + 10) / 2 / _WORTH[len(self._prior)])
        return games < _MOST_GAMES and likelihood_within(self.evidence, self._tolerance - _MARGIN) >= enough

    def prove(self) -> bool:
        playouts = self.playouts
        while not playouts.games or self.promises():
            playouts.play(max(8, playouts.games // 3))
            if not self._lasts_well(slack=2 / playouts.games**0.5):
                return False
            if playouts.games > _EASY_GAMES and not self._suits_beginners():
                return False
            if playouts.games > _EASY_GAMES and likelihood_within(playouts.wins + 1, self._tolerance) >= _CERTAINTY:
                return self._lasts_well(slack=0)
        return False

    def _suits_beginners(self) -> bool:
        return self._at_easy.play(_EASY_GAMES - self._at_easy.games).gap <= _EASY_TOLERANCE

    def _lasts_well(self, slack: float) -> bool:
        turns = self.playouts.turns
        in_all = TURNS[0] - slack <= turns.sum() <= TURNS[1] + slack
        return bool(in_all and turns.min() >= LEAST_TURNS[len(turns)] - slack / 2)

    def may_be_edited(self) -> bool:
        """Edits hardly change how long a game lasts."""
        return self._lasts_well(slack=1 / self.playouts.games**0.5)

    def unevenness(self) -> float:
        """The variance between the seats' shares that is to be expected."""
        shares = self.shares
        return float(shares.var() + (shares * (1 - shares)).mean() / (self.evidence.sum() + 1))

    def foresee(self, chances: Shares) -> Shares:
        """The shares in a position like this one, for which the network gives these chances."""
        shares: Shares = self.shares * (chances / self.chances) ** _TRUST
        return shares / float(shares.sum())


class _Repair:
    """The search among the edits of one opening's last turns."""

    def __init__(self, base: Plutocracy, name: str) -> None:
        self._base, self._name = base, name
        self._judged: dict[Moves, Shares | None] = {}
        self._tried: dict[Moves, _Version] = {}

    def _version(self, moves: Moves, prior: Shares) -> _Version:
        state = _after(self._base, moves)
        assert state
        return _Version(moves, state, prior, f"{self._name}/{len(self._tried)}")

    def _judge(self, moves: Moves) -> Shares | None:
        if moves not in self._judged:
            state = _after(self._base, moves)
            self._judged[moves] = _chances(state) if state else None
        return self._judged[moves]

    def _evened(self, parent: _Version) -> _Version | None:
        """The most promising edit that has not been tried."""
        moves, shares = parent.moves, None
        for _edit in range(_EDITS):
            judged = ((edit, self._judge(edit)) for edit in _edits(moves) if edit not in self._tried)
            foreseen = [(edit, parent.foresee(chances)) for edit, chances in judged if chances is not None]
            best = min(foreseen, key=lambda each: each[1].std(), default=None)
            if best is None or (shares is not None and best[1].std() > shares.std() - 0.02):
                break
            moves, shares = best
        weight = 1 / (1 / parent.evidence.sum() + 1 / _LIKENESS)
        return None if shares is None else self._version(moves, weight * shares)

    def run(self, moves: Moves) -> Moves | None:
        players = len(self._base.players)
        version: _Version | None = self._version(moves, np.full(players, _IGNORANCE))
        while version:
            if version.prove():
                return version.moves
            self._tried[version.moves] = version
            parent = min(self._tried.values(), key=_Version.unevenness)
            # Each edit that has failed makes the next less likely to help.
            near = parent.unevenness() ** 0.5 <= 0.19 - 0.006 * len(self._tried)
            version = self._evened(parent) if near and parent.may_be_edited() else None
        return None


def attempt(players: int, passengers: bool, name: str, taken: Collection[Setup] = ()) -> str | None:
    """A line for the file of starts, if the set-up that this name seeds yields one."""
    rng = Random(name)
    head = random_line(players, passengers, rng)
    start = QuickStart.parse(head)
    if start.setup in taken:
        return None
    fresh = start.position()
    for branch, moves in enumerate(_openings(fresh, rng)):
        cut = [at + 1 for at, move in enumerate(moves) if move.verb in DEPARTURES][-2 * players - 1]
        base = _after(fresh, moves[:cut])
        assert base
        if last_turns := _Repair(base, f"mining/{name}/{branch}").run(moves[cut:]):
            return head + ";".join(map(str, moves[:cut] + last_turns))
    return None


def mine(players: int, passengers: bool, seed: int, taken: Collection[Setup]) -> Iterator[str]:
    """Without end. Each start has a set-up of its own, and none of those that are taken."""
    names = (f"{seed}/{players}/{passengers}/{game}" for game in count())
    return filter(None, (attempt(players, passengers, name, taken) for name in names))
