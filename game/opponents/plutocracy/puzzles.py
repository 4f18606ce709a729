"""What makes a position a puzzle, and the best defence in one."""

from typing import Final, NamedTuple

from game.opponents.plutocracy.deals import deals
from game.opponents.plutocracy.endgame import Endgame, TooHard
from game.opponents.plutocracy.every_turn import Turn
from game.opponents.plutocracy.levels import obvious_turn
from game.opponents.plutocracy.reasons import reason
from game.opponents.plutocracy.search import Node
from game.rules.board import NOWHERE, PLANETS
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy.state import SEAT
from game.rules.words import N_, Problem

PROOF_POSITIONS: Final = 4_000
"""The most that a shipped puzzle may take, with every first turn tried. It keeps the waits in play short."""
_POSITIONS_IN_PLAY: Final = 40_000
_POSITIONS_FOR_A_TRAP: Final = 6_000
_MOST_WINNING: Final = 0.2
"""The share of the first turns that may win."""
_LOOKS_FOR_A_GRADE: Final = (3, 12)
"""The grade rises with each of these numbers of positions within which Hard's search misses the win."""
_DEFENCES: Final = 10


class Finding(NamedTuple):
    solution: list[Move]
    grade: int
    theme: str
    """Where the solution parts from the obvious turn: "route", "timing", "seats", "thrift" or "trade"."""


def after(state: Plutocracy, turn: Turn | list[Move]) -> Plutocracy:
    return state.after(*turn)


def destination(state: Plutocracy, turn: Turn | list[Move]) -> int:
    """The body on which the mover acts next, or NOWHERE."""
    future = after(state, turn[:-1]).foresee(state.turn, turn[-1])
    return NOWHERE if future.over else future.here


def obvious_turns(state: Plutocracy) -> list[list[Move]]:
    """What looks best without looking ahead; and selling everything for as many seats as it buys, then the same."""
    turns = [obvious_turn(state)]
    if state.here in PLANETS:
        bundles = [(deal, deal.seatings[-1]) for deal in deals(state, wide=False)]
        deal, seating = max(bundles, key=lambda bundle: (len(bundle[1].moves), bundle[0].money))
        turns.append([*deal.moves, *seating.moves, turns[0][-1]])
    return turns


def appraise(state: Plutocracy) -> Finding | None:
    """If the mover can force the win, only by a flight to one body's path, and not by an obvious turn."""
    endgame, obvious = Endgame(state.turn, PROOF_POSITIONS), obvious_turns(state)
    try:
        if any(endgame.wins(after(state, turn)) for turn in obvious) or not endgame.wins(state):
            return None
        verdicts = {turn: endgame.wins(position) for turn, position in endgame.turns(state)}
        winning = [turn for turn, wins in verdicts.items() if wins]
        paths = {turn[-1].name[:1] for turn in winning}
        direct = [turn for turn in winning if destination(state, turn) != NOWHERE]
        if len(paths) > 1 or not direct or len(winning) > _MOST_WINNING * len(verdicts):
            return None
        solution = list(min(direct, key=lambda turn: (len(turn), turn[-1].number)))
        return Finding(solution, _grade(state, endgame), _theme(state, solution, obvious[0], endgame))
    except TooHard:
        return None


def _searched(state: Plutocracy, positions: int) -> Node:
    root = Node(state, wide=True)
    while not root.exact and root.visits < positions:
        root.grow()
    return root


def _grade(state: Plutocracy, endgame: Endgame) -> int:
    finds = [endgame.wins(after(state, _searched(state, looks).best_moves())) for looks in _LOOKS_FOR_A_GRADE]
    return 1 + (not all(finds)) + (not finds[-1])


def _theme(state: Plutocracy, solution: list[Move], obvious: list[Move], endgame: Endgame) -> str:
    if destination(state, solution) != destination(state, obvious):
        return "route"
    if not endgame.wins(after(state, [*solution[:-1], obvious[-1]])):
        return "timing"
    more = solution.count(SEAT) - obvious.count(SEAT)
    return "seats" if more > 0 else "thrift" if more < 0 else "trade"


def is_won(state: Plutocracy, player: int) -> bool | None:
    """Whether a player can still force the win; None if that takes too long to find out."""
    try:
        return Endgame(player, _POSITIONS_IN_PLAY).wins(state)
    except TooHard:
        return None


def _likely_turns(state: Plutocracy) -> list[list[Move]]:
    root = _searched(state, 3 * _DEFENCES)
    ranked = [child.turn for child in sorted(root.children, key=root.assured, reverse=True)] + [*root.untried[::-1]]
    return [root.options.moves(turn) for turn in ranked[:_DEFENCES]]


def _deciding(state: Plutocracy, endgame: Endgame, likely: list[list[Move]]) -> list[Move]:
    """A turn that settles it in the mover's favour, and a natural one if there is one."""
    aim = state.turn == endgame.player
    natural = (turn for turn in likely if endgame.wins(after(state, turn)) == aim)
    return next(natural, None) or list(endgame.deciding_turn(state) or likely[0])


def _ease(position: Plutocracy, endgame: Endgame) -> tuple[bool, float]:
    """How easy it is to go on winning: whether the obvious turn does, and what share of all turns."""
    if position.turn != endgame.player:
        return True, 1.0
    verdicts = [endgame.wins(following) for _, following in endgame.turns(position)]
    return endgame.wins(after(position, obvious_turn(position))), sum(verdicts) / len(verdicts)


def defend(state: Plutocracy, player: int) -> list[Move]:
    """The mover's turn against a player: one that spoils their win, or else the one that leaves it hardest to find."""
    endgame, likely = Endgame(player, _POSITIONS_IN_PLAY), _likely_turns(state)
    eases = []
    try:
        if not endgame.wins(state):
            return _deciding(state, endgame, likely)
        endgame.allowance = _POSITIONS_FOR_A_TRAP
        for turn in likely:
            eases.append(_ease(after(state, turn), endgame))
    except TooHard:
        pass
    return likely[eases.index(min(eases)) if eases else 0]


def winning_turn(state: Plutocracy, endgame: Endgame) -> list[Move]:
    """For a player who is proved to have one. Raises TooHard."""
    return _deciding(state, endgame, _likely_turns(state))


def winning_advice(state: Plutocracy, solution: list[Move] | None = None) -> tuple[list[Move], Problem]:
    """A hint in a puzzle, whose solution may be known."""
    wins = Problem(N_("This wins against every defence."))
    if solution:
        return solution, wins
    endgame, likely = Endgame(state.turn, _POSITIONS_IN_PLAY), _likely_turns(state)
    try:
        if endgame.wins(state):
            return _deciding(state, endgame, likely), wins
        return likely[0], Problem(N_("The win can no longer be forced. Try again from the start."))
    except TooHard:
        return likely[0], reason(state, likely[0])
