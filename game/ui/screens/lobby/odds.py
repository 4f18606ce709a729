"""Fair odds: a head start for a seat, and hints and take-backs of its own."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Final

from game.match.faces import faces
from game.match.head_start import STEPS, worth
from game.match.seats import Seat
from game.text import Words, _, join, money, printed_name
from game.ui.screens.lobby.context import LobbyContext
from game.ui.screens.lobby.setup import switch
from game.ui.screens.lobby.state import LobbyState
from game.ui.toolkit import CENTRE
from game.ui.toolkit.widgets import Column, EvenRow, Row, Text, Tile, Widget, brass_button, button, choice, picture
from sprites import theme
from sprites.text import DISPLAY

_NOTES: Final = {
    "head-start": _("A house rule: so much more money to begin with. The game then moves nobody’s rating."),
    "own-hints": _("This player gets hints, also under Time Pressure. Only their result is marked as helped."),
    "own-take-backs": _("This player takes flights back without asking. Only their result is marked as helped."),
}
_NAME_WIDTH: Final = 190


@dataclass
class _SeatOnShow:
    """An edge has room for one seat at a time."""

    seat: Seat | None


def odds_button(lobby: LobbyContext) -> Tile:
    """It is lit while any seat has odds."""
    state, pages = lobby.state, lobby.pages
    own = state.seat_at(pages.viewer.spot) if pages.at_edge else None
    press = pages.opener("suggested" if suggestion_words(state) else "seat", partial(_page, lobby, _SeatOnShow(own)))
    lit = theme.GOLD if any(seat.has_odds for seat in state.seats.values()) else None
    return button("odds", _("Fair odds"), press, "coin", lit=lit)


def _called(state: LobbyState, key: str) -> Words:
    return state.seats[key].short_name or printed_name(key)


def suggestion_words(state: LobbyState) -> Words:
    """Empty if the ratings suggest nothing, or once any head start has been chosen."""
    suggested = state.suggested_head_starts()
    if not suggested or any(seat.head_start for seat in state.seats.values()):
        return ""
    return _("The ratings suggest a head start: {who}.", who=_listed(state, suggested))


def _listed(state: LobbyState, amounts: dict[str, int]) -> Words:
    return join(", ", (_called(state, key) + f" +{money(amount)}" for key, amount in amounts.items()))


def _page(lobby: LobbyContext, shown: _SeatOnShow) -> Widget:
    state, pages = lobby.state, lobby.pages
    seats = {key: seat for key in theme.CORPORATIONS if (seat := state.seats.get(key))}
    suggested = state.suggested_head_starts()

    def follow() -> None:
        for key, seat in seats.items():
            seat.head_start = suggested.get(key, 0)
        state.change()

    nothing = None if suggested else _("The ratings suggest no head start. Guests and newcomers have no rating yet.")
    suggest = button("suggested", _("As the ratings suggest"), follow, "trophy", nothing)
    notes = {f"{kind}/{key}": words for kind, words in _NOTES.items() for key in seats}
    notes["suggested"] = nothing or _("The ratings suggest a head start: {who}.", who=_listed(state, suggested))
    for key, seat in seats.items():
        if seat.head_start:
            points = worth(seat.head_start, state.choices.is_quick)
            notes[f"head-start/{key}"] += " " + _("It is worth about {points} points of rating.", points=points)
    about = pages.focus_note(notes, _NOTES["head-start"])
    if not pages.at_edge:
        rows = (_row(lobby, key, face) for key, face in zip(seats, faces([*seats.values()]), strict=True))
        return pages.frame(_("Fair odds"), *rows, about, EvenRow(suggest, brass_button("done", _("Done"), pages.back)))
    key = next((key for key, seat in seats.items() if seat is shown.seat), next(iter(seats)))
    options = [(each, _called(state, each)) for each in seats]
    who = choice("seat", "", options, key, lambda other: setattr(shown, "seat", seats[other]))
    return pages.frame(_("Fair odds"), pages.grid([who, *_settings(lobby, key)]), suggest, about)


def _row(lobby: LobbyContext, key: str, face: str) -> Widget:
    who = Text(_called(lobby.state, key), 32, theme.CORPORATIONS[key], CENTRE, DISPLAY, lines=1)
    head_start, *own = _settings(lobby, key)
    crest = Column(picture(face, 92), who, gap=0, align=CENTRE).sized(_NAME_WIDTH)
    return Row(crest, Column(head_start, EvenRow(*own, gap=0), gap=0).growing())


def _settings(lobby: LobbyContext, key: str) -> list[Widget]:
    state, seat = lobby.state, lobby.state.seats[key]

    def change(field: str, value: object) -> None:
        setattr(seat, field, value)
        state.change()

    def own(field: str, label: Words) -> Tile:
        on = getattr(seat, field)
        tile = switch(lobby, f"{field.replace('_', '-')}/{key}", label, on, partial(change, field, not on))
        return tile if seat.human else replace(tile, why_not=_("The computer needs no help."))

    steps = [(step, _("Head start: {money}", money=money(step)) if step else _("No head start")) for step in STEPS]
    return [
        choice(f"head-start/{key}", "", steps, seat.head_start, partial(change, "head_start")),
        own("own_hints", _("Own hints")),
        own("own_take_backs", _("Own take-backs")),
    ]
