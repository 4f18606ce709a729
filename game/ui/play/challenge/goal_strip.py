"""The three stars in a strip along the far edge of the stage."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Final

from game.career.attempt import Attempt
from game.career.challenge import Challenge
from game.career.goals import Progress, Status
from game.text import Words, _, join, say
from game.ui.board.staging import Staging
from game.ui.board.voyage.board import VoyageBoard
from game.ui.components.challenge_cards import goal_row, tally
from game.ui.play.component import Component
from game.ui.toolkit import Panel
from sprites import theme
from sprites.marks import Gilded

HEIGHT: Final = 70


class GoalStrip(Component):
    def __init__(self, attempt: Attempt, board: VoyageBoard[Any]) -> None:
        self._attempt = attempt
        self._board = board
        self._marked = self._shown

    @property
    def _shown(self) -> tuple[Progress, ...]:
        attempt = self._attempt
        goal, *others = attempt.verdict_after(self._board.director.seen).progress
        if attempt.why_no_stars():
            goal = goal._replace(status=Status.FAILED)
        if attempt.why_no_stars() or attempt.helped:
            others = [progress._replace(status=Status.FAILED) for progress in others]
        return goal, *others

    def update(self) -> None:
        """Mark a star as it is met or lost. Those that fall at the very end are for the last screen to tell."""
        shown, staging = self._shown, self._board.staging
        if self._board.in_a_show or self._attempt.verdict_after(self._board.director.seen).over:
            return
        changes = [(was.status, now.status) for was, now in zip(self._marked, shown, strict=True)]
        if (Status.OPEN, Status.FAILED) in changes:
            staging.sound("give-back")
        cheer_new_stars(staging, self, self._marked, shown)
        self._marked = shown

    def panels(self) -> list[Panel]:
        board = self._board
        panel = board.staging.maker.kept("goals", board.header, _draw, self._attempt.challenge, self._shown)
        return board.behind_curtain([panel])


def cheer_new_stars(staging: Staging, display: Component, before: Sequence[Progress], now: Sequence[Progress]) -> None:
    """With a sound, and with sparks on each of the display's panels that shows the stars."""
    for star, progress in enumerate(now):
        if progress.status is Status.MET and before[star].status is not Status.MET:
            staging.sound("favor")
            for panel in display.panels():
                stars = [mark.at for mark in panel.marks if isinstance(mark, Gilded) and mark.name == "star"]
                if len(stars) == len(now):
                    staging.in_front.particles.burst(panel.place.to_stage(stars[star]), theme.GOLD)


def _draw(panel: Panel, challenge: Challenge, shown: Sequence[Progress]) -> None:
    cells = panel.area.inset(12, 3).columns(len(shown))
    for number, (goal, progress, cell) in enumerate(zip(challenge.stars, shown, cells, strict=True)):
        met = progress.status is Status.MET
        panel.plate(cell, theme.PANEL, theme.GOLD if met else theme.LINE if number else theme.OLD_GOLD)
        row = goal_row(say(goal.words), progress.status, *tally(progress), size=theme.SMALL)
        row.draw(panel, cell.inset(theme.GAP + 2, 1))
        panel.topic(cell, partial(_about, challenge, number))


def _about(challenge: Challenge, number: int) -> tuple[Words, Words]:
    lines = say(challenge.stars[number].words), say(challenge.limit.words), _(challenge.briefing)
    return _(challenge.title), join("\n", lines)
