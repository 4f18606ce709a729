"""Using the favors, except the two that are ways to travel."""

from itertools import combinations_with_replacement
from typing import Final

from game.rules.board import ASTEROID, BODIES, NOWHERE, PATHS, SPOTS
from game.rules.core import CHANCE, Watcher
from game.rules.moves import Move
from game.rules.plutocracy import events, passengers, politics, trade
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.position import Position
from game.rules.words import N_

NOT_HELD = N_("That favor is not in hand.")
ROLLS: Final = tuple(Move("roll", number=face) for face in range(1, t.DIE + 1))
_TRIPLES: Final = {
    ",".join(names): tuple(names.count(resource) for resource in t.RESOURCES)
    for names in combinations_with_replacement(sorted(t.RESOURCES), t.ALCHEMY_UNITS)
}


def use(s: Position, watch: Watcher | None) -> None:
    favor = s.favors[s.mover] or ""
    s.used += (favor,)
    passengers.put_back_favor(s, s.mover)
    if watch:
        watch(events.FavorUsed(s.mover, favor))


def why_not_held(s: Position, move: Move) -> str | None:
    return None if s.favors[s.mover] == move.verb else NOT_HELD


def subsidy(s: Position, move: Move, watch: Watcher | None) -> None:
    use(s, watch)
    s.money[s.mover] += t.SUBSIDY
    if watch:
        watch(events.SubsidyPaid(s.mover, t.SUBSIDY))


def election_fraud(s: Position, move: Move, watch: Watcher | None) -> None:
    use(s, watch)
    s.councilors[s.mover] += 1
    if watch:
        watch(events.CouncilorsGained(s.mover, move.verb, 1))


def why_not_lobbyism(s: Position, move: Move) -> str | None:
    return why_not_held(s, move) or politics.why_no_free_seat(s)


def lobbyism(s: Position, move: Move, watch: Watcher | None) -> None:
    use(s, watch)
    politics.take_seat(s, 0, watch)


def world_beside(s: Position, player: int) -> int:
    """The world that is one position before or after the player's ship, or NOWHERE."""
    if s.ships[player] == NOWHERE:
        return NOWHERE
    _, body, place, _ = SPOTS[s.ships[player]]
    length = len(PATHS[body])
    return body if body != ASTEROID and (place - s.orbits[body]) % length in (1, length - 1) else NOWHERE


def why_not_quantum_physics(s: Position, move: Move) -> str | None:
    if reason := why_not_held(s, move):
        return reason
    beside = world_beside(s, s.mover) != NOWHERE
    return None if beside else N_("The ship is not one position before or after a planet or Earth.")


def quantum_physics(s: Position, move: Move, watch: Watcher | None) -> None:
    s.here = world_beside(s, s.mover)
    use(s, watch)


def _transmuted(s: Position, move: Move) -> tuple[int, ...]:
    units = zip(s.cargo[s.mover], _TRIPLES[move.name], _TRIPLES[move.other], strict=True)
    return tuple(held - given + taken for held, given, taken in units)


def _can_give(s: Position, triple: str) -> bool:
    return all(given <= held for given, held in zip(_TRIPLES[triple], s.cargo[s.mover], strict=True))


def alchemies(s: Position) -> list[Move]:
    """Every exchange of goods on board, legal or not."""
    return [Move("alchemy", given, other=taken) for given in _TRIPLES if _can_give(s, given) for taken in _TRIPLES]


def why_not_alchemy(s: Position, move: Move) -> str | None:
    if reason := why_not_held(s, move):
        return reason
    if move.name not in _TRIPLES or move.other not in _TRIPLES:
        return N_("Alchemy gives three units and takes three.")
    if not _can_give(s, move.name):
        return trade.NOT_ON_BOARD
    if move.name == move.other:
        return N_("Alchemy must change the cargo.")
    return trade.HOLD_IS_FULL if max(_transmuted(s, move)) > t.HOLD else None


def alchemy(s: Position, move: Move, watch: Watcher | None) -> None:
    use(s, watch)
    s.cargo[s.mover] = _transmuted(s, move)
    if watch:
        watch(events.Transmuted(s.mover, given=tuple(move.name.split(",")), taken=tuple(move.other.split(","))))


def why_not_speculation(s: Position, move: Move) -> str | None:
    return why_not_held(s, move) or trade.why_not_sell(s, move)


def speculation(s: Position, move: Move, watch: Watcher | None) -> None:
    use(s, watch)
    resource = t.DEMANDS[s.here]
    s.load(s.mover, resource, -move.number)
    s.step, s.rolls = t.SOLD, move.number
    s.phase, s.turn = t.ROLLING, CHANCE
    if watch:
        watch(events.Speculated(s.mover, t.RESOURCES[resource], units=move.number, planet=BODIES[s.here]))


def why_not_roll(s: Position, move: Move) -> str | None:
    return None if move in ROLLS else N_("The die has twelve sides.")


def roll(s: Position, move: Move, watch: Watcher | None) -> None:
    proceeds = move.number if s.rolls else 0
    if s.rolls:
        s.rolls -= 1
        s.money[s.mover] += proceeds
    else:
        s.die = move.number
    if not s.rolls:
        s.phase, s.turn = t.ACTING, s.mover
    if watch:
        watch(events.DieRolled(s.mover, "speculation" if proceeds else "hyper-drive", move.number, proceeds))
