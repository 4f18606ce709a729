"""A body's tag for people on several sides of a table.

Its core has no way up: it is all emblems, arrows and pips. Words and figures run round it, in a band for each side.
"""

from collections.abc import Callable, Mapping, Sequence
from math import ceil
from typing import Final, NamedTuple

from game.text import Translator
from game.ui.toolkit import Box, Icon, Item, Panel, Place, Point, Word, row_widths
from sprites import theme
from sprites.marks import Dots

_BAND: Final = 27
_RIM: Final = 2
_BAND_MARGIN: Final = 3
_CUT: Final = 14
_CORNER_PIPS: Final = ((-1, -1), (1, 1), (-1, 1), (1, -1))
_PIPS: Final = {
    1: ((0, 0),),
    2: _CORNER_PIPS[:2],
    3: (*_CORNER_PIPS[:2], (0, 0)),
    4: _CORNER_PIPS,
    5: (*_CORNER_PIPS, (0, 0)),
    6: (*_CORNER_PIPS, (-1, 0), (1, 0)),
    7: ((-0.55, -0.97), (0.55, -0.97), (-1.1, 0), (0, 0), (1.1, 0), (-0.55, 0.97), (0.55, 0.97)),
}
_READS_TURNED: Final = frozenset("0689")


class Band(NamedTuple):
    left: Sequence[Item]
    right: Sequence[Item] = ()

    def length(self, say: Translator) -> float:
        return sum(row_widths([*self.left, *self.right], say, theme.SMALL)) + 2 * _BAND_MARGIN


class Core(NamedTuple):
    size: Point
    draw: Callable[..., None]
    """Takes a panel, a box and the facts."""
    facts: tuple[object, ...] = ()


class Medal(NamedTuple):
    bands: Mapping[int, Band]
    """By the quarter turns from the side that the medal is placed for."""
    core: Core | None = None

    def _depth(self, turns: int) -> float:
        return _BAND * (turns % 4 in self.bands)

    def size(self, say: Translator) -> Point:
        """Each band has the corner at its right hand, like the sails of a windmill."""
        size = []
        for axis, core in enumerate(self.core.size if self.core else (0, 0)):
            along = (turns for turns in self.bands if turns % 2 == axis)
            lengths = (self.bands[turns].length(say) + self._depth(turns + 1) for turns in along)
            longest = max([core + self._depth(axis + 1) + self._depth(axis + 3), *lengths])
            size.append(ceil(longest / 4) * 4 + 2 * _RIM)
        return size[0], size[1]


def unmistakable(number: int) -> str:
    """A figure that would be another upside down gets a full stop, as on a die."""
    digits = str(number)
    return f"{digits}." if _READS_TURNED.issuperset(digits) and number % 10 and number != 8 else digits


def draw_pips(panel: Panel, box: Box, count: int, ground: theme.Colour) -> None:
    """The face of a die, from one to seven."""
    (x, y), step = box.centre, box.w * 0.27
    panel.plate(box, ground, None, box.w * 0.14)
    panel.add(Dots([(x + dx * step, y + dy * step) for dx, dy in _PIPS[count]], box.w * 0.105, theme.SPACE))


def draw_medal(panel: Panel, medal: Medal, colour: theme.Colour, chosen: bool) -> None:
    edge = theme.GOLD if chosen else theme.mix(theme.PANEL, colour, 0.7)
    panel.plate(panel.area, theme.mix(theme.PANEL, colour, 0.13), edge, _CUT, 3 if chosen else 1)
    whole = core = panel.area.inset(_RIM)
    for turns, band in medal.bands.items():
        frame = Place(whole, turns)
        row = frame.inside.cut_bottom(_BAND)[0].cut_left(_BAND * ((turns + 1) % 4 in medal.bands))[1]
        _draw_band(panel, frame, row.inset(_BAND_MARGIN, 0), band)
        core = (core.cut_bottom, core.cut_left, core.cut_top, core.cut_right)[turns](_BAND)[1]
    if medal.core:
        panel.plate(core, theme.SPACE, theme.mix(theme.PANEL, colour, 0.3), _CUT - 2 * _RIM)
        medal.core.draw(panel, Box.around(core.centre, *medal.core.size), *medal.core.facts)


def _draw_band(panel: Panel, frame: Place, row: Box, band: Band) -> None:
    spare = row.w + 2 * _BAND_MARGIN - band.length(panel.say)
    # A band with one thing on it has that in the middle of the medal's side.
    before = min(spare, max(0.0, (spare - row.x + _BAND_MARGIN) / 2))
    items = [*band.left, int(spare), *band.right] if band.right else [int(before), *band.left]
    x = row.x
    for item, width in zip(items, row_widths(items, panel.say, theme.SMALL), strict=True):
        at = frame.to_stage((x + width / 2, row.centre[1]))
        if isinstance(item, Icon):
            panel.icon(item.name, at, (theme.SMALL + 4) * item.share, item.colour, item.alpha, frame.turns)
        elif isinstance(item, Word):
            panel.word(item.text, at, theme.SMALL, item.colour, item.face, frame.turns)
        x += width
