"""What each player reads: during the game their own panel, and after it their line of the summary."""

from typing import Final, NamedTuple

from game.match.cardboard import TurnStats
from game.text.message import Words, _
from game.ui.toolkit import frames
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.panel import CENTRE, Icon, Item, Panel, Word
from sprites import text, theme
from sprites.text import BOLD, DISPLAY, PLAIN
from sprites.theme import Colour

_TIME_WIDTH: Final = 0.37


class Who(NamedTuple):
    corporation: str
    name: Words

    @property
    def colour(self) -> Colour:
        return theme.CORPORATIONS[self.corporation]


class Reading(NamedTuple):
    """The clock that runs."""

    seconds: int
    colour: Colour
    whose: Words


def minutes(seconds: float) -> str:
    """With a colon, no time reads as another from across the table."""
    hours, rest = divmod(int(seconds), 3600)
    return f"{hours}:{rest // 60:02}:{rest % 60:02}" if hours else f"{rest // 60}:{rest % 60:02}"


def draw_time(panel: Panel, box: Box, seconds: int, colour: Colour) -> None:
    """As large as the box allows. Each digit has a cell of its own, so that the time does not jiggle."""
    signs = minutes(seconds)
    shares = [0.6 if sign == ":" else 1.0 for sign in signs]
    size = int(min(box.h, box.w / sum(shares) / (text.width("0", BOLD, 100) * 0.0104)))
    cell = text.width("0", BOLD, size) * 1.04
    x = box.centre[0] - cell * sum(shares) / 2
    for sign, share in zip(signs, shares, strict=True):
        panel.word(sign, (x + cell * share / 2, box.centre[1]), size, colour)
        x += cell * share


def draw_reading(panel: Panel, box: Box, reading: Reading, large: bool) -> None:
    label, digits = box.cut_bottom(0 if large else 40)
    draw_time(panel, digits if large else digits.inset(digits.w * 0.12, 0), reading.seconds, reading.colour)
    if not large:
        panel.row([Word(reading.whose, reading.colour)], label, theme.BODY, CENTRE)


def draw_onlookers(panel: Panel, reading: Reading) -> None:
    """For an edge where nobody plays."""
    frames.deco(panel, panel.area, theme.LINE)
    draw_reading(panel, panel.area.inset(theme.PAD), reading, False)


def _ground(panel: Panel, who: Who, lit: bool, focused: bool = False) -> Box:
    fill = theme.CHOSEN if focused else theme.mix(theme.PANEL, who.colour, 0.2 if lit else 0.04)
    edge = theme.GOLD if focused else who.colour if lit else theme.mix(theme.PANEL, who.colour, 0.55)
    frames.deco(panel, panel.area, edge, 5 if lit or focused else 2, fill)
    return panel.area.inset(26, 12)


def _heading(panel: Panel, box: Box, who: Who) -> None:
    panel.row([Icon(who.corporation), theme.GAP, Word(who.name, who.colour, DISPLAY)], box, 46)


def _figures(panel: Panel, box: Box, figures: list[tuple[str, str, Colour]]) -> None:
    for (label, value, colour), cell in zip(figures, box.columns(len(figures), 4), strict=True):
        upper, lower = cell.cut_top(cell.h - 32)
        panel.row([Word(value, colour)], upper, 42, CENTRE)
        panel.row([Word(label, theme.MUTED, PLAIN)], lower, align=CENTRE)


def _penalties(tally: TurnStats) -> list[tuple[str, str, Colour]]:
    colour = theme.DANGER if tally.overruns else theme.TEXT
    return [(_("Overruns"), str(tally.overruns), colour), (_("THE END"), str(tally.the_end), colour)]


def draw_player(
    panel: Panel, who: Who, tally: TurnStats, reading: Reading, moving: bool, focused: bool, line: list[Item]
) -> None:
    time, rest = _ground(panel, who, moving, focused).cut_right(panel.area.w * _TIME_WIDTH, theme.PAD)
    draw_reading(panel, time, reading, moving or not reading.whose)
    rest = Box.around(rest.centre, rest.w, min(rest.h, 236))
    name, rest = rest.cut_top(rest.h * 0.3)
    note, figures = rest.cut_bottom(rest.h * 0.36)
    _heading(panel, name, who)
    _figures(panel, figures, [(_("Thinking"), minutes(tally.seconds), theme.TEXT), *_penalties(tally)])
    panel.row(line, note, theme.BODY)


def draw_summary(panel: Panel, who: Who, tally: TurnStats, share: float) -> None:
    """`share` is of everybody's thinking time."""
    room = _ground(panel, who, False)
    room = Box.around(room.centre, room.w, min(room.h, 210))
    top, rest = room.cut_top(room.h * 0.36)
    bar, name = top.cut_right(top.w * 0.42, theme.PAD)
    _heading(panel, name, who)
    percent, bar = bar.cut_right(90)
    track = Box.around(bar.centre, bar.w, 22)
    panel.plate(track, theme.RAISED, None, 4)
    panel.plate(track._replace(w=max(8, track.w * share)), who.colour, None, 4)
    panel.row([Word(_("{percent}%", percent=round(100 * share)), who.colour)], percent, theme.BODY, 1)
    times = {
        _("Thinking"): tally.seconds,
        _("Average"): tally.seconds / max(1, tally.turns),
        _("Longest"): tally.longest,
    }
    figures: list[tuple[str, str, Colour]] = [(_("Turns"), str(tally.turns), theme.TEXT)]
    figures += [(label, minutes(seconds), theme.TEXT) for label, seconds in times.items()]
    _figures(panel, Box.around(rest.centre, rest.w, min(rest.h, 92)), [*figures, *_penalties(tally)])
