"""Which stars of a lesson can still be earned, and how: a search of the few turns that are left.

Rivals are taken to stay out of the way, which is the best that they can do for the learner.
"""

from collections.abc import Iterator, Sequence
from typing import Any, Final, NamedTuple

from game.career.challenge import Challenge
from game.career.goals import Status
from game.career.judge import ChallengeJudge, Verdict
from game.career.limits import TheEnd
from game.rules.board import NOWHERE, PLANETS, SPOTS, WORLDS
from game.rules.core import CHANCE, Event
from game.rules.moves import Move
from game.rules.planner import ways_to
from game.rules.plutocracy import Plutocracy, opening
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.state import RETIRE
from game.rules.track import ELECT, PRICES, ROTATE
from game.rules.voyage import Voyage
from game.rules.voyage_events import TurnBegan

MOST_POSITIONS: Final = 15_000
_OPTIONAL: Final = ("buy", "seat", "rescue")
_UNJUDGED: Final = frozenset({"tick", "draw", "discard"})
"""No star depends on these, and they are most of all events."""
_TOKENS: Final = (ROTATE, PRICES, ELECT)


class SearchScope(NamedTuple):
    """Which choices can bear on a lesson's stars. The others are not tried."""

    seats: bool = True
    small_trades: bool = True
    """Otherwise only the most units that can be bought or sold."""
    ends_on: int = NOWHERE
    """A body on which every star is earned."""


class StarsInReach(NamedTuple):
    stars: frozenset[int]
    """Those that can still be earned, counted from 0. A search that was cut short rules out none that is open."""
    line: tuple[Move, ...]
    """The learner's moves that earn the most stars."""
    most: tuple[int, ...] = ()
    """For each star that is out of reach, the most that can be had of what it counts."""
    complete: bool = True
    """False if the search was cut short."""


def search(
    challenge: Challenge, scope: SearchScope, moves: Sequence[Move], solution: tuple[Move, ...] = ()
) -> StarsInReach:
    """After these moves, which follow the opening. It is spared if the rest of a known solution still earns all."""
    judge, state = ChallengeJudge(challenge), challenge.position()
    judge.follow(state, moves)
    return _StarSearch(judge, state, scope).run(solution)


class _Branch(NamedTuple):
    judge: ChallengeJudge
    state: Any
    line: tuple[Move, ...]


def _after(branch: _Branch, move: Move | None) -> _Branch:
    """With whatever chance and the rivals do next."""
    judge, state = branch.judge.copy(), branch.state.copy()

    def watch(event: Event) -> None:
        if event.kind not in _UNJUDGED and not judge.verdict.over:
            judge.see(event, state.copy())

    if move:
        state.apply(move, watch)
    while not state.over and not judge.verdict.over and state.turn != judge.challenge.player:
        state.apply(_harmless_move(state), watch)
    if state.over:
        judge.see_the_end(state)
    return _Branch(judge, state, (*branch.line, move) if move else branch.line)


def verdict_after(judge: ChallengeJudge, state: Voyage, move: Move) -> Verdict:
    """At the learner's next choice."""
    return _after(_Branch(judge, state, ()), move).judge.verdict


class _StarSearch:
    def __init__(self, judge: ChallengeJudge, state: Voyage, scope: SearchScope) -> None:
        self._root = _Branch(judge, state, ())
        self._scope = scope
        self._player = judge.challenge.player
        self._limit = judge.challenge.limit
        self._open = not_failed(judge.verdict)
        self._stars: set[int] = set()
        self._best: list[int] = []
        self._line: tuple[Move, ...] = ()
        self._most = [each.have for each in judge.verdict.progress]
        self._positions = 0
        self._flights_from: dict[object, dict[Move, int]] = {}

    def run(self, solution: tuple[Move, ...]) -> StarsInReach:
        for made in reversed(range(len(solution))):
            if set(self._earns(solution[made:])) == self._open:
                return StarsInReach(frozenset(self._open), solution[made:], tuple(self._most))
        self._explore(_after(self._root, None), set())
        complete = self._positions < MOST_POSITIONS
        stars = self._stars if complete else self._open
        return StarsInReach(frozenset(stars), self._without_idle_moves(), tuple(self._most), complete)

    def _explore(self, branch: _Branch, tried_this_turn: set[object]) -> None:
        verdict = branch.judge.verdict
        self._most = [max(most, each.have) for most, each in zip(self._most, verdict.progress, strict=True)]
        if verdict.over:
            self._stars.update(verdict.stars)
            if len(verdict.stars) > len(self._best):
                self._best, self._line = verdict.stars, branch.line
            return
        hoped_for = not_failed(verdict)
        for move in self._choices(branch.state):
            nothing_to_add = len(hoped_for) <= len(self._best) and hoped_for <= self._stars
            if nothing_to_add or self._positions >= MOST_POSITIONS:
                return
            self._positions += 1
            child = _after(branch, move)
            # The same moves in another order lead to the same position, unless they cost another sum.
            made = tuple(sorted(child.line)), tuple(getattr(child.state, "money", ()))
            if made not in tried_this_turn:
                tried_this_turn.add(made)
                self._explore(child, set() if child.state.ships != branch.state.ships else tried_this_turn)

    def _without_idle_moves(self) -> tuple[Move, ...]:
        line = self._line
        for index in reversed(range(len(line))):
            shorter = (*line[:index], *line[index + 1 :])
            if line[index].verb in _OPTIONAL and self._earns(shorter) == self._best:
                line = shorter
        return line

    def _earns(self, line: Sequence[Move]) -> list[int]:
        branch = _after(self._root, None)
        for move in line:
            if branch.judge.verdict.over or branch.state.why_not(move):
                return []
            branch = _after(branch, move)
        return branch.judge.verdict.stars if branch.judge.verdict.over else []

    def _choices(self, state: Voyage) -> list[Move]:
        """The likeliest first."""
        if not isinstance(state, Plutocracy):
            return [*(move for move in state.legal_moves() if move.verb != "fly"), *self._flights(state)]
        if state.phase == t.BIDDING:
            ranges = enumerate((opening.bid_range(state, place) for place in range(len(state.bids))), 1)
            return [Move("bid", str(place), allowed.start) for place, allowed in ranges if allowed]
        if state.phase == t.STARTING:
            return state.legal_moves()
        retire = [RETIRE] * isinstance(self._limit, TheEnd)
        flights, hold = self._flights(state), state.cargo[self._player]
        markets = {planet for planet in PLANETS if hold[t.DEMANDS[planet]]}
        return [*self._actions(state), *retire, *sorted(flights, key=lambda move: flights[move] not in markets)]

    def _actions(self, state: Plutocracy) -> Iterator[Move]:
        """Only the Merchants make it worth keeping a unit, or buying one that cannot be sold in time."""
        actions, small = state.actions(), self._scope.small_trades
        sales, purchases = ([move for move in reversed(actions) if move.verb == verb] for verb in ("sell", "buy"))
        yield from sales[: 2 if small else 1]
        if purchases and t.DEMANDS.index(state.supplies[state.here]) in self._flights(state).values():
            yield from purchases if small else purchases[:1]
        elif small:
            yield from purchases[-1:]
        left_out = {"sell", "buy", *["seat"] * (not self._scope.seats)}
        yield from (move for move in actions if move.verb not in left_out)

    def _flights(self, state: Voyage) -> dict[Move, int]:
        """Each with the body that it leads to in time."""
        player = self._player
        favor = state.favors[player] if isinstance(state, Plutocracy) else None
        facts = state.ships[player], state.now, tuple(state.orbits), tuple(map(state.coming, _TOKENS)), favor
        if facts not in self._flights_from:
            self._flights_from[facts] = self._different_flights(state)
        return self._flights_from[facts]

    def _different_flights(self, state: Voyage) -> dict[Move, int]:
        """One past the limit, the soonest onto each body between any two events, and the shortest into space."""
        player, goal = self._player, self._scope.ends_on
        soonest: dict[object, tuple[Move, Voyage]] = {}
        too_late: dict[bool, Move] = {}
        for _arrival, move in sorted(_flights_and_waits(state, player)):
            future = state.foresee(player, move)
            if not self._is_in_time(future):
                on_a_world = _reached(future, player) in WORLDS
                too_late.setdefault(on_a_world, move)
                if on_a_world:
                    break
                continue
            place = _reached(future, player)
            rides = future.spot_name(player) != move.name
            landing = None if place == NOWHERE else (place, rides, *map(future.coming, _TOKENS))
            soonest.setdefault(landing, (move, future))
        if _reached(state, player) not in PLANETS:
            # A flight into space is only ever a way back to the same market.
            soonest.pop(None, None)
        flights = {
            move: _reached(future, player)
            for move, future in soonest.values()
            if goal in (NOWHERE, _reached(future, player))
            or any(self._is_in_time(way.future) for way in ways_to(future, goal))
        }
        flights = dict(sorted(flights.items(), key=lambda flight: flight[1] == NOWHERE))
        # It comes first, so that no line takes more turns than it needs.
        return {too_late[max(too_late)]: NOWHERE, **flights} if too_late else flights

    def _is_in_time(self, future: Voyage) -> bool:
        return not future.over and not self._limit.is_past(TurnBegan(self._player), future)


def not_failed(verdict: Verdict) -> set[int]:
    return {star for star, each in enumerate(verdict.progress) if each.status is not Status.FAILED}


def _reached(state: Voyage, player: int) -> int:
    body = state.body_on(state.ships[player])
    return state.could_act_on(player) if body == NOWHERE else body


def _flights_and_waits(state: Voyage, player: int) -> Iterator[tuple[int, Move]]:
    """A wait changes something only by letting an event go first. The stacking decides on which field that is."""
    fields = {field + late for token in _TOKENS for field in state.coming(token)[:3] for late in (0, 1)}
    for spot in range(state.destinations):
        plain = state.now + state.flight_time(player, spot)
        for arrival in {plain, *(field for field in fields if field > plain)}:
            move = Move("fly", SPOTS[spot].name, arrival - plain)
            if not state.why_not(move):
                yield arrival, move


def _harmless_move(state: Any) -> Move:
    """Any card for chance. A rival takes a free place in the auction, starts anywhere, and retires."""
    if state.turn != CHANCE and state.phase == t.ACTING:
        return RETIRE
    moves: list[Move] = state.legal_moves()
    return min(moves, key=lambda move: move.number)
