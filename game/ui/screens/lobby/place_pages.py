"""The other places, as seen from one's own: moving to one, or giving one to a rival."""

from dataclasses import dataclass
from functools import partial
from typing import Final

from game.match.rivals import RIVALS
from game.match.seats import SIDE_ROOM, Seat
from game.opponents import LEVELS
from game.text.message import _
from game.text.names import name, printed_name
from game.ui.screens.lobby.desk import Desk
from game.ui.screens.lobby.spots import SPOTS, Spot
from game.ui.screens.lobby.state import HOME
from game.ui.toolkit.geometry import Box, Place
from game.ui.toolkit.legacy_form import Form
from game.ui.toolkit.panel import CENTRE, Control
from sprites import theme
from sprites.text import DISPLAY
from sprites.theme import TARGET

PLACES: Final = "places"
PLACE: Final = "place"
_PLAN: Final = (440, 264)
_PORTRAITS: Final = 84


@dataclass
class PlacePages:
    level: str | None = None
    """That of the next rival. None where there are no rivals."""

    def draw_plan(self, form: Form, desk: Desk) -> None:
        """The table in small, lying as the real one does."""
        panel, party = form.panel, desk.party
        form.heading(_("Choose a place"), desk.go_home)
        side = desk.sitter.spot.side
        room = form.row(_PLAN[1] + 3 * theme.PAD * (side % 2))
        table = Place(Box.around(room.centre, _PLAN[0], room.h), -side % 4)
        panel.plate(table.box.inset(TARGET / 2 + 4), theme.SPACE, theme.OLD_GOLD, 18, 2)
        panel.disc(room.centre, 14, theme.SUN)
        for radius in (30, 46):
            panel.disc(room.centre, radius, theme.LINE, 1)
        for spot in SPOTS:
            cell, seat = table.part(_chair(table.inside, spot)).box, party.seat_at(spot)
            key = party.corporation(seat) if seat else ""
            own = seat is desk.sitter.seat
            press = desk.go_home if own else partial(self._look_at, desk, spot)
            form.tile(Control(f"spot/{spot.key}", cell, press), theme.CORPORATIONS.get(key))
            icon = "plus" if seat is None else f"rival-{seat.rival}" if seat.rival else "member" if own else key
            panel.icon(icon, cell.centre, 54 if seat else 30, form.colour if own else None)

    def _look_at(self, desk: Desk, spot: Spot) -> None:
        desk.sitter.subject = spot
        desk.open(PLACE, "move" if self.level is None else f"rival/{next(iter(RIVALS))}")

    def draw_place(self, form: Form, desk: Desk) -> None:
        party, spot = desk.party, desk.sitter.subject
        seat, back = party.seat_at(spot), partial(desk.open, PLACES, f"spot/{spot.key}")
        if other := party.sitter_at(spot):
            form.heading(other.seat.short_name or printed_name(party.corporation(other.seat)), back)
            form.note(_("If nobody sits there any more, you can free the place."))
            why_not = _("Somebody is using this place.") if other.ready or other.page != HOME else None
            form.button("free", form.row(), _("Free this place"), partial(_free, desk, other.seat), "close", why_not)
            return
        form.heading(seat.name if seat else _("A free place"), back)
        if self.level:
            self._draw_rivals(form, desk, seat)
        left, right = form.row().columns(2, 0)
        if seat:
            self._draw_rival(form, desk, seat, left, right)
            return
        form.button("move", left, _("Move there"), partial(_move, desk, spot), "seat")
        why_not = _("All four corporations are taken.") if party.full else None
        form.button("friend", right, _("Seat a friend"), partial(_seat_a_friend, desk, spot), "member", why_not)

    def _draw_rivals(self, form: Form, desk: Desk, seat: Seat | None) -> None:
        party = desk.party
        taken = [other.rival for other in party.seats.values() if other is not seat]
        full = None if seat or party.free_corporation else _("All four corporations are taken.")
        for key, cell in zip(RIVALS, form.row(_PORTRAITS).columns(len(RIVALS), 0), strict=True):
            why_not = _("This rival has a seat already.") if key in taken else full
            control = Control(f"rival/{key}", cell, partial(self._seat_rival, desk, key), why_not=why_not, cue="join")
            form.tile(control, theme.GOLD if seat and seat.rival == key else None)
            form.panel.icon(f"rival-{key}", cell.centre, _PORTRAITS - 12, alpha=80 if why_not else 255)
        if seat is None:
            form.note(full or _("Choose a rival to sit there."))
            return
        title, about = form.row(TARGET + 36).inset(theme.GAP, 0).cut_top(36)
        form.panel.text(_(RIVALS[seat.rival].title), title, theme.BODY, theme.GOLD, CENTRE, DISPLAY)
        form.panel.text(_(RIVALS[seat.rival].about), about, colour=theme.MUTED, align=CENTRE)

    def _draw_rival(self, form: Form, desk: Desk, seat: Seat, left: Box, right: Box) -> None:
        form.stepper("level", left, name(seat.level or ""), partial(self._change_level, desk, seat))
        form.button("swap", right, _("Change places"), partial(_move, desk, Spot.of(seat)), "swap")
        left, right = form.row().columns(2, 0)
        form.button("free", left, _("Free this place"), partial(_free, desk, seat), "close")
        form.button("done", right, _("Done"), desk.go_home, "check", lit=theme.GOLD)

    def _seat_rival(self, desk: Desk, key: str) -> None:
        party, spot = desk.party, desk.sitter.subject
        if seat := party.seat_at(spot):
            seat.give_to_rival(key)
        elif self.level and (corporation := party.free_corporation):
            party.place(Seat.of_rival(key, self.level), spot, corporation)
            desk.open(PLACE, "level")
        party.ask_again()

    def _change_level(self, desk: Desk, seat: Seat, step: int) -> None:
        levels = list(LEVELS)
        self.level = seat.level = levels[(levels.index(seat.level or "") + step) % len(levels)]
        desk.party.ask_again()


def _chair(table: Box, spot: Spot) -> Box:
    frame = Place(table, spot.side)
    edge = frame.inside.cut_bottom(TARGET + 4)[0].inset(TARGET + theme.GAP, 0)
    cell = edge.columns(SIDE_ROOM[spot.side])[::-1][spot.half]
    return frame.part(Box.around(cell.centre, min(cell.w, 2 * TARGET), cell.h)).box


def _free(desk: Desk, seat: Seat) -> None:
    desk.party.remove(seat)
    desk.party.ask_again()
    desk.go_home()


def _move(desk: Desk, spot: Spot) -> None:
    desk.party.move(desk.sitter, spot)
    desk.go_home()


def _seat_a_friend(desk: Desk, spot: Spot) -> None:
    """For somebody who shares this person's pad or keys."""
    desk.party.sit(spot, desk.sitter.device)
    desk.go_home()
