"""Judging a challenge's three stars, one event at a time."""

from collections.abc import Iterable
from copy import copy
from dataclasses import replace
from typing import Any, NamedTuple, Self

from game.career.challenge import Challenge
from game.career.goals import Progress, Status
from game.career.run import Run
from game.rules.core import Event
from game.rules.moves import Move
from game.rules.plutocracy.events import Removed
from game.rules.voyage_events import Tick


class Verdict(NamedTuple):
    progress: tuple[Progress, ...]
    """For each star."""
    over: bool

    @property
    def stars(self) -> list[int]:
        """Those that are met, counted from 0; none without the goal."""
        met = [star for star, progress in enumerate(self.progress) if progress.status is Status.MET]
        return met if 0 in met else []


class ChallengeJudge:
    """A challenge is over at its limit or the game's end, once its goal has failed, and once no star is open."""

    def __init__(self, challenge: Challenge) -> None:
        self.challenge = challenge
        start = challenge.position()
        self.run = Run(challenge.player, start, start)
        self.verdict = Verdict((Progress(Status.OPEN),) * len(challenge.stars), over=False)
        self._weigh()

    def copy(self) -> Self:
        twin = copy(self)
        twin.run = replace(self.run, events=self.run.events[:])
        return twin

    def see(self, event: Event, state: Any) -> None:
        """An event and the position just after it, which is kept and must not change."""
        run = self.run
        if self.verdict.over:
            return
        if self.challenge.limit.is_past(event, state):
            self._close()
            return
        run.state = state
        if not isinstance(event, Tick):
            run.events.append(event)
        run.over = state.over or (isinstance(event, Removed) and event.who == run.player)
        self._weigh()

    def see_the_end(self, state: Any) -> None:
        """The game is over, which its last event need not have said."""
        if not self.verdict.over:
            self.run.state = state.copy()
            self._close()

    def _close(self) -> None:
        self.run.over = True
        self._weigh()

    def follow(self, state: Any, moves: Iterable[Move]) -> None:
        """Make moves in a position, and see what follows. Raises IllegalMove."""
        for move in moves:
            state.play(move, lambda event: self.see(event, state.copy()))
            if state.over:
                self.see_the_end(state)

    def _weigh(self) -> None:
        stars = [
            goal.progress(self.run) if before.status is Status.OPEN else before
            for goal, before in zip(self.challenge.stars, self.verdict.progress, strict=True)
        ]
        if self.run.over:
            stars = [star._replace(status=Status.FAILED) if star.status is Status.OPEN else star for star in stars]
        settled = all(star.status is not Status.OPEN for star in stars)
        self.verdict = Verdict(tuple(stars), settled or stars[0].status is Status.FAILED)


def judge(challenge: Challenge, moves: Iterable[Move]) -> Verdict:
    """The verdict after these moves, which follow the opening."""
    judging = ChallengeJudge(challenge)
    judging.follow(challenge.position(), moves)
    return judging.verdict
