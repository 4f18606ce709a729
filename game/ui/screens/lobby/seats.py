"""One corporation's row in the lobby: who plays it, with what, how fast and from which side."""

from collections.abc import Callable
from functools import partial
from math import pi
from typing import Final

from game.match.rivals import RIVALS
from game.match.seats import Holder, Seat
from game.records.names import shortened
from game.rules.plutocracy import tables as t
from game.text.message import _
from game.text.names import printed_name
from game.ui.app.app import App
from game.ui.app.box_owners import people_in
from game.ui.components.holders import holders
from game.ui.components.people.picker import NamePicker, summary
from game.ui.screens.lobby.choices import Choices, more_time
from game.ui.screens.lobby.rival_picker import RivalPicker
from game.ui.toolkit import frames, legacy_widgets
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.panel import CENTRE, RIGHT, Control, Icon, Panel, Word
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
    panel: Panel, box: Box, app: App, choices: Choices, key: str, hand_over: Callable[[Holder | None], object]
) -> None:
    seat, colour = choices.seats.get(key), theme.CORPORATIONS[key]
    fill, edge = (theme.mix(theme.PANEL, colour, 0.07), colour) if seat else (theme.PANEL, theme.LINE)
    panel.plate(box, fill, edge, 22, 2 if seat else 1)
    picture, fields = box.inset(theme.PAD, 10).cut_left(_PICTURE, theme.PAD)
    _draw_picture(panel, picture, key, seat)
    if own := app.owners.box_of(key, people_in(choices.seats)):
        panel.row([Icon("box", colour), Word(str(own.box_number), colour)], Box(picture.x, picture.y + 4, 80, 40), 32)
    timed = seat is not None and seat.human and t.TIME_PRESSURE in choices.variants
    if timed:
        who, holder, extras = fields.rows(3, 4)
    else:
        who, holder = Box.around(fields.centre, fields.w, _TALL_NAME + theme.GAP + legacy_widgets.ROW).cut_top(
            _TALL_NAME, theme.GAP
        )
    if seat:
        _draw_name(panel, who, app, choices, key)
    else:
        panel.text(_("Confirm on a pad to join"), who, theme.BODY, theme.MUTED, CENTRE)
    options: list[tuple[Holder | None, str]] = [(None, _("Empty")), *holders(app, computers=True)]
    legacy_widgets.choice(panel, f"holder/{key}", holder, "", options, seat.holder if seat else None, hand_over)
    if seat and timed:
        seconds = _("{count} seconds", count=seat.seconds)
        legacy_widgets.stepper(panel, f"seconds/{key}", extras, "", seconds, partial(more_time, seat))


def _draw_picture(panel: Panel, box: Box, key: str, seat: Seat | None) -> None:
    colour = theme.CORPORATIONS[key]
    label, art = box.cut_bottom(42)
    if seat is None:
        panel.icon(key, art.centre, 100, alpha=70)
    elif seat.rival:
        panel.icon(f"rival-{seat.rival}", art.centre, art.h)
    else:
        panel.add(Glow(art.centre, 180, theme.mix(theme.PANEL, colour, 0.5)))
        panel.add(Ship(key, art.centre, 130, -pi / 5, burn=0.6))
    words = Word(printed_name(key), colour if seat else theme.MUTED, DISPLAY)
    panel.row([*[Icon(key)] * bool(seat), words], label, 32, CENTRE)


def _draw_name(panel: Panel, box: Box, app: App, choices: Choices, key: str) -> None:
    seat = choices.seats[key]
    focused = panel.control(Control(f"name/{key}", box, partial(choose_who, app, choices, key)))
    frames.tile(panel, box, focused)
    note = summary(app.store.people.get(seat.person)) if seat.person else _("Choose a name")
    right, left = box.inset(theme.PAD, 2).cut_right(290, theme.GAP)
    panel.row([Word(shortened(seat.name) or _("Guest"), theme.GOLD if focused else theme.TEXT, DISPLAY)], left, 44)
    panel.text(_(RIVALS[seat.rival].title) if seat.rival else note, right, colour=theme.MUTED, align=RIGHT)
