"""The seats as they are shown: a row for each corporation on a couch, and a card at each place of a table."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import pi

from game.match.rivals import RIVALS
from game.match.seats import Holder, Seat
from game.records.names import shortened
from game.rules.plutocracy import tables as t
from game.text import LANGUAGES, Words, _, device_name, join, name, printed_name
from game.text.variants import variant_text
from game.ui.app.box_owners import people_in
from game.ui.components.box_badge import box_count
from game.ui.components.holders import holders
from game.ui.components.pages import MenuPage
from game.ui.components.people.picker import open_people, summary
from game.ui.components.seat_row import period_stepper, seat_row
from game.ui.screens.lobby.context import LobbyContext
from game.ui.screens.lobby.options import options_page
from game.ui.screens.lobby.places import places_page, rival_page
from game.ui.screens.lobby.state import LobbyPlayer, spot_key
from game.ui.toolkit import CENTRE, LEFT, RIGHT, Box, Control, Icon, Panel, Word, frames
from game.ui.toolkit.widgets import (
    Child,
    Column,
    Drawing,
    Row,
    Spans,
    Stepper,
    Text,
    Tile,
    Widget,
    button,
    centred,
    choice,
    framed,
    heading,
    note,
    picture,
)
from sprites import theme
from sprites.space import Glow, Ship
from sprites.text import DISPLAY
from sprites.theme import Colour


def choose_who(lobby: LobbyContext, seat: Seat) -> None:
    """A person for a person's seat, and a rival for the computer's."""

    def taken() -> list[str]:
        return [other.person for other in lobby.state.seats.values() if other is not seat]

    if seat.human:
        open_people(lobby.pages, partial(lobby.state.name, seat), seat.person, taken)
    else:
        lobby.pages.open(MenuPage(partial(rival_page, lobby, seat), f"rival/{seat.rival}"))


def _name_tile(lobby: LobbyContext, key: str, seat: Seat) -> Widget:
    about = summary(lobby.app.store.people.get(seat.person)) if seat.person else _("Choose a name")
    about = _(RIVALS[seat.rival].title) if seat.rival else about
    group, (first, second) = (Column, (CENTRE, CENTRE)) if lobby.pages.at_edge else (Row, (LEFT, RIGHT))

    def face(colour: Colour) -> Widget:
        who = Text(shortened(seat.name) or _("Guest"), 42, colour, first, DISPLAY, lines=1)
        return group(who.growing(), Text(about, theme.SMALL, theme.MUTED, second, lines=1), gap=0)

    return Tile(key, face, partial(choose_who, lobby, seat))


def _clock(lobby: LobbyContext, key: str, seat: Seat | None) -> Child:
    if not (seat and seat.human and t.TIME_PRESSURE in lobby.state.choices.variants):
        return None
    return period_stepper(key, seat.seconds, partial(setattr, seat, "seconds"))


def _ship(corporation: str, size: float, halo: float = 0) -> Widget:
    def draw(panel: Panel, box: Box) -> None:
        if halo:
            panel.add(Glow(box.centre, halo, theme.mix(theme.PANEL, theme.CORPORATIONS[corporation], 0.5)))
        panel.add(Ship(corporation, box.centre, size, -pi / 5, burn=0.6))

    return Drawing(draw, size + theme.PAD, size)


def couch_seats(lobby: LobbyContext) -> Widget:
    """Every corporation, and beside them the options."""
    rows = [_corporation_row(lobby, key).sized(height=216).growing() for key in t.CORPORATIONS]
    return Row(Column(*rows).growing(), options_page(lobby).sized(800), gap=theme.PAD)


def _corporation_row(lobby: LobbyContext, key: str) -> Widget:
    app, state = lobby.app, lobby.state
    seat, colour = state.seats.get(key), theme.CORPORATIONS[key]
    art = picture(f"rival-{seat.rival}", 148) if seat else picture(key, 100, alpha=70)
    title = Word(printed_name(key), colour if seat else theme.MUTED, DISPLAY)
    label = Spans([Icon(key), title] if seat else [title], 32, CENTRE)
    emblem = Column(Column(_ship(key, 130, 180) if seat and seat.human else art, align=CENTRE).growing(), label, gap=0)
    vacant = Text(_("Confirm on a pad to join"), theme.BODY, theme.MUTED, CENTRE)
    options: list[tuple[Holder | None, Words]] = [(None, _("Empty")), *holders(app, computers=True)]
    holder = choice(f"holder/{key}", "", options, seat.holder if seat else None, partial(state.hand_over, key))
    who = _name_tile(lobby, f"name/{key}", seat) if seat else vacant
    fields = Column(who.growing(), holder, _clock(lobby, f"seconds/{key}", seat), gap=0)
    row = Row(emblem.sized(220), fields.growing()).padded(theme.PAD, 12)
    return seat_row(key, row, bool(seat), app.owners.box_of(key, people_in(state.seats)))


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
    notice = Column(note(_about(lobby, key), theme.GOLD), note(*_status(lobby, player)), gap=0).padded(theme.GAP, 4)
    identity = Row(_ship(key, 72).padded(4, 0), _name_tile(lobby, "name", seat).growing(), gap=0)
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
        return button("ready", _("Start the game"), lobby.start, why_not=why_not, lit=theme.GOLD)
    if player.ready:
        return button("ready", _("You are ready"), flip, "check", lit=theme.GOOD)
    return button("ready", _("I am ready"), flip, lit=theme.GOLD)


def _about(lobby: LobbyContext, corporation: str) -> Words:
    """What is to be played, and with which timer box."""
    app, chosen = lobby.app, lobby.state.choices
    setup = _("Basic set-up") if chosen.basic else _("Random set-up")
    game = lobby.occasion or join(" · ", [setup, *(variant_text(variant).name for variant in chosen.variants)])
    own = app.owners.box_of(corporation, people_in(chosen.seats))
    return join(" · ", [game, device_name(own) if own else _("Timer box") if app.boxes.connected else ""])


def _status(lobby: LobbyContext, player: LobbyPlayer) -> tuple[Words, Colour]:
    """What the game is waiting for."""
    state, awaited = lobby.state, lobby.state.awaited_by(player)

    if player.lost:
        return _("{device} has dropped out.", device=device_name(player.lost)), theme.WARNING
    if state.why_not_start and not lobby.occasion:
        return _("Wait for a friend, or seat a rival."), theme.TEXT
    if typing := [other for other in awaited if other.typing]:
        return _("{who} is entering a name.", who=state.name_of(typing[0])), theme.WARNING
    if len(awaited) > 1:
        return _("Waiting for {count} others", count=len(awaited)), theme.MUTED
    if awaited:
        return _("Waiting for {who}", who=state.name_of(awaited[0])), theme.MUTED
    return _("Start when you like."), theme.GOOD


def vacant_card(lobby: LobbyContext, sit: Callable[[], object]) -> Widget:
    """An invitation, or a rival whose place a person may take. Only a pointer presses it."""
    app, state = lobby.app, lobby.state
    if seat := state.seat_at(lobby.pages.viewer.spot):
        key = state.corporation(seat)
        who = Text(seat.name, 32, theme.CORPORATIONS[key], face=DISPLAY, lines=1)
        title = Text(_(RIVALS[seat.rival].title), theme.SMALL, theme.MUTED, lines=1)
        words = Column(who, title, Spans([Icon(key), Word(name(seat.level or ""))]), gap=0)
        take = replace(button("sit", "", sit, "seat"), focusable=False, cue="")
        return framed(Row(picture(f"rival-{seat.rival}", 100), words.growing(), take), accent=theme.CORPORATIONS[key])
    how = _("Tap to join") if app.source.is_pointer else _("Tap, or confirm on a pad or keys")
    words = Column(heading(_("Sit here"), size=42), note(how), gap=0)

    def ground(panel: Panel, box: Box) -> None:
        panel.control(Control("sit", box, sit, focusable=False, cue=""))
        frames.deco(panel, box, theme.GOLD, 2)

    invitation = Row(picture("touch", 60, theme.GOLD), words.growing()).padded(26, 22).over(ground)
    if state.players:
        return invitation
    way_out = replace(button("title", _("Back to the title"), lobby.leave, "home"), focusable=False)
    boxes = len(app.boxes.connected)
    return Column(centred(box_count(boxes)) if boxes else None, centred(way_out), invitation)
