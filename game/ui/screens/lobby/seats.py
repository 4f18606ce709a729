"""The seats as they are shown: a certificate for each corporation on a couch, and a card at each place of a table."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Final

from game.match.faces import faces, rival_icon
from game.match.rivals import RIVALS
from game.match.seats import SEAT_LEVELS, Holder, Seat
from game.records.names import shortened
from game.records.person import Person
from game.rules.plutocracy import tables as t
from game.text import LANGUAGES, Words, _, device_name, join, name, printed_name
from game.ui.app.box_owners import people_in
from game.ui.components.box_badge import box_count
from game.ui.components.holders import holders
from game.ui.components.pages import MenuPage
from game.ui.components.people.picker import open_people, summary
from game.ui.components.people.portraits import open_portraits
from game.ui.components.phones import qr_code
from game.ui.components.seat_row import period_stepper
from game.ui.screens.lobby import certificate
from game.ui.screens.lobby.context import LobbyContext
from game.ui.screens.lobby.odds import suggestion_words
from game.ui.screens.lobby.options import options_page, phones_button
from game.ui.screens.lobby.places import places_page, rival_page
from game.ui.screens.lobby.setup import about_the_game
from game.ui.screens.lobby.state import LobbyPlayer, spot_key
from game.ui.toolkit import CENTRE, Box, Control, Icon, Panel, Word, frames
from game.ui.toolkit.widgets import (
    Child,
    Column,
    EvenRow,
    Extent,
    Row,
    Spans,
    Stepper,
    Text,
    Widget,
    brass_button,
    button,
    centred,
    choice,
    framed,
    heading,
    note,
    picture,
)
from sprites import theme
from sprites.text import DISPLAY
from sprites.theme import Colour

_SHARE_HEIGHT: Final = 452
_LARGE_PORTRAIT: Final = 232
_OPTIONS_WIDTH: Final = 640
_CLOCK_WIDTH: Final = 190
_CODE: Final = 200
_SMALL_CODE: Final = 168
_BETWEEN: Final = 14


class EvenColumn(Column):
    """Children of one height, so that two such columns line up."""

    def _heights(self, panel: Panel, width: float) -> list[Extent]:
        heights = super()._heights(panel, width)
        return [Extent(*map(max, zip(*heights, strict=True)))] * len(heights)


def choose_who(lobby: LobbyContext, seat: Seat) -> None:
    """A person for a person's seat, and a rival for the computer's."""

    def taken() -> list[str]:
        return [other.person for other in lobby.state.seats.values() if other is not seat]

    if seat.human:
        open_people(lobby.pages, partial(lobby.state.name, seat), seat.person, taken)
    else:
        lobby.pages.open(MenuPage(partial(rival_page, lobby, seat), f"rival/{seat.rival}"))


def choose_portrait(lobby: LobbyContext, seat: Seat) -> None:
    """The computer's is its rival's."""
    portraits = lobby.state.portraits
    if seat.human:
        open_portraits(lobby.pages, partial(portraits.choose, seat), seat.portrait, partial(portraits.taken, seat))
    else:
        choose_who(lobby, seat)


def _portrait(lobby: LobbyContext, key: str, seat: Seat, size: float) -> Widget:
    return certificate.Likeness(key, faces([seat])[0], size, partial(choose_portrait, lobby, seat), seat.human)


def _signature(lobby: LobbyContext, key: str, seat: Seat) -> Widget:
    about = summary(lobby.app.store.people.get(seat.person)) if seat.person else _("Choose a name")
    about = summary(Person()) if seat.phone and seat.name and not seat.person else about
    about = _(RIVALS[seat.rival].title) if seat.rival else about
    return certificate.signature(key, shortened(seat.name) or _("Guest"), about, partial(choose_who, lobby, seat))


def _clock(lobby: LobbyContext, key: str, seat: Seat | None) -> Child:
    if not (seat and seat.human and t.TIME_PRESSURE in lobby.state.choices.in_play):
        return None
    return period_stepper(key, seat.seconds, partial(setattr, seat, "seconds"), brief=not lobby.pages.at_edge)


def couch_seats(lobby: LobbyContext) -> Widget:
    """Every corporation's share, and beside them the options."""
    shares = [_share(lobby, key).sized(height=_SHARE_HEIGHT).growing() for key in t.CORPORATIONS]
    columns = EvenRow(EvenColumn(*shares[:2], gap=_BETWEEN), EvenColumn(*shares[2:], gap=_BETWEEN), gap=_BETWEEN)
    return Row(columns.growing(), options_page(lobby).sized(_OPTIONS_WIDTH), gap=_BETWEEN)


def _share(lobby: LobbyContext, key: str) -> Widget:
    app, state, seat = lobby.app, lobby.state, lobby.state.seats.get(key)
    options: list[tuple[Holder | None, Words]] = [
        (None, _("Empty")),
        *holders(app, SEAT_LEVELS, seat.device if seat else None),
    ]
    holder = choice(f"holder/{key}", "", options, seat.holder if seat else None, partial(state.hand_over, key))
    if seat is None:
        code = qr_code(app.phones.invitation, _CODE) if app.phones.on and key == state.free_corporation else None
        return certificate.unissued(
            key, _("Scan, or confirm on a pad") if code else _("Confirm on a pad to join"), holder, code
        )
    clock = _clock(lobby, f"seconds/{key}", seat)
    terms = Row(holder.growing(), clock.sized(_CLOCK_WIDTH) if clock else None, gap=0)
    who = _portrait(lobby, f"portrait/{key}", seat, _LARGE_PORTRAIT), _signature(lobby, f"name/{key}", seat)
    return certificate.issued(key, *who, terms, app.owners.box_of(key, people_in(state.seats)), seat)


def own_card(lobby: LobbyContext, player: LobbyPlayer) -> Widget:
    """What a person at a table sees while they have no page open."""
    state, pages, seat = lobby.state, lobby.pages, player.seat
    key, language = state.corporation(seat), seat.language or lobby.app.language
    to_places = pages.opener(f"spot/{spot_key(state.free_spot())}", partial(places_page, lobby, player))
    cells = [
        Stepper("corporation", "", printed_name(key), partial(_change_corporation, lobby, seat), colour=pages.accent),
        choice("language", "", [*LANGUAGES.items()], language, partial(state.choose_language, player)),
        button("title", _("Back"), lobby.leave, "home", state.why_not_leave)
        if lobby.occasion
        else button("game", _("Options"), pages.opener("setup", partial(options_page, lobby)), "settings"),
        button("places", _("Places") if lobby.occasion else _("Rivals, places"), to_places, "seat"),
        _clock(lobby, "seconds", seat),
        replace(button("leave", _("Get up"), partial(state.remove, seat), "close"), cue="leave"),
        _ready_button(lobby, player),
    ]
    notice = Column(note(_about(lobby, key), theme.GOLD), note(*_status(lobby, player)), gap=0).padded(theme.GAP, 2)
    identity = certificate.stub(key, _portrait(lobby, "portrait", seat, 96), _signature(lobby, "name", seat), seat)
    return framed(notice, identity, pages.grid(cells), accent=pages.accent, gap=0)


def _change_corporation(lobby: LobbyContext, seat: Seat, step: int) -> None:
    if not lobby.state.change_corporation(seat, step):
        lobby.app.refuse(_("The others have settled on their corporations."))


def _ready_button(lobby: LobbyContext, player: LobbyPlayer) -> Widget:
    """The last to be ready starts the game."""

    def flip() -> None:
        player.ready = not player.ready
        lobby.pages.close_all()

    if not lobby.state.awaited_by(player):
        why_not = None if lobby.occasion else lobby.state.why_not_start
        return brass_button("ready", _("Start the game"), lobby.start, why_not)
    if player.ready:
        return button("ready", _("You are ready"), flip, "check", lit=theme.GOOD)
    return button("ready", _("I am ready"), flip, lit=theme.GOLD)


def _about(lobby: LobbyContext, corporation: str) -> Words:
    """What is to be played, and with which phone and timer box."""
    app, chosen = lobby.app, lobby.state.choices
    game = lobby.occasion or join(" · ", [chosen.season, about_the_game(chosen)])
    own, phone = app.owners.box_of(corporation, people_in(chosen.seats)), chosen.seats[corporation].phone
    return join(
        " · ",
        [
            device_name(phone) if phone else "",
            game,
            device_name(own) if own else _("Timer box") if app.boxes.connected else "",
        ],
    )


def _status(lobby: LobbyContext, player: LobbyPlayer) -> tuple[Words, Colour]:
    """What the game is waiting for."""
    state, awaited = lobby.state, lobby.state.awaited_by(player)

    if player.lost:
        return _("{device} has dropped out.", device=device_name(player.lost)), theme.WARNING
    if state.why_not_start and not lobby.occasion:
        return state.why_not_start if state.choices.code else _("Wait for a friend, or seat a rival."), theme.TEXT
    if typing := [other for other in awaited if other.typing]:
        return _("{who} is entering a name.", who=state.name_of(typing[0])), theme.WARNING
    if len(awaited) > 1:
        return _("Waiting for {count} others", count=len(awaited)), theme.MUTED
    if awaited:
        return _("Waiting for {who}", who=state.name_of(awaited[0])), theme.MUTED
    return ("" if lobby.occasion else suggestion_words(state)) or _("Start when you like."), theme.GOOD


def vacant_card(lobby: LobbyContext, sit: Callable[[], object]) -> Widget:
    """An invitation, or a rival whose place a person may take. Only a pointer presses it."""
    app, state = lobby.app, lobby.state
    if seat := state.seat_at(lobby.pages.viewer.spot):
        key = state.corporation(seat)
        who = Text(seat.name, 32, theme.CORPORATIONS[key], face=DISPLAY, lines=1)
        title = Text(_(RIVALS[seat.rival].title), theme.SMALL, theme.MUTED, lines=1)
        words = Column(
            who,
            title,
            Spans([Icon(key), Word(name(seat.level or "")), *certificate.odds_marks(seat, theme.GOLD)]),
            gap=0,
        )
        take = replace(button("sit", "", sit, "seat"), focusable=False, cue="")
        return framed(Row(picture(rival_icon(seat.rival), 100), words.growing(), take), accent=theme.CORPORATIONS[key])
    how = _("Tap to join") if app.source.is_pointer else _("Tap, or confirm on a pad or keys")
    invites = app.phones.on and not lobby.occasion
    code = qr_code(f"{app.phones.invitation}?at={spot_key(lobby.pages.viewer.spot)}", _SMALL_CODE) if invites else None
    words = Column(
        heading(_("Sit here"), size=42), note(_("Scan, tap or confirm") if code else how), gap=0, align=CENTRE
    )

    def ground(panel: Panel, box: Box) -> None:
        panel.control(Control("sit", box, sit, focusable=False, cue=""))
        frames.deco(panel, box, theme.GOLD, 2)

    invitation = Row(code or picture("touch", 60, theme.GOLD), words.growing()).padded(26, 22).over(ground)
    if state.players:
        return invitation
    phones = phones_button(lobby, _("Phones"))
    way_out = replace(button("title", _("Back to the title"), lobby.leave, "home"), focusable=False)
    boxes = len(app.boxes.connected)
    return Column(
        centred(box_count(boxes)) if boxes else None,
        centred(way_out, phones and replace(phones, focusable=False), gap=0),
        invitation,
    )
