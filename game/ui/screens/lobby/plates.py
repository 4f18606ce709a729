"""What lies at a place where no person sits, and the lines above each person's panel."""

from collections.abc import Callable
from typing import Final

from game.match.rivals import RIVALS
from game.match.seats import Seat
from game.text.message import Words, _
from game.text.names import name
from game.ui.toolkit import frames
from game.ui.toolkit.panel import CENTRE, Control, Icon, Panel, Word
from sprites import theme
from sprites.text import DISPLAY, PLAIN
from sprites.theme import Colour

INVITATION: Final = (460, 128)
RIVAL: Final = (500, 128)
NOTICE: Final = 100


def draw_invitation(panel: Panel, how: Words, sit: Callable[[], object]) -> None:
    panel.control(Control("sit", panel.area, sit, focusable=False, cue=""))
    frames.deco(panel, panel.area, theme.GOLD, 2)
    picture, words = panel.area.inset(theme.PAD + 4, 10).cut_left(72, theme.GAP)
    panel.icon("touch", picture.centre, 60, theme.GOLD)
    title, hint = words.cut_top(48)
    panel.text(_("Sit here"), title, 42, theme.GOLD, CENTRE, DISPLAY)
    panel.text(how, hint, colour=theme.MUTED, align=CENTRE)


def draw_rival(panel: Panel, seat: Seat, corporation: str, sit: Callable[[], object]) -> None:
    """Somebody who comes to this place may have it."""
    colour = theme.CORPORATIONS[corporation]
    frames.deco(panel, panel.area, colour, 2, theme.mix(theme.PANEL, colour, 0.07))
    picture, rest = panel.area.inset(12).cut_left(RIVAL[1] - 24, theme.GAP)
    corner, words = rest.cut_right(theme.TARGET, theme.GAP)
    panel.icon(f"rival-{seat.rival}", picture.centre, picture.h)
    who, title, level = words.rows(3, 0)
    panel.row([Word(seat.name, colour, DISPLAY)], who, 32)
    panel.row([Word(_(RIVALS[seat.rival].title), theme.MUTED, PLAIN)], title)
    panel.row([Icon(corporation), Word(name(seat.level or ""))], level)
    panel.control(Control("sit", corner, sit, focusable=False, cue=""))
    frames.tile(panel, corner, False)
    panel.icon("seat", corner.centre, 36, theme.GOLD)


def draw_notice(panel: Panel, about: str, status: str, colour: Colour) -> None:
    """What is to be played, and what it is waiting for."""
    panel.plate(panel.area, theme.SPACE, theme.LINE)
    lower, upper = panel.area.inset(12, 2).cut_bottom(34)
    panel.text(about, upper, colour=theme.GOLD, align=CENTRE)
    panel.row([Word(status, colour, PLAIN)], lower, align=CENTRE)
