"""What lies at a place where no person sits, and the lines above each person's panel."""

from collections.abc import Callable
from typing import Final

from game.match.rivals import RIVALS
from game.match.seats import Seat
from game.ui.i18n import _
from game.ui.kit import widgets
from game.ui.kit.sheet import CENTRE, Control, Icon, Sheet, Word
from game.ui.names import name
from sprites import theme
from sprites.text import DISPLAY, PLAIN
from sprites.theme import Colour

INVITATION: Final = (460, 128)
RIVAL: Final = (500, 128)
NOTICE: Final = 100


def draw_invitation(sheet: Sheet, how: str, sit: Callable[[], object]) -> None:
    sheet.control(Control("sit", sheet.area, sit, focusable=False, cue=""))
    widgets.deco(sheet, sheet.area, theme.GOLD, 2)
    picture, words = sheet.area.inset(theme.PAD + 4, 10).cut_left(72, theme.GAP)
    sheet.icon("touch", picture.centre, 60, theme.GOLD)
    title, hint = words.cut_top(48)
    sheet.text(_("Sit here"), title, 42, theme.GOLD, CENTRE, DISPLAY)
    sheet.text(how, hint, colour=theme.MUTED, align=CENTRE)


def draw_rival(sheet: Sheet, seat: Seat, corporation: str, sit: Callable[[], object]) -> None:
    """Somebody who comes to this place may have it."""
    colour = theme.CORPORATIONS[corporation]
    widgets.deco(sheet, sheet.area, colour, 2, theme.mix(theme.PANEL, colour, 0.07))
    picture, rest = sheet.area.inset(12).cut_left(RIVAL[1] - 24, theme.GAP)
    corner, words = rest.cut_right(theme.TARGET, theme.GAP)
    sheet.icon(f"rival-{seat.rival}", picture.centre, picture.h)
    who, title, level = words.rows(3, 0)
    sheet.row([Word(seat.name, colour, DISPLAY)], who, 32)
    sheet.row([Word(_(RIVALS[seat.rival].title), theme.MUTED, PLAIN)], title)
    sheet.row([Icon(corporation), Word(name(seat.level or ""))], level)
    sheet.control(Control("sit", corner, sit, focusable=False, cue=""))
    widgets.tile(sheet, corner, False)
    sheet.icon("seat", corner.centre, 36, theme.GOLD)


def draw_notice(sheet: Sheet, about: str, status: str, colour: Colour) -> None:
    """What is to be played, and what it is waiting for."""
    sheet.plate(sheet.area, theme.SPACE, theme.LINE)
    lower, upper = sheet.area.inset(12, 2).cut_bottom(34)
    sheet.text(about, upper, colour=theme.GOLD, align=CENTRE)
    sheet.row([Word(status, colour, PLAIN)], lower, align=CENTRE)
