"""A seat as a corporation's share certificate: engraved paper with a portrait, a signature and the liner."""

from dataclasses import dataclass
from typing import Final

from controllers.intents import Device
from game.match.seats import Seat
from game.text import Words, _, money, printed_name
from game.ui.components.liner import liner
from game.ui.components.people.portraits import badge
from game.ui.toolkit import CENTRE, Box, Control, Icon, Item, Panel, Word, frames
from game.ui.toolkit.widgets import SEAM, Adaptive, Column, Drawing, Extent, Press, Row, Spans, Text, Widget
from sprites import theme
from sprites.engraving import Border, Rosette
from sprites.text import BOLD, DISPLAY
from sprites.theme import GAP, Colour

_BORDER: Final = 16
_MARGIN: Final = 26
_FADED_INK: Final = (84, 70, 52)
_LEAST_LINER: Final = 80
_LABEL: Final = (250, 232, 188)
_INKS: Final[dict[str, Colour]] = {
    "imperial": (70, 40, 140),
    "galactica": (30, 44, 84),
    "cosmos": (140, 22, 78),
    "horizon": (10, 80, 120),
}


def issued(
    corporation: str, portrait: Widget, name: Widget, terms: Widget, timer_box: Device | None, seat: Seat
) -> Widget:
    ink = _INKS[corporation]

    def ground(panel: Panel, box: Box) -> None:
        panel.plate(box, theme.IVORY, theme.BRASS, 6, 1)
        panel.add(Border(box.inset(4), _BORDER, ink, theme.IVORY))

    own_box: list[Item] = [Icon("box", ink), Word(str(timer_box.box_number), ink)] if timer_box else []
    kind = Spans([*own_box, *odds_marks(seat, ink)] or [Word(_("Founder’s share"), _FADED_INK)], theme.SMALL, CENTRE)
    crest = Column(_title(corporation, ink), kind, _liner(corporation, ink).growing(), gap=0)
    top = Row(portrait, crest.growing(), gap=GAP)
    return Column(top.growing(), name, terms, gap=2).padded(_MARGIN).over(ground)


def odds_marks(seat: Seat, ink: Colour) -> list[Item]:
    head_start: list[Item] = [Word(f"+{money(seat.head_start)}", ink)] if seat.head_start else []
    return [*head_start, *[Icon("hint", ink)] * seat.own_hints, *[Icon("undo", ink)] * seat.own_take_backs]


def unissued(corporation: str, invitation: Words, terms: Widget, code: Widget | None = None) -> Widget:
    """The plate from which a share has yet to be printed. A `code` for phones takes the liner's place."""
    colour = theme.CORPORATIONS[corporation]
    faint = theme.mix(theme.PANEL, colour, 0.3)

    def ground(panel: Panel, box: Box) -> None:
        panel.plate(box, theme.PANEL, theme.LINE, 6, 1)
        panel.add(Border(box.inset(4), _BORDER, theme.SPACE, faint))

    words = Text(invitation, theme.BODY, theme.MUTED, CENTRE)
    inside = Column(_title(corporation, colour), (code or _liner(corporation, None)).growing(), words, terms)
    return inside.padded(_MARGIN).over(ground)


def stub(corporation: str, portrait: Widget, name: Widget, seat: Seat) -> Widget:
    """A strip of one, for an edge of a table."""
    ink = _INKS[corporation]

    def ground(panel: Panel, box: Box) -> None:
        panel.plate(box.inset(2, 0), theme.IVORY, theme.BRASS, 6, 1)

    def make(_panel: Panel, width: float) -> Widget:
        signed = Column(Drawing(width=width / 2), name, gap=0, align=CENTRE)
        aside = Spans(odds_marks(seat, ink), theme.SMALL, CENTRE) if seat.has_odds else _liner(corporation, ink)
        return Row(portrait, signed, aside.growing(), gap=4)

    return Adaptive(make, Row(portrait, name).width).padded(GAP, 5).over(ground)


def _title(corporation: str, colour: Colour) -> Widget:
    return Spans([Icon(corporation, colour), Word(printed_name(corporation), colour, DISPLAY)], 44, CENTRE)


def _liner(corporation: str, ink: Colour | None) -> Widget:
    """On a rosette; without ink, only a ghost of it. A long name may leave no room for it."""

    def draw(panel: Panel, box: Box) -> None:
        if box.w < _LEAST_LINER:
            return
        if ink:
            height = min(box.h, box.w / 1.5)
            panel.add(Rosette(Box.around(box.centre, min(box.w, 2.6 * height), height), ink))
        panel.add(liner(corporation, box.inset(0.11 * box.w, 0.13 * box.h), 1 if ink else 0.4))

    return Drawing(draw, height=80)


@dataclass
class Likeness(Widget):
    """A portrait that can be pressed. A stud says that there are others. It gives way to large text."""

    key: str
    face: str
    size: float
    press: Press
    focusable: bool

    def width(self, panel: Panel) -> Extent:
        return Extent(self.size, self.size)

    def height(self, panel: Panel, width: float) -> Extent:
        return Extent(0.8 * self.size, self.size)

    def draw(self, panel: Panel, box: Box) -> None:
        size = min(box.w, box.h)
        box = Box.around(box.centre, size, size)
        if focused := panel.control(Control(self.key, box, self.press, focusable=self.focusable)):
            frames.tile(panel, box, True)
        panel.icon(self.face, box.centre, size * (0.84 if focused else 1))
        badge(panel, box, "swap")


def signature(key: str, name: Words, about: Words, press: Press) -> Widget:
    """A name with small print beneath. With the focus it is a key like any other."""

    def ground(panel: Panel, box: Box) -> None:
        if panel.control(Control(key, box, press)):
            frames.tile(panel, box.inset(SEAM), True)
        else:
            panel.plate(box.inset(SEAM), _LABEL, theme.BRASS, 10, 0.5)

    def make(panel: Panel, _width: float) -> Widget:
        colour, faded = (theme.GOLD, theme.TEXT) if panel.viewer.focus == key else (theme.INK, _FADED_INK)
        lines = Text(name, 42, colour, CENTRE, DISPLAY, lines=1), Text(about, theme.SMALL, faded, CENTRE, BOLD, lines=1)
        return Column(*lines, Drawing(height=5), gap=0, align=CENTRE).padded(theme.PAD, 4).over(ground)

    return Adaptive(make, lambda panel: make(panel, 0).width(panel))
