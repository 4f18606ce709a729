"""The podium. Its pedestals rise with the count in the seats' order, and then gather round the winner's."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from math import sin
from typing import Final, NamedTuple

from game.text import Words
from game.ui.components.layers import Layers
from game.ui.components.liner import liner
from game.ui.toolkit import CENTRE, Box, Icon, Item, Panel, Word, ease
from game.ui.toolkit.widgets import Column, Drawing, Extent, Spans, Widget
from sprites import plinth, theme
from sprites.marks import Gilded, Stud
from sprites.plinth import Plinth
from sprites.space import Glow, Rays
from sprites.text import DISPLAY
from sprites.theme import GAP

_PORTRAIT: Final = 184
_WINNERS_PORTRAIT: Final = 356
_WINNERS_WIDTH: Final = 1.5
"""Of another pedestal's."""
_WIDEST: Final = 290
_LINER: Final = (250, 100)
_MARGIN: Final = plinth.CAP + 8
_SIDE: Final = plinth.OVERHANG + 6
_STEPS: Final = (1.0, 0.52, 0.26, 0.0)
"""How far each pedestal has risen in the end, from the winner's down. The last player always has the last."""
_SORTING: Final = 0.6


class Finisher(NamedTuple):
    corporation: str
    called: Words
    face: str
    score: int
    share: float
    """Of the most that anybody will have."""
    rank: int
    """0 until it has been told, and for a player who is out."""
    award: Widget
    unit: str = "councilor"
    """The icon of its score."""


def inscription(player: Finisher) -> Widget:
    key = player.corporation
    place: list[Item] = [Word(f"{player.rank}.", theme.TEXT, DISPLAY), 18] if player.rank else []
    score = Spans([*place, Icon(player.unit, share=0.8), Word(str(player.score), theme.GOLD)], 54, CENTRE)
    return Column(score, Spans([Icon(key), Word(player.called, theme.CORPORATIONS[key], DISPLAY)], 32, CENTRE), gap=2)


def _round_the_first(order: Sequence[int]) -> list[int]:
    """From the left: fourth, second, first and third."""
    return [*reversed(order[1::2]), *order[::2]]


@dataclass
class Podium(Widget):
    layers: Layers
    players: Sequence[Finisher]
    since_verdict: float

    def _unit(self, width: float) -> float:
        """The width of a pedestal that is not the winner's."""
        others = len(self.players) - 1
        return min(_WIDEST, (width - GAP * others) // (others + _WINNERS_WIDTH))

    def _lowest(self, panel: Panel, width: float) -> float:
        """The height of a pedestal without its award."""
        return inscription(self.players[0]).height(panel, self._unit(width)).wanted + 2 * _MARGIN + GAP

    def _awards(self, panel: Panel, width: float) -> float:
        return max(each.award.height(panel, self._unit(width) - 2 * _SIDE).wanted for each in self.players)

    def height(self, panel: Panel, width: float) -> Extent:
        least = self._awards(panel, width) + self._lowest(panel, width) + _WINNERS_PORTRAIT + 60
        return Extent(least, least + 60)

    def draw(self, panel: Panel, box: Box) -> None:
        awards, lowest = self._awards(panel, box.w), self._lowest(panel, box.w)
        sorted_by, rise = ease(self.since_verdict / _SORTING), box.h - _WINNERS_PORTRAIT - GAP - lowest - awards
        seats = range(len(self.players))
        order = sorted(seats, key=lambda seat: self.players[seat].rank or len(seats) + 1)
        before, after = self._lanes(box, seats), self._lanes(box, _round_the_first(order), order[0])
        for seat in reversed(order):
            player, step = self.players[seat], order.index(seat)
            start = (*before[seat], lowest + (rise + awards) * player.share, 0.0)
            end = (*after[seat], lowest + awards + rise * _STEPS[step and step - len(seats)], awards)
            x, width, height, foot = (round(a + (b - a) * sorted_by) for a, b in zip(start, end, strict=True))
            pillar = Box(x, box.bottom - height, width, height)
            self._draw_pillar(panel, seat, pillar, foot)
            award = self.layers.apart(
                f"award{seat}", player.award, ease((self.since_verdict - _SORTING) * 4 - step / 2)
            )
            award.draw(panel, pillar.inset(_SIDE, _MARGIN).cut_bottom(awards)[0])

    def _lanes(self, box: Box, order: Sequence[int], first: int | None = None) -> dict[int, tuple[float, float]]:
        """Each pedestal's left edge and its width."""
        won = (seat == first and self.players[seat].rank == 1 for seat in order)
        widths = [self._unit(box.w) * (_WINNERS_WIDTH if each else 1) for each in won]
        left = box.centre[0] - (sum(widths) + GAP * (len(order) - 1)) / 2
        return {seat: (left + sum(widths[:at]) + GAP * at, widths[at]) for at, seat in enumerate(order)}

    def _draw_pillar(self, panel: Panel, seat: int, box: Box, foot: float) -> None:
        """So much of its `foot` is left free for the award."""
        player = self.players[seat]
        in_the_game, colour = self.since_verdict < 0 or bool(player.rank), theme.CORPORATIONS[player.corporation]
        crowned = player.rank == 1 and self.since_verdict > _SORTING
        berth = Drawing(partial(_draw_liner, player.corporation) if crowned else None)
        inside = Column(inscription(player), berth.growing(), Drawing(height=foot), gap=0).padded(_SIDE, _MARGIN)
        self.layers.apart(f"block{seat}", inside.over(lambda on, at: on.add(Plinth(at, colour)))).draw(panel, box)
        self.layers.moving(partial(self._draw_owner, seat, in_the_game))(panel, box)

    def _draw_owner(self, seat: int, in_the_game: bool, panel: Panel, box: Box) -> None:
        """The portrait stands on the pedestal. The winner's floats in laurels and a sunburst."""
        layers, player = self.layers, self.players[seat]
        won = player.rank == 1
        size = min(box.w, _WINNERS_PORTRAIT if won else _PORTRAIT) if self.since_verdict > _SORTING else _PORTRAIT
        lift = round(4 + 4 * sin(layers.seconds * 1.6)) * won
        place = panel.place.part(Box(box.centre[0] - size / 2, box.y - size - lift, size, size))
        if won:
            at, colour = place.box.centre, theme.mix(theme.CORPORATIONS[player.corporation], theme.SPACE, 0.55)
            layers.live("rays", beneath=True).add(Rays(at), Glow(at, 560, colour))
        layers.over(layers.maker.kept(f"owner{seat}", place, _draw_portrait, player.face, in_the_game, won))


def _draw_portrait(panel: Panel, face: str, in_the_game: bool, won: bool) -> None:
    box = panel.area
    size = box.w * (0.9 if won else 1)
    panel.icon(face, (box.centre[0], box.y + size / 2), size, alpha=255 if in_the_game else 130)
    if won:
        at = (box.centre[0], box.bottom - 28)
        panel.icon("laurel", box.centre, box.w)
        panel.add(Stud(at, 27, theme.PANEL, thick=4), Gilded("trophy", at, 34))


def _draw_liner(corporation: str, panel: Panel, box: Box) -> None:
    """On the winner's pedestal, if that has the room."""
    if box.h >= _LINER[1]:
        panel.add(liner(corporation, Box.around(box.centre, *_LINER)))
