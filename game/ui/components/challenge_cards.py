"""The parts of a challenge's cards: its rivals, its terms and its three stars."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Final

from game.career.challenge import Challenge
from game.career.goals import Progress, Status
from game.match.faces import is_face
from game.match.rivals import RIVALS
from game.match.seats import Seat
from game.rules.plutocracy import Plutocracy, politics
from game.text import Words, _, join, money, name, say
from game.ui.components.medals import medal_widget
from game.ui.toolkit import CENTRE, LEFT, Box, Icon, Item, Panel, Point, Word
from game.ui.toolkit.widgets import Column, Drawing, Extent, Row, Spans, Text, Widget, centred, note, rule
from sprites import theme
from sprites.interior import Vignette
from sprites.marks import Gilded
from sprites.space import Rays
from sprites.text import BOLD, LEADING
from sprites.theme import Colour

_COLOURS: Final = {Status.OPEN: theme.TEXT, Status.MET: theme.GOLD, Status.FAILED: theme.MUTED}


def star(panel: Panel, at: Point, size: float, earned: bool) -> None:
    panel.add(Gilded("star", at, size, theme.GOLD if earned else theme.LINE))


def judged_star(panel: Panel, at: Point, size: float, status: Status) -> None:
    star(panel, at, size, status is Status.MET)
    if status is Status.FAILED:
        panel.icon("close", (at[0], at[1] + size / 20), size * 0.6, theme.DANGER)


def tally(progress: Progress) -> list[Item]:
    """Such as "14 / 25 S€". Nothing for a goal that counts nothing."""
    if progress.need is None:
        return []
    colour = _COLOURS[progress.status]
    if progress.icon == "coin":
        return [Word(f"{progress.have} / {money(progress.need)}", colour)]
    return [Word(f"{progress.have} / {progress.need}", colour), *[Icon(progress.icon)] * bool(progress.icon)]


def goal_row(
    words: Words, status: Status, *figures: Item, colour: Colour | None = None, size: int = theme.BODY
) -> Widget:
    """A star, what it is for, and at the right any figures. By default its colour says how it stands."""
    side = size + 12
    spot = Drawing(lambda panel, box: judged_star(panel, box.centre, side, status), side, side)
    text = Text(words, size, colour or _COLOURS[status]).growing()
    return Row(spot, text, Spans(figures) if figures else None)


def goal_rows(challenge: Challenge, earned: Collection[int], size: int = theme.BODY) -> list[Widget]:
    """Before a challenge is played. The first star, which passes it, stands out."""
    rows = []
    for number, goal in enumerate(challenge.stars):
        status = Status.MET if number in earned else Status.OPEN
        rows.append(goal_row(say(goal.words), status, colour=theme.TEXT if number else theme.GOLD, size=size))
    return rows


def details(challenge: Challenge, earned: Collection[int], world: str = "") -> Widget:
    """Who is played against, why, for how long, and for what. For a telegram, whose spare room it takes."""
    cast = _cast(challenge, LEFT if world and len(challenge.rivals) < 2 else CENTRE).padded(theme.PAD, 0)
    return Column(
        (cast.over(partial(_draw_port, world, bool(challenge.rivals))) if world else cast).growing(2),
        Text(_(challenge.briefing), align=CENTRE).padded(0, theme.GAP).growing(),
        note(join(" · ", [*map(name, challenge.setup.get("variants", ())), say(challenge.limit.words)])),
        rule(theme.OLD_GOLD, theme.IVORY),
        *(row.padded(0, 2).growing(0.3) for row in goal_rows(challenge, earned)),
    ).growing()


def _draw_port(world: str, with_levels: bool, panel: Panel, box: Box) -> None:
    """A view of the world's port, behind the portraits and above their names."""
    view = box.cut_bottom((1 + with_levels) * LEADING * panel.size_of(theme.SMALL) + 4)[1]
    panel.add(Vignette(f"ports/{world}-view.jpg", view.inset(1)))
    panel.plate(view, None, theme.BRASS, 2)


def _cast(challenge: Challenge, align: float) -> Widget:
    def member(icon: str, title: Words, level: Words = "") -> Widget:
        label = Text(title, theme.SMALL, align=CENTRE, face=BOLD, lines=1)
        face = Emblem(icon, 80, 168) if is_face(icon) else medal_widget(icon, 140)
        return Column(face.padded(0, 10).growing(), label, note(level), gap=0)

    if not challenge.rivals:
        return Row(member(challenge.icon, name(challenge.game)), align=align)
    members = []
    for opponent in challenge.rivals:
        called = RIVALS[opponent.rival].name
        called = called if len(challenge.rivals) < 3 else called.split()[-1]
        members.append(member(f"rival-{opponent.rival}", called, name(opponent.level)))
    return Row(*members, gap=2 * theme.PAD, align=align)


@dataclass
class Emblem(Widget):
    """An icon that gives up some of its size where room is short."""

    icon: str
    least: float
    wanted: float
    alpha: int = 255
    shines: bool = False

    def width(self, panel: Panel) -> Extent:
        return Extent(self.least, self.wanted)

    def height(self, panel: Panel, width: float) -> Extent:
        return Extent(self.least, self.wanted)

    def draw(self, panel: Panel, box: Box) -> None:
        size = min(self.wanted, box.w, box.h)
        if self.shines:
            panel.add(Rays(box.centre, 1.5 * size))
        panel.icon(self.icon, box.centre, size, alpha=self.alpha)


def councilors_row(state: Plutocracy, seats: Sequence[Seat], person: int) -> Widget:
    """Everybody's Councilors, best first."""
    ranking = politics.ranking(state)
    ranking += [player for player in range(len(seats)) if player not in ranking]

    def cell(player: int) -> Widget:
        rival, edge = seats[player].rival, theme.CORPORATIONS[state.players[player]] if player == person else None
        face = Icon(f"rival-{rival}" if rival else state.players[player], share=1.2)
        count = Word(str(state.councilors[player]), theme.GOLD if player == ranking[0] else theme.TEXT)
        figures = Spans([face, theme.GAP, Icon("councilor"), count], theme.HEADING, CENTRE).padded(theme.PAD, theme.GAP)
        return figures.over(lambda panel, box: panel.plate(box, theme.RAISED, edge, thick=2))

    return centred(*map(cell, ranking))
