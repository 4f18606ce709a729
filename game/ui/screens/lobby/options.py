"""The game's options. At a table anybody may change them from their own edge."""

from collections.abc import Mapping
from functools import partial
from typing import Final

from game.match.rivals import RIVALS
from game.match.seats import MATCH_ME
from game.rules.plutocracy.variants import VARIANTS
from game.text import Words, _
from game.text.variants import variant_text
from game.ui.app.box_owners import people_in
from game.ui.components.box_badge import about_boxes, box_count
from game.ui.components.phones import may_open_phones, open_phones
from game.ui.screens.lobby import setup
from game.ui.screens.lobby.context import LobbyContext
from game.ui.screens.lobby.daily import DailyMenu
from game.ui.screens.lobby.odds import odds_button, suggestion_words
from game.ui.screens.lobby.season import season_button
from game.ui.toolkit import CENTRE
from game.ui.toolkit.widgets import Child, Column, Row, Text, Tile, Widget, brass_button, button, centred, choice, grid
from sprites import theme
from sprites.text import BOLD
from sprites.theme import Colour

_NOTES: Final = {
    "code": _("Play the same set-up as another table. Its code is in their pause menu."),
    "odds": _("Give a seat a head start in money, or hints and take-backs of its own."),
    "season": _("Let your games count for a points table, until you crown a champion."),
    "hints": _("Whether players may ask for hints while their clock runs."),
    "daily": _("One set-up a day, the same for everybody: you alone against the day’s rivals."),
    "phones": _("Let guests play on their phones, or watch in a browser. They only scan a code."),
    "layout": _("Couch is for a screen in front of you, Table for one that lies flat among you."),
}
_MATCH_ME: Final = _("Match me plays at your rating, or at the average of the people at the table.")


def options_page(lobby: LobbyContext) -> Widget:
    app, state, pages = lobby.app, lobby.state, lobby.pages
    why_not = state.why_not_leave
    notes = _NOTES | {variant: variant_text(variant).summary for variant in VARIANTS}
    notes |= {"setup": setup.about_the_kind(state.choices)}
    phones = phones_button(lobby, "" if pages.at_edge else _("Phones"))
    if pages.at_edge:
        more = button("more", _("More"), pages.opener("season", partial(_more_page, lobby)), "plus")
        cells = [setup.kind_stepper(lobby), *setup.variant_switches(lobby), odds_button(lobby), more]
        title = button("title", "", lobby.leave, "home", why_not)
        about = pages.focus_note(notes, notes["setup"])
        return pages.frame(_("New game"), pages.grid(cells), about, corner=Row(phones, title, gap=0))
    layouts = [("couch", _("Couch")), ("table", _("Table"))]
    stepper = choice("layout", _("Layout"), layouts, "couch", lobby.set_layout) if app.access.may_set_up else None
    kind = Row(setup.kind_stepper(lobby).growing(), setup.code_button(lobby, _("Code")), gap=0)
    rows = Column(kind, *setup.variant_switches(lobby), stepper, gap=0)
    ways = grid(
        [each for each in (odds_button(lobby), season_button(lobby), _daily_button(lobby), phones) if each], 2, 0
    )
    boxes = centred(box_count(len(app.boxes.connected))) if app.boxes.connected else None
    advice = _advice(lobby, notes).growing()
    return pages.frame(
        _("New game"), Column(rows, advice, boxes, ways, _start_button(lobby).sized(height=96), gap=0).growing()
    )


def _more_page(lobby: LobbyContext) -> Widget:
    """What an edge has no room for among the options."""
    pages, why_not = lobby.pages, lobby.state.why_not_leave
    layout = button("layout", _("Couch layout"), partial(lobby.set_layout, "couch"), "pad", why_not)
    cells = [season_button(lobby), setup.code_button(lobby, _("Enter a code")), _daily_button(lobby)]
    cells += [layout] * lobby.app.access.may_set_up
    return pages.frame(_("New game"), pages.grid(cells), pages.focus_note(_NOTES, _NOTES["season"]))


def _start_button(lobby: LobbyContext) -> Widget:
    def face(ink: Colour) -> Widget:
        length = Text(setup.length_words(lobby.state.choices), theme.SMALL, ink, CENTRE, BOLD, 1)
        return Column(Text(_("Start the game"), 34, ink, CENTRE, BOLD, 1), length, gap=0, align=CENTRE)

    return Tile("start", face, lobby.start, why_not=lobby.state.why_not_start, margin=2 * theme.PAD, brass=True)


def _daily_button(lobby: LobbyContext) -> Tile:
    return button("daily", _("Daily challenge"), partial(_open_daily, lobby), "calendar", lobby.state.why_not_leave)


def _advice(lobby: LobbyContext, notes: Mapping[str, Words]) -> Widget:
    """On a couch the note also speaks of the seats and the timer boxes."""
    app, state = lobby.app, lobby.state
    if state.why_not_start:
        return lobby.pages.focus_note({"": state.why_not_start}, state.why_not_start, theme.WARNING)
    rivals = {f"name/{key}": _(RIVALS[seat.rival].about) for key, seat in state.seats.items() if seat.rival}
    usual = _("To pass one device around, give it several corporations.")
    if not state.choices.is_quick:
        usual = _("Short of time? The first option also has a quick game.") + "\n" + usual
    if any(seat.level == MATCH_ME for seat in state.seats.values()):
        usual = _MATCH_ME
    if boxes := app.boxes.connected:
        usual = about_boxes(len(boxes), bool(app.owners.dealt(people_in(state.seats))))
    usual = suggestion_words(state) or usual
    matching = {f"holder/{key}": _MATCH_ME for key, seat in state.seats.items() if seat.level == MATCH_ME}
    return lobby.pages.focus_note({**notes, **rivals, **matching, "": usual}, usual)


def phones_button(lobby: LobbyContext, label: Words) -> Tile | None:
    if lobby.occasion or not may_open_phones(lobby.app):
        return None
    return button("phones", label, partial(show_phones, lobby), "phone", lobby.state.why_not_leave)


def show_phones(lobby: LobbyContext) -> None:
    """If only phones play, the game can be started from their card. At a table no pad has another way to."""
    app, state = lobby.app, lobby.state

    def start() -> Child:
        on_phones = state.players and all(player.seat.phone for player in state.players)
        return brass_button("start", _("Start the game"), lobby.start, state.why_not_start) if on_phones else None

    open_phones(app, start)


def _open_daily(lobby: LobbyContext) -> None:
    """At a table it is played by whoever asked for it."""
    app, viewer = lobby.app, lobby.pages.viewer
    if lobby.pages.at_edge and (seat := lobby.state.seat_at(viewer.spot)):
        app.preferences.change(person=seat.person)
        app.face(seat.side)
    app.screens.open(DailyMenu(app))
