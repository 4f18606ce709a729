"""The pages for choosing a rival, and at a table for the other places: moving to one, or giving one away."""

from collections.abc import Callable
from functools import partial
from typing import Final

from game.match.faces import faces, rival_icon
from game.match.rivals import RIVALS
from game.match.seats import SEAT_LEVELS, Seat, SeatSpot
from game.text import _, name
from game.ui.screens.lobby.context import LobbyContext
from game.ui.screens.lobby.state import SPOTS, LobbyPlayer, spot_key
from game.ui.toolkit import CENTRE, Box, Panel, Place, edges
from game.ui.toolkit.widgets import SEAM, Column, Drawing, Text, Tile, Widget, button, choice, grid, note, picture
from sprites import theme
from sprites.text import DISPLAY
from sprites.theme import TARGET, Colour

_PLAN: Final = (440, 312)
_FULL: Final = _("All four corporations are taken.")


def rival_page(lobby: LobbyContext, seat: Seat) -> Widget:
    """On a couch. At a table the rivals are offered on the page of a place."""

    def choose(rival: str) -> None:
        seat.give_to_rival(rival)
        lobby.pages.back()

    return lobby.pages.frame(_("Choose a rival"), _rivals(lobby, seat, choose))


def _rivals(lobby: LobbyContext, seat: Seat | None, choose: Callable[[str], object]) -> Widget:
    """Each rival's portrait, and a note on the one that has the focus."""
    state, at_edge = lobby.state, lobby.pages.at_edge
    taken = [other.rival for other in state.seats.values() if other is not seat]
    full = None if seat or state.free_corporation else _FULL
    size = (72, 112)[lobby.pages.viewer.side % 2] if at_edge else 220

    def tile(key: str) -> Widget:
        why_not = _("This rival has a seat already.") if key in taken else full
        portrait = picture(rival_icon(key), size, alpha=90 if why_not else 255)

        def face(colour: Colour) -> Widget:
            who, title = Text(RIVALS[key].name, 34, colour, CENTRE, DISPLAY, lines=1), note(_(RIVALS[key].title))
            return Column(portrait).padded(0, 2) if at_edge else Column(portrait, who, title, gap=4).padded(0, 10)

        lit = theme.GOLD if seat and seat.rival == key else None
        return Tile(f"rival/{key}", face, partial(choose, key), why_not=why_not, lit=lit, cue="join", margin=2 * SEAM)

    notes = {f"rival/{key}": (_(each.title) + "\n" if at_edge else "") + _(each.about) for key, each in RIVALS.items()}
    usual = notes[f"rival/{seat.rival}"] if seat else full or _("Choose a rival to sit there.")
    about = lobby.pages.focus_note(notes if seat or not full else {"": full}, usual)
    return Column(grid([*map(tile, RIVALS)], len(RIVALS) if at_edge else 3, 0 if at_edge else 4), about, gap=0)


def places_page(lobby: LobbyContext, player: LobbyPlayer) -> Widget:
    """The table in small, lying as the real one does."""

    def draw(panel: Panel, box: Box) -> None:
        table = Place(Box.around(box.centre, _PLAN[0], box.h), -player.seat.side % 4)
        panel.plate(table.box.inset(TARGET / 2 + 4), theme.SPACE, theme.OLD_GOLD, 18, 2)
        panel.disc(box.centre, 14, theme.SUN)
        for radius in (30, 46):
            panel.disc(box.centre, radius, theme.LINE, 1)
        for spot, lane in zip(SPOTS, edges.lanes(table.inside, SPOTS, [TARGET + 2] * len(SPOTS)), strict=True):
            _chair(lobby, player, spot).draw(panel, table.part(edges.at_foot(lane, 2 * TARGET, TARGET + 2).box).box)

    return lobby.pages.frame(_("Choose a place"), Drawing(draw, *_PLAN))


def _chair(lobby: LobbyContext, player: LobbyPlayer, spot: SeatSpot) -> Widget:
    seat = lobby.state.seat_at(spot)
    key, own = lobby.state.corporation(seat) if seat else "", seat is player.seat
    icon = faces([seat])[0] if seat else "plus"
    face = Column(picture(icon, 56 if seat else 30), align=CENTRE)
    focus = "move" if lobby.occasion else "level" if seat else f"rival/{next(iter(RIVALS))}"
    press = lobby.pages.close_all if own else lobby.pages.opener(focus, partial(_place_page, lobby, player, spot))
    return Tile(f"spot/{spot_key(spot)}", lambda _colour: face, press, lit=theme.CORPORATIONS.get(key), margin=SEAM)


def _place_page(lobby: LobbyContext, player: LobbyPlayer, spot: SeatSpot) -> Widget:
    """It follows whoever comes to that place, or leaves it, while it is open."""
    state, pages, seat = lobby.state, lobby.pages, lobby.state.seat_at(spot)

    def free() -> None:
        state.free(spot)
        pages.close_all()

    def seat_a_friend() -> None:
        state.sit(spot, player.seat.device or lobby.app.source)
        pages.close_all()

    def seat_rival(rival: str) -> None:
        state.seat_rival(spot, rival)
        pages.viewer.focus = pages.viewer.focus if seat else "level"

    if other := state.player_at(spot):
        title = state.name_of(other)
        about = Text(_("If nobody sits there any more, you can free the place."), theme.SMALL, theme.MUTED, CENTRE)
        why_not = _("Somebody is using this place.") if other.ready or other.busy else None
        return pages.frame(title, about.padded(theme.PAD), button("free", _("Free this place"), free, "close", why_not))
    move, rivals = partial(state.move, player.seat, spot), None if lobby.occasion else _rivals(lobby, seat, seat_rival)
    if seat is None:
        friend = button("friend", _("Seat a friend"), seat_a_friend, "member", _FULL if state.full else None)
        there = button("move", _("Move there"), move, "seat")
        return pages.frame(_("A free place"), rivals, pages.grid([there, friend]))
    cells = [
        choice(
            "level", "", [(each, name(each)) for each in SEAT_LEVELS], seat.level or "", partial(state.set_level, seat)
        ),
        button("swap", _("Change places"), move, "swap"),
        button("free", _("Free this place"), free, "close"),
        button("done", _("Done"), pages.close_all, "check", lit=theme.GOLD),
    ]
    return pages.frame(seat.name, rivals, pages.grid(cells))
