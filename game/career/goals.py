"""What a star asks for. A goal looks at a run after each event, and the first answer other than OPEN stands."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple, Protocol

from game.career.run import Run
from game.rules.words import Problem


class Status(StrEnum):
    OPEN = "open"
    MET = "met"
    FAILED = "failed"


class Progress(NamedTuple):
    status: Status
    have: int = 0
    need: int | None = None
    """None if there is nothing to count."""
    icon: str = ""
    """Of what is counted."""


class Goal(Protocol):
    @property
    def words(self) -> Problem: ...

    def progress(self, run: Run) -> Progress:
        """One that is still open when the run is over has failed."""


class GoalMeasure(NamedTuple):
    icon: str
    count: Callable[[Run], int]


class Reach(NamedTuple):
    """So much at any moment. The text may hold {need}."""

    text: str
    measure: GoalMeasure
    need: int = 1

    @property
    def words(self) -> Problem:
        return Problem(self.text, need=self.need)

    def progress(self, run: Run) -> Progress:
        have = self.measure.count(run)
        status = Status.MET if have >= self.need else Status.OPEN
        return Progress(status, have, self.need if self.need > 1 else None, self.measure.icon)


class EndWith(Reach):
    """So much when the run is over."""

    def progress(self, run: Run) -> Progress:
        progress = super().progress(run)
        return progress if run.over else progress._replace(status=Status.OPEN)


class AtMost(NamedTuple):
    """Never more than so much. The text may hold {most}."""

    text: str
    measure: GoalMeasure
    most: int = 0

    @property
    def words(self) -> Problem:
        return Problem(self.text, most=self.most)

    def progress(self, run: Run) -> Progress:
        have = self.measure.count(run)
        kept = Status.MET if run.over else Status.OPEN
        return Progress(Status.FAILED if have > self.most else kept, have, self.most or None, self.measure.icon)


class Do(NamedTuple):
    """Something that is either done or not, and may get out of reach."""

    text: str
    done: Callable[[Run], bool]
    lost: Callable[[Run], bool] = lambda run: False

    @property
    def words(self) -> Problem:
        return Problem(self.text)

    def progress(self, run: Run) -> Progress:
        if self.done(run):
            return Progress(Status.MET)
        return Progress(Status.FAILED if self.lost(run) else Status.OPEN)
