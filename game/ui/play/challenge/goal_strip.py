"""The three stars in a strip along the far edge of the stage."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Final

from game.career.attempt import Attempt
from game.career.challenge import Challenge
from game.career.goals import Progress, Status
from game.text import Words, _, join, say
from game.ui.board.voyage.board import VoyageBoard
from game.ui.components.challenge_cards import goal_row, tally
from game.ui.play.component import Component
from game.ui.toolkit import Box, Panel
from sprites import theme

HEIGHT: Final = 70
_STAR: Final = 38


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
        place = self._board.header
        for before, now, cell in zip(self._marked, shown, _cells(place.inside), strict=True):
            if now.status is Status.MET and before.status is Status.OPEN:
                staging.sound("favor")
                staging.in_front.particles.burst(place.to_stage(_star_box(cell).centre), theme.GOLD)
            elif now.status is Status.FAILED and before.status is Status.OPEN:
                staging.sound("give-back")
        self._marked = shown

    def panels(self) -> list[Panel]:
        board = self._board
        panel = board.staging.maker.kept("goals", board.header, _draw, self._attempt.challenge, self._shown)
        return board.behind_curtain([panel])


def _cells(area: Box) -> list[Box]:
    return area.inset(12, 3).columns(3)


def _star_box(cell: Box) -> Box:
    return cell.inset(theme.GAP + 2, 0).cut_left(_STAR)[0]


def _draw(panel: Panel, challenge: Challenge, shown: Sequence[Progress]) -> None:
    for number, (goal, progress, cell) in enumerate(zip(challenge.stars, shown, _cells(panel.area), strict=True)):
        met = progress.status is Status.MET
        panel.plate(cell, theme.PANEL, theme.GOLD if met else theme.LINE if number else theme.OLD_GOLD)
        row = goal_row(say(goal.words), progress.status, *tally(progress), size=theme.SMALL)
        row.draw(panel, cell.inset(theme.GAP + 2, 1))
        panel.topic(cell, partial(_about, challenge, number))


def _about(challenge: Challenge, number: int) -> tuple[Words, Words]:
    lines = say(challenge.stars[number].words), say(challenge.limit.words), _(challenge.briefing)
    return _(challenge.title), join("\n", lines)
