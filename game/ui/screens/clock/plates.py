"""What the clock shows: each player's panel and the dial, and after the game the summary and its ring."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from game.match.cardboard import Cardboard, TurnStats
from game.text import Words, _, name, ngettext
from game.ui.hud.countdown import Dial
from game.ui.toolkit import CENTRE, RIGHT, Box, Icon, Item, Panel, Word, frames
from game.ui.toolkit.widgets import Column, Drawing, EvenRow, Row, Spans, Text, Widget, fill, framed, heading
from sprites import text, theme
from sprites.marks import Arc
from sprites.text import BOLD, DISPLAY, PLAIN
from sprites.theme import GAP, Colour

_TIME_WIDTH: Final = 360


class ShownTime(NamedTuple):
    """A time to show, and whose it is if that needs saying."""

    seconds: int
    colour: Colour
    whose: Words = ""


def minutes(seconds: float) -> str:
    """With a colon, no time reads as another from across the table."""
    hours, rest = divmod(int(seconds), 3600)
    return f"{hours}:{rest // 60:02}:{rest % 60:02}" if hours else f"{rest // 60}:{rest % 60:02}"


def _digits(reading: ShownTime) -> Widget:
    """As large as there is room. Each digit has a cell of its own, so that the time does not jiggle."""
    signs = minutes(reading.seconds)
    shares = [0.6 if sign == ":" else 1.0 for sign in signs]

    def draw(panel: Panel, box: Box) -> None:
        size = int(min(box.h, box.w / sum(shares) / (text.width("0", BOLD, 100) * 0.0104)))
        cell = text.width("0", BOLD, size) * 1.04
        x = box.centre[0] - cell * sum(shares) / 2
        for sign, share in zip(signs, shares, strict=True):
            panel.word(sign, (x + cell * share / 2, box.centre[1]), size, reading.colour)
            x += cell * share

    return Drawing(draw).growing()


def _time(reading: ShownTime) -> Widget:
    whose = Spans([Word(reading.whose, reading.colour)], theme.BODY, CENTRE)
    return Column(_digits(reading).padded(40, 0), whose, gap=0) if reading.whose else _digits(reading)


def empty_edge(reading: ShownTime) -> Widget:
    return framed(_time(reading).growing(), accent=theme.LINE)


def _plate(corporation: str, inside: Widget, lit: bool = False, focused: bool = False) -> Widget:
    colour = theme.CORPORATIONS[corporation]
    ground = theme.CHOSEN if focused else theme.mix(theme.PANEL, colour, 0.2 if lit else 0.04)
    edge = theme.GOLD if focused else colour if lit else theme.mix(theme.PANEL, colour, 0.55)
    thick = 5 if lit or focused else 2
    return inside.padded(26, 12).over(lambda panel, box: frames.deco(panel, box, edge, thick, ground))


def _name(corporation: str) -> Widget:
    return Spans([Icon(corporation), GAP, Word(name(corporation), theme.CORPORATIONS[corporation], DISPLAY)], 46)


def _figures(tally: TurnStats, *first: tuple[Words, str]) -> Widget:
    """The overruns and THE END come last."""

    def figure(label: Words, value: str, colour: Colour = theme.TEXT) -> Widget:
        caption = Spans([Word(label, theme.MUTED, PLAIN)], align=CENTRE)
        return Column(Spans([Word(value, colour)], 42, CENTRE), caption, gap=0)

    colour = theme.DANGER if tally.overruns else theme.TEXT
    penalties = figure(_("Overruns"), str(tally.overruns), colour), figure(_("THE END"), str(tally.the_end), colour)
    return EvenRow(*(figure(*each) for each in first), *penalties)


def player_plate(
    corporation: str, tally: TurnStats, reading: ShownTime, line: Sequence[Item], moving: bool, focused: bool
) -> Widget:
    figures = _figures(tally, (_("Thinking"), minutes(tally.seconds)))
    facts = Column(_name(corporation), figures, Spans(line, theme.BODY), gap=4, align=CENTRE)
    return _plate(corporation, Row(facts.growing(), _time(reading).sized(_TIME_WIDTH).growing(0)), moving, focused)


def summary_plate(corporation: str, tally: TurnStats, share: float) -> Widget:
    """`share` is of everybody's thinking time."""
    colour = theme.CORPORATIONS[corporation]

    def draw_bar(panel: Panel, box: Box) -> None:
        track = Box.around(box.centre, box.w, 22)
        panel.plate(track, theme.RAISED, None, 4)
        panel.plate(track._replace(w=max(8, track.w * share)), colour, None, 4)

    percent = Text(_("{percent}%", percent=round(100 * share)), theme.BODY, colour, RIGHT, BOLD, 1).sized(100)
    head = Row(_name(corporation).growing(), Drawing(draw_bar, 280), percent)
    average = tally.seconds / max(1, tally.turns)
    times = (_("Thinking"), tally.seconds), (_("Average"), average), (_("Longest"), tally.longest)
    figures = _figures(tally, (_("Turns"), str(tally.turns)), *((label, minutes(each)) for label, each in times))
    return _plate(corporation, Column(head, figures, align=CENTRE))


def draw_dial(panel: Panel, table: Cardboard, reading: ShownTime, verb: Word, rim: Colour) -> None:
    """On a screen that lies flat it has no way up, so it has no words."""
    at, radius, flat = panel.area.centre, panel.area.w / 2 - 10, table.sheet.flat
    thick = radius * (0.2 if flat else 0.1)
    panel.disc(at, radius + 8, rim)
    panel.disc(at, radius + 5, theme.mix(theme.PANEL, reading.colour, 0.05 + 0.06 * table.clock.urgency))
    panel.add(Arc(at, radius, thick, theme.RAISED), Arc(at, radius, thick, reading.colour, Dial.of(table.clock).share))
    icon = "pause" if table.paused else table.turn.corporation or "play"
    panel.icon(icon, at if flat else (at[0], at[1] - radius * 0.62), radius * (0.9 if flat else 0.26))
    if not flat:
        fill(panel, _digits(reading), Box.around(at, radius * 1.45, radius * 0.8))
        panel.row([verb], Box.around((at[0], at[1] + radius * 0.55), radius * 1.15, 70), theme.HEADING, CENTRE)


def draw_total(panel: Panel, table: Cardboard) -> None:
    """Everybody's share of the time, as a ring."""
    at, radius, left = panel.area.centre, panel.area.w / 2 - 10, 1.0
    panel.disc(at, radius - 2, theme.PANEL)
    for player in reversed(table.sheet.players):
        panel.add(Arc(at, radius, radius * 0.16, theme.CORPORATIONS[player.corporation], max(0.0, left)))
        left -= table.share(player)
    if table.sheet.flat:
        panel.icon("end", at, radius * 0.8)
        return
    turns = heading(ngettext("{count} turn", "{count} turns", len(table.sheet.turns)), theme.TEXT)
    total = _digits(ShownTime(int(table.seconds), theme.TEXT))
    fill(panel, Column(heading(_("Game over"), size=theme.TITLE), total, turns), Box.around(at, radius * 1.2, radius))
