"""One corporation's row in the lobby: who plays it, with what, how fast and from which side."""

from collections.abc import Callable
from functools import partial
from math import pi
from typing import Final

from game.match.rivals import RIVALS
from game.match.seats import Holder, Seat
from game.records.names import shortened
from game.rules.plutocracy import tables as t
from game.ui.app import App
from game.ui.box.owners import people_in
from game.ui.i18n import _
from game.ui.kit import widgets
from game.ui.kit.geometry import Box
from game.ui.kit.sheet import CENTRE, RIGHT, Control, Icon, Sheet, Word
from game.ui.menus.lobby_choices import Choices, more_time
from game.ui.menus.rival_picker import RivalPicker
from game.ui.names import printed_name
from game.ui.people.picker import NamePicker, summary
from game.ui.play.pause import holders
from sprites import theme
from sprites.space import Glow, Ship
from sprites.text import DISPLAY

_PICTURE: Final = 210
_TALL_NAME: Final = 100


def choose_who(app: App, choices: Choices, key: str) -> None:
    """A person for a person's seat, and a rival for the computer's."""
    seat = choices.seats[key]
    others = [other for other in choices.seats.values() if other is not seat]
    if seat.human:
        app.screens.open(NamePicker(app, seat.give_to, seat.person, [other.person for other in others]))
    else:
        app.screens.open(RivalPicker(app, seat.give_to_rival, seat.rival, [other.rival for other in others]))


def draw_seat(
    sheet: Sheet, box: Box, app: App, choices: Choices, key: str, hand_over: Callable[[Holder | None], object]
) -> None:
    seat, colour = choices.seats.get(key), theme.CORPORATIONS[key]
    fill, edge = (theme.mix(theme.PANEL, colour, 0.07), colour) if seat else (theme.PANEL, theme.LINE)
    sheet.plate(box, fill, edge, 22, 2 if seat else 1)
    picture, fields = box.inset(theme.PAD, 10).cut_left(_PICTURE, theme.PAD)
    _draw_picture(sheet, picture, key, seat)
    if own := app.owners.box_of(key, people_in(choices.seats)):
        sheet.row([Icon("box", colour), Word(str(own.box_number), colour)], Box(picture.x, picture.y + 4, 80, 40), 32)
    timed = seat is not None and seat.human and t.TIME_PRESSURE in choices.variants
    if timed:
        who, holder, extras = fields.rows(3, 4)
    else:
        who, holder = Box.around(fields.centre, fields.w, _TALL_NAME + theme.GAP + widgets.ROW).cut_top(
            _TALL_NAME, theme.GAP
        )
    if seat:
        _draw_name(sheet, who, app, choices, key)
    else:
        sheet.text(_("Confirm on a pad to join"), who, theme.BODY, theme.MUTED, CENTRE)
    options: list[tuple[Holder | None, str]] = [(None, _("Empty")), *holders(app, computers=True)]
    widgets.choice(sheet, f"holder/{key}", holder, "", options, seat.holder if seat else None, hand_over)
    if seat and timed:
        seconds = _("{count} seconds", count=seat.seconds)
        widgets.stepper(sheet, f"seconds/{key}", extras, "", seconds, partial(more_time, seat))


def _draw_picture(sheet: Sheet, box: Box, key: str, seat: Seat | None) -> None:
    colour = theme.CORPORATIONS[key]
    label, art = box.cut_bottom(42)
    if seat is None:
        sheet.icon(key, art.centre, 100, alpha=70)
    elif seat.rival:
        sheet.icon(f"rival-{seat.rival}", art.centre, art.h)
    else:
        sheet.add(Glow(art.centre, 180, theme.mix(theme.PANEL, colour, 0.5)))
        sheet.add(Ship(key, art.centre, 130, -pi / 5, burn=0.6))
    words = Word(printed_name(key), colour if seat else theme.MUTED, DISPLAY)
    sheet.row([*[Icon(key)] * bool(seat), words], label, 32, CENTRE)


def _draw_name(sheet: Sheet, box: Box, app: App, choices: Choices, key: str) -> None:
    seat = choices.seats[key]
    focused = sheet.control(Control(f"name/{key}", box, partial(choose_who, app, choices, key)))
    widgets.tile(sheet, box, focused)
    note = summary(app.store.people.get(seat.person)) if seat.person else _("Choose a name")
    right, left = box.inset(theme.PAD, 2).cut_right(290, theme.GAP)
    sheet.row([Word(shortened(seat.name) or _("Guest"), theme.GOLD if focused else theme.TEXT, DISPLAY)], left, 44)
    sheet.text(_(RIVALS[seat.rival].title) if seat.rival else note, right, colour=theme.MUTED, align=RIGHT)
