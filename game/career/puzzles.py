"""The puzzles: positions in which the person to move can force the win, and who has solved which."""

import contextlib
import json
from dataclasses import dataclass, replace
from datetime import date
from functools import cache
from math import gcd
from pathlib import Path
from typing import Any, Final, NamedTuple

from game.career.totals import DAILY_PUZZLE
from game.match.extras import Extras
from game.match.match import is_one_turn
from game.match.seats import Seat, round_the_table
from game.records.person import Person
from game.records.record import Record
from game.records.spelling import as_moves
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy.variants import adds_actions

FILE: Final = Path(__file__).with_name("puzzles.jsonl")
GRADES: Final = (1, 2, 3)
_STRIDE: Final = 47
"""From one day's puzzle to the next, so that the grades take turns."""


@dataclass(frozen=True, eq=False)
class Puzzle:
    setup: dict[str, Any]
    opening: tuple[Move, ...]
    solution: tuple[Move, ...]
    """The first turn. Any other that wins is as good."""
    key: str = ""
    """Empty for a win that somebody missed in a game of their own."""
    grade: int = 0
    theme: str = ""

    def position(self) -> Plutocracy:
        state = Plutocracy.from_setup(self.setup)
        for move in self.opening:
            state.play(move)
        return state


class Terms(NamedTuple):
    """What a try's save holds beside the game."""

    puzzle: Puzzle
    begun: date
    guided: bool = False
    """Each turn is given as a hint."""

    def seats(self, own: Seat) -> list[Seat]:
        state = self.puzzle.position()
        seats = [Seat("expert") for _player in state.players]
        seats[state.turn] = replace(own, level=None, device=None, rival="", thought=0.0, conceded=False)
        round_the_table(seats, state.turn)
        return seats

    def record(self, own: Seat) -> Record:
        """A fresh try."""
        puzzle = self.puzzle
        missed_win = {"opening": len(puzzle.opening), "solution": [*map(str, puzzle.solution)]}
        terms = {**({"id": puzzle.key} if puzzle.key else missed_win), "begun": str(self.begun), "guided": self.guided}
        extras = Extras(self.seats(own), hints=True, puzzle=terms)
        return Record(Plutocracy.NAME, puzzle.setup, list(puzzle.opening), extras.to_json())


def terms_of(record: Record) -> Terms | None:
    """If a record is a try at a puzzle, and really begins with that puzzle's position."""
    given = Extras.from_json(record.extra).puzzle
    if given and record.game == Plutocracy.NAME and (puzzle := _puzzle_named(given, record)):
        with contextlib.suppress(ValueError):
            return Terms(puzzle, date.fromisoformat(str(given.get("begun"))), given.get("guided") is True)
    return None


def _puzzle_named(given: dict[str, Any], record: Record) -> Puzzle | None:
    if "id" in given:
        puzzle = next((each for each in shipped() if each.key == given["id"]), None)
        begins_so = puzzle and tuple(record.moves[: len(puzzle.opening)]) == puzzle.opening
        return puzzle if puzzle and begins_so and record.setup == puzzle.setup else None
    count = given.get("opening")
    if type(count) is not int or not 0 <= count <= len(record.moves):
        return None
    puzzle = Puzzle(record.setup, tuple(record.moves[:count]), tuple(as_moves(given.get("solution"))))
    state = puzzle.position()
    is_an_ending = state.turn >= 0 and not adds_actions(state)
    return puzzle if is_an_ending and puzzle.solution and is_one_turn(state, puzzle.solution) else None


@cache
def shipped() -> tuple[Puzzle, ...]:
    """The easiest first."""

    def read(line: str) -> Puzzle:
        data = json.loads(line)
        opening, solution = (tuple(map(Move.parse, data[key])) for key in ("moves", "solution"))
        return Puzzle(data["setup"], opening, solution, data["id"], data["grade"], data["theme"])

    return tuple(map(read, FILE.read_text("ascii").splitlines()))


def number_of(puzzle: Puzzle) -> int:
    return shipped().index(puzzle) + 1


def daily(day: date) -> Puzzle:
    """The same for everybody. None comes again until all have had their day."""
    puzzles = shipped()
    stride = next(stride for stride in range(_STRIDE, _STRIDE + len(puzzles)) if gcd(stride, len(puzzles)) == 1)
    return puzzles[day.toordinal() * stride % len(puzzles)]


def solved_on(person: Person, day: date) -> bool:
    return person.daily(DAILY_PUZZLE).finished_on(day)


def next_for(person: Person, after: Puzzle | None = None) -> Puzzle | None:
    """The first that is not solved yet, further on if there is one. Those that they have been shown come last."""
    start = number_of(after) if after else 0
    waiting = (*shipped()[start:], *shipped()[:start])
    unsolved = (each for each in waiting if each is not after and each.key not in person.puzzles)
    return min(unsolved, key=lambda each: each.key in person.shown, default=None)
