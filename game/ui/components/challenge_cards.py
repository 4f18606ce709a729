"""The parts of a challenge's cards: its rivals, its terms and its three stars."""

from collections.abc import Collection, Sequence
from typing import Final

from game.career.challenge import Challenge
from game.career.goals import Progress, Status
from game.match.rivals import RIVALS
from game.match.seats import Seat
from game.rules.plutocracy import Plutocracy, politics
from game.text.message import Words, _
from game.text.names import money, name, say
from game.ui.toolkit import frames
from game.ui.toolkit.geometry import Box, Point
from game.ui.toolkit.panel import CENTRE, Icon, Item, Panel, Word
from sprites import theme
from sprites.text import BOLD, PLAIN

_CAST_SHARE: Final = 0.5
"""Of the room over the terms."""
_TALLEST_CAST: Final = 236
_WIDEST_RIVAL: Final = 270
_CAPTION: Final = 32
_TERMS: Final = 40
_GOAL: Final = 70
_STAR: Final = 44


def star(panel: Panel, at: Point, size: float, earned: bool) -> None:
    panel.icon("star", at, size, None if earned else theme.LINE)


def judged_star(panel: Panel, at: Point, size: float, status: Status) -> None:
    star(panel, at, size, status is Status.MET)
    if status is Status.FAILED:
        panel.icon("close", (at[0], at[1] + size / 20), size * 0.6, theme.DANGER)


def tally(progress: Progress) -> list[Item]:
    """Such as "14 / 25 S€". Nothing for a goal that counts nothing."""
    if progress.need is None:
        return []
    colour = {Status.OPEN: theme.TEXT, Status.MET: theme.GOLD, Status.FAILED: theme.MUTED}[progress.status]
    if progress.icon == "coin":
        return [Word(f"{progress.have} / {money(progress.need)}", colour)]
    return [Word(f"{progress.have} / {progress.need}", colour), *[Icon(progress.icon)] * bool(progress.icon)]


def draw_details(panel: Panel, box: Box, challenge: Challenge, earned: Collection[int]) -> None:
    """Who is played against, why, for how long, and for what."""
    goals, box = box.cut_bottom(len(challenge.stars) * _GOAL)
    line, box = box.cut_bottom(12, theme.GAP / 2)
    terms, box = box.cut_bottom(_TERMS, theme.GAP / 2)
    cast, briefing = box.cut_top(min(_TALLEST_CAST, box.h * _CAST_SHARE), theme.GAP)
    _draw_cast(panel, cast, challenge)
    panel.text(_(challenge.briefing), briefing, theme.BODY, align=CENTRE)
    panel.text(_terms(challenge), terms, colour=theme.MUTED, align=CENTRE)
    frames.rule(panel, line)
    for number, (goal, row) in enumerate(zip(challenge.stars, goals.rows(len(challenge.stars), 0), strict=True)):
        spot, words = row.inset(0, 2).cut_left(_STAR, theme.PAD)
        star(panel, spot.centre, _STAR, number in earned)
        panel.text(
            say(goal.words), words, theme.BODY, theme.TEXT if number else theme.GOLD, face=PLAIN if number else BOLD
        )


def _terms(challenge: Challenge) -> Words:
    variants = map(name, challenge.setup.get("variants", ()))
    return " · ".join([*variants, say(challenge.limit.words)])


def _draw_cast(panel: Panel, box: Box, challenge: Challenge) -> None:
    if not challenge.rivals:
        words, picture = box.cut_bottom(2 * _CAPTION)
        panel.icon(challenge.icon, picture.centre, picture.h - theme.PAD)
        panel.text(name(challenge.game), words, theme.BODY, align=CENTRE, face=BOLD)
        return
    count = len(challenge.rivals)
    row = Box.around(box.centre, min(box.w, count * _WIDEST_RIVAL), box.h)
    for opponent, cell in zip(challenge.rivals, row.columns(count), strict=True):
        words, portrait = cell.cut_bottom(2 * _CAPTION, theme.GAP / 2)
        upper, lower = words.rows(2, 0)
        rival = RIVALS[opponent.rival]
        panel.icon(f"rival-{opponent.rival}", portrait.centre, min(portrait.w, portrait.h))
        panel.text(rival.name if count < 3 else rival.name.split()[-1], upper, align=CENTRE, face=BOLD)
        panel.text(name(opponent.level), lower, colour=theme.MUTED, align=CENTRE)


def draw_standing(panel: Panel, box: Box, state: Plutocracy, seats: Sequence[Seat], person: int) -> None:
    """The Councilors, best first."""
    ranking = politics.ranking(state)
    ranking += [player for player in range(len(seats)) if player not in ranking]
    row = Box.around(box.centre, min(box.w, len(seats) * 220), box.h)
    for player, cell in zip(ranking, row.columns(len(seats)), strict=True):
        own, rival = player == person, seats[player].rival
        panel.plate(cell, theme.RAISED, theme.CORPORATIONS[state.players[player]] if own else None, thick=2)
        face = Icon(f"rival-{rival}" if rival else state.players[player], share=1.2)
        count = Word(str(state.councilors[player]), theme.GOLD if player == ranking[0] else theme.TEXT)
        panel.row([face, theme.PAD, Icon("councilor"), count], cell, theme.HEADING, CENTRE)
