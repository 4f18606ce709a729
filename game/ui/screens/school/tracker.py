"""Following a lesson's game: which stars are still in reach, and which move has cost one."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.career.attempt import Attempt
from game.career.challenge import Challenge
from game.match.thinker import Job, Thinker
from game.rules.core import CHANCE
from game.rules.moves import Move
from game.ui.screens.school.cards import Mistake
from game.ui.screens.school.search import StarsInReach
from game.ui.screens.school.syllabus import position_after, stars_in_reach

Moves = tuple[Move, ...]


class Assessment(NamedTuple):
    made: Moves
    """The moves since the opening."""
    reach: StarsInReach
    is_news: bool
    """Whether more stars were in reach before the learner's last move."""
    mistake: Mistake[Any] | None = None
    """The learner's last move, if it has cost a star."""
    lost: frozenset[int] = frozenset()
    """The stars that it has cost."""


def last_own_move(challenge: Challenge, made: Moves) -> tuple[Moves, Moves] | None:
    """The moves before the learner's last one, and those up to it with what chance has added."""
    state, span = challenge.position(), None
    for index, move in enumerate(made):
        if state.turn == challenge.player:
            span = index, index + 1
        elif state.turn == CHANCE and span and span[1] == index:
            span = span[0], index + 1
        state.apply(move)
    return span and (made[: span[0]], made[: span[1]])


def assess(challenge: Challenge, positions: Sequence[Moves], reach: Sequence[StarsInReach]) -> Assessment:
    """From three positions: before the learner's last move, after it, and now."""
    (before, after, made), (was, left, now) = positions, reach
    assessment = Assessment(made, now, is_news=now.stars < was.stars)
    # What a rival has spoilt since is not the learner's fault.
    lost = was.stars - left.stars - now.stars
    if not (lost and was.line and was.complete):
        return assessment
    mistake = Mistake(position_after(challenge, before), made[len(before)], position_after(challenge, after), was.line)
    return assessment._replace(mistake=mistake, lost=lost)


class StarTracker:
    """Its searches run in the thinker's process, so an assessment follows its move by a moment."""

    def __init__(self, attempt: Attempt, thinker: Thinker) -> None:
        self._attempt = attempt
        self._thinker = thinker
        self._jobs: dict[Moves, Job[StarsInReach]] = {}
        self.latest: Assessment | None = None

    @property
    def made(self) -> Moves:
        return tuple(self._attempt.match.record.moves[len(self._attempt.challenge.opening) :])

    @property
    def current(self) -> Assessment | None:
        """None while the present position is still being searched."""
        return self.latest if self.latest and self.latest.made == self.made else None

    def update(self) -> None:
        made, challenge = self.made, self._attempt.challenge
        if self.current or self._attempt.match.over:
            return
        positions = *(last_own_move(challenge, made) or (made, made)), made
        # One question at a time, so that a quick learner does not leave a queue of stale ones before the rival's.
        for moves in reversed(positions):
            if moves not in self._jobs and all(job.done for job in self._jobs.values()):
                self._jobs[moves] = self._thinker.ask(stars_in_reach, challenge.key, moves)
            if moves not in self._jobs or not self._jobs[moves].done:
                return
        self.latest = assess(challenge, positions, [self._jobs[moves].result() for moves in positions])
