"""Playing a challenge without a window: its own rivals and luck, and the computer in the person's seat."""

from collections.abc import Callable, Iterable
from itertools import count
from random import Random
from typing import Any, Final

from game.career.challenge import Challenge
from game.career.judge import ChallengeJudge
from game.match.computer import turn_seed
from game.opponents import STYLES, plutocracy, solo, suggest
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy
from game.rules.solo import Solo

EXPERT_POSITIONS: Final = 2000
"""Nearly what Expert looks at in its two seconds. A budget in positions gives the same move on every run."""
ANY_STYLE: Final = ("", *STYLES)
_SOLO_LAPS: Final = 6
"""The most guesses at the coming deals, which stands in for Expert in Passengers Solo."""
_NO_HURRY: Final = 60.0

Player = Callable[[Any], list[Move]]
"""From a position to the next moves."""


def computer(level: str, rng: Random, style: str = "", positions: int = EXPERT_POSITIONS) -> Player:
    def choose(state: Any) -> list[Move]:
        if state.NAME == Plutocracy.NAME:
            return plutocracy.choose_within(state, level, positions, rng, style)
        if state.NAME == Solo.NAME:
            laps = count()
            return solo.choose(state.copy(), level, _SOLO_LAPS + 1, rng, lambda: next(laps))
        return suggest(state.copy(), level, _NO_HURRY, rng.getrandbits(32))

    return choose


class Rivals:
    """A challenge's rivals, who answer as they do in the game. They remember their answers."""

    def __init__(self, challenge: Challenge, positions: int = EXPERT_POSITIONS) -> None:
        self.challenge = challenge
        self._positions = positions
        self._answers: dict[tuple[Move, ...], list[Move]] = {}

    def answer(self, sitting: "Sitting") -> list[Move]:
        match = sitting.match
        moves, seat = tuple(match.record.moves), match.seats[match.state.turn]
        if moves not in self._answers:
            rng = Random(turn_seed(match.seed, len(moves)))
            self._answers[moves] = computer(str(seat.level), rng, seat.rival, self._positions)(match.state)
        return self._answers[moves]


class Sitting:
    """One try. Between calls, the person is to move or it is over."""

    def __init__(self, rivals: Rivals) -> None:
        self._rivals = rivals
        self.challenge = rivals.challenge
        self.match = self.challenge.match()
        self.judge = ChallengeJudge(self.challenge)
        self.own_moves: list[Move] = []
        self._let_the_rivals_move()

    @property
    def over(self) -> bool:
        return self.judge.verdict.over

    @property
    def moves(self) -> list[Move]:
        """Everybody's and chance's, since the opening."""
        return self.match.record.moves[len(self.challenge.opening) :]

    def play(self, moves: Iterable[Move]) -> None:
        """The person's moves, as far as the challenge lasts. Raises IllegalMove."""
        for move in moves:
            if not self.over:
                self.own_moves.append(move)
                self._make(move)
                self._let_the_rivals_move()

    def play_out(self, player: Player) -> None:
        while not self.over:
            self.play(player(self.match.state))

    def _let_the_rivals_move(self) -> None:
        while not self.over and self.match.state.turn != self.challenge.player:
            for move in self._rivals.answer(self):
                if not self.over:
                    self._make(move)

    def _make(self, move: Move) -> None:
        for beat in self.match.play(move):
            self.judge.see(*beat)
        if self.match.state.over:
            self.judge.see_the_end(self.match.state)
