"""All that is known of one person. Its totals are worked out from the book of results."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field
from datetime import date
from typing import Final

from game.records.names import shortened

GUEST: Final = ""
"""The id of whoever plays without a name."""
FIRST_RATING: Final = 1100.0
FIRST_DOUBT: Final = 170.0


@dataclass
class Tally:
    """The finished games of one kind."""

    games: int = 0
    wins: int = 0
    helped: int = 0
    """How many of the games were played with help."""
    streak: int = 0
    """Wins in a row, up to now."""
    best_streak: int = 0
    best: int = 0
    """The most points in a game without help."""

    def add(self, won: bool, points: int, helped: bool) -> None:
        """A win with help neither lengthens a streak nor breaks it."""
        self.games += 1
        self.wins += won
        self.helped += helped
        self.streak = self.streak + (not helped) if won else 0
        self.best_streak = max(self.best_streak, self.streak)
        if not helped:
            self.best = max(self.best, points)


@dataclass
class Duel:
    """How often a person has finished ahead of one opponent, and behind."""

    ahead: int = 0
    behind: int = 0


@dataclass
class Days:
    """A set of days, held as runs, so that the order in which they come makes no difference."""

    runs: list[list[int]] = field(default_factory=list)
    """The ordinals of each run's first and last day, in rising order."""

    def add(self, first: int, last: int) -> int:
        """Returns the length of the run that these days are now part of."""
        start = bisect_left(self.runs, first - 1, key=lambda run: run[1])
        end = bisect_right(self.runs, last + 1, key=lambda run: run[0])
        ends = [first, last, *(day for run in self.runs[start:end] for day in run)]
        self.runs[start:end] = [[min(ends), max(ends)]]
        return max(ends) - min(ends) + 1

    def run_through(self, day: int) -> int:
        """The length of the run that this day is part of, or 0."""
        index = bisect_left(self.runs, day, key=lambda run: run[1])
        return sum(last - first + 1 for first, last in self.runs[index : index + 1] if first <= day)


@dataclass
class Streak:
    """The days whose daily challenge was played to its end at the first try."""

    finished: Days = field(default_factory=Days)
    tried: Days = field(default_factory=Days)
    best: int = 0

    def tried_on(self, day: date) -> bool:
        return bool(self.tried.run_through(day.toordinal()))

    def finished_on(self, day: date) -> bool:
        return bool(self.finished.run_through(day.toordinal()))

    def current(self, today: date) -> int:
        """It stands until a whole day has been missed."""
        return self.finished.run_through(today.toordinal()) or self.finished.run_through(today.toordinal() - 1)

    def begin(self, day: date) -> None:
        self.tried.add(day.toordinal(), day.toordinal())

    def finish(self, day: date, days: int = 1) -> None:
        """So many days, up to this one."""
        self.best = max(self.best, self.finished.add(day.toordinal() - days + 1, day.toordinal()))


@dataclass
class Person:
    id: str = GUEST
    name: str = ""
    language: str = ""
    """The one that they last chose at a table."""
    portrait: str = ""
    """The key of the one that they last chose."""
    rating: float = FIRST_RATING
    doubt: float = FIRST_DOUBT
    """The standard deviation of the rating."""
    rated_games: int = 0
    tallies: dict[str, Tally] = field(default_factory=dict)
    """By game."""
    duels: dict[str, Duel] = field(default_factory=dict)
    """By a person's id, a level or a rival's key."""
    dailies: dict[str, Streak] = field(default_factory=dict)
    """By game, and the daily puzzle's."""
    scenarios: list[str] = field(default_factory=list)
    """Those of Passengers Solo that have been won."""
    stars: dict[str, list[int]] = field(default_factory=dict)
    """By challenge: which of its stars, counted from 0."""
    puzzles: list[str] = field(default_factory=list)
    """The ids of those that were solved without help."""
    achievements: dict[str, str] = field(default_factory=dict)
    """The day on which each was earned."""
    shown: list[str] = field(default_factory=list)
    """The puzzles whose solution they have been shown."""

    @property
    def short_name(self) -> str:
        return shortened(self.name)

    @property
    def games(self) -> int:
        return sum(tally.games for tally in self.tallies.values())

    @property
    def wins(self) -> int:
        return sum(tally.wins for tally in self.tallies.values())

    @property
    def star_count(self) -> int:
        return sum(map(len, self.stars.values()))

    def tally(self, game: str) -> Tally:
        return self.tallies.get(game) or Tally()

    def daily(self, game: str) -> Streak:
        return self.dailies.get(game) or Streak()
