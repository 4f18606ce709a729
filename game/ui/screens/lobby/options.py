"""The game's options and its favors. At a table anybody may change them from their own edge."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Final

from game.match.rivals import RIVALS
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.variants import VARIANTS
from game.text import Words, _, name
from game.text.rules_reference import FAVOR_TEXTS
from game.text.variants import variant_text
from game.ui.app.box_owners import people_in
from game.ui.components.box_badge import about_boxes, box_count
from game.ui.components.phones import may_open_phones, open_phones
from game.ui.screens.lobby.context import LobbyContext
from game.ui.screens.lobby.daily import DailyMenu
from game.ui.toolkit import LEFT, RIGHT, Box, Icon, Panel
from game.ui.toolkit.widgets import (
    Child,
    Drawing,
    Row,
    Spans,
    Text,
    Tile,
    Widget,
    brass_button,
    button,
    centred,
    choice,
    toggle,
)
from sprites import theme
from sprites.text import BOLD
from sprites.theme import Colour

_NOTES: Final = {
    "setup": _("Basic is the same every time, and best for a first game. Random rolls the planets and markets."),
    "hints": _("Whether players may ask for hints while their clock runs."),
    "daily": _("One set-up a day, the same for everybody: you alone against the day’s rivals."),
    "phones": _("Let guests play on their phones, or watch in a browser. They only scan a code."),
    "layout": _("Couch is for a screen in front of you, Table for one that lies flat among you."),
}
_INDENT: Final = 48


def options_page(lobby: LobbyContext) -> Widget:
    app, state, pages = lobby.app, lobby.state, lobby.pages
    why_not = state.why_not_leave
    notes = _NOTES | {variant: variant_text(variant).summary for variant in VARIANTS}
    daily = button("daily", _("Daily challenge"), partial(_open_daily, lobby), "calendar", why_not)
    phones = phones_button(lobby, "" if pages.at_edge else _("Phones"))
    if pages.at_edge:
        layout = button("layout", _("Couch layout"), partial(lobby.set_layout, "couch"), "pad", why_not)
        cells = [*_settings(lobby), daily, layout if app.access.may_set_up else None]
        title = button("title", "", lobby.leave, "home", why_not)
        about = pages.focus_note(notes, notes["setup"])
        return pages.frame(_("New game"), pages.grid(cells), about, corner=Row(phones, title, gap=0))
    layouts = [("couch", _("Couch")), ("table", _("Table"))]
    stepper = choice("layout", _("Layout"), layouts, "couch", lobby.set_layout) if app.access.may_set_up else None
    start = brass_button("start", _("Start the game"), lobby.start, state.why_not_start)
    rows, foot = (
        pages.grid([*_settings(lobby), stepper]),
        pages.grid([pages.grid([daily, phones], 2), start.sized(height=96)]),
    )
    boxes = centred(box_count(len(app.boxes.connected))) if app.boxes.connected else None
    return pages.frame(_("New game"), rows, _advice(lobby, notes).growing(), boxes, foot)


def _settings(lobby: LobbyContext) -> list[Child]:
    """A variant's own option follows it while it is on. At an edge it keeps its cell, so that nothing moves."""
    state, chosen, at_edge = lobby.state, lobby.state.choices, lobby.pages.at_edge

    def switch(variant: str) -> Widget:
        words, on = variant_text(variant), variant in chosen.variants
        flip = partial(state.change, variants=chosen.switched(variant, not on))
        return _switch(lobby, variant, words.name, on, flip, words.icon)

    hints = _switch(lobby, "hints", _("Allow hints"), chosen.hints, partial(state.change, hints=not chosen.hints))
    own = {t.TIME_PRESSURE: hints, t.PASSENGERS: _favors_button(lobby)}
    kinds = (_("Basic set-up"), _("Random set-up")) if at_edge else (_("Basic"), _("Random"))
    label, setups = "" if at_edge else _("Set-up"), [*zip((True, False), kinds, strict=True)]
    cells: list[Child] = [choice("setup", label, setups, chosen.basic, lambda basic: state.change(basic=basic))]
    for variant in VARIANTS:
        cells.append(switch(variant))
        if variant in own and variant in chosen.variants and not at_edge:
            cells.append(Row(Widget().sized(_INDENT), own[variant].growing()))
    for variant, tile in own.items() if at_edge else ():
        cells.append(tile if variant in chosen.variants else replace(tile, why_not=_(VARIANTS[variant].refusal)))
    return cells


def _switch(lobby: LobbyContext, key: str, label: Words, on: bool, flip: Callable[[], object], icon: str = "") -> Tile:
    """A cell at an edge is too narrow for a toggle, and has a check box."""

    def draw_box(panel: Panel, box: Box) -> None:
        panel.plate(Box.around(box.centre, box.w, box.w), theme.SPACE, theme.GOLD if on else theme.MUTED, 6)
        if on:
            panel.icon("check", box.centre, box.w - 4, theme.GOLD)

    def face(colour: Colour) -> Widget:
        return Row(Drawing(draw_box, 28), Text(label, theme.BODY, colour, LEFT, BOLD, lines=1).growing())

    if lobby.pages.at_edge:
        return Tile(key, face, flip, lit=theme.GOLD if on else None, cue="adjust", margin=12)
    return toggle(key, label, on, lambda _on: flip(), icon)


def _advice(lobby: LobbyContext, notes: Mapping[str, Words]) -> Widget:
    """On a couch the note also speaks of the seats and the timer boxes."""
    app, state = lobby.app, lobby.state
    if state.why_not_start:
        return lobby.pages.focus_note({"": state.why_not_start}, state.why_not_start, theme.WARNING)
    rivals = {f"name/{key}": _(RIVALS[seat.rival].about) for key, seat in state.seats.items() if seat.rival}
    usual = _("To pass one device around, give it several corporations.")
    if boxes := app.boxes.connected:
        usual = about_boxes(len(boxes), bool(app.owners.dealt(people_in(state.seats))))
    return lobby.pages.focus_note({**notes, **rivals, "": usual}, usual)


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


def _favors_button(lobby: LobbyContext) -> Tile:
    favors = lobby.state.choices.favors
    press = lobby.pages.opener(t.FAVORS[0], partial(_favors_page, lobby, set(favors)))
    if lobby.pages.at_edge:
        return button("favors", _("Favors"), press, "passenger")
    label, icons = _("Favors") if favors else _("Favors: drawn at random"), Spans([*map(Icon, favors)], 36, RIGHT)
    return Tile("favors", lambda colour: Row(Text(label, colour=colour, face=BOLD, lines=1).growing(), icons), press)


def _favors_page(lobby: LobbyContext, picked: set[str]) -> Widget:
    """`picked` is this viewer's own choice, until they keep it."""
    pages = lobby.pages

    def keep(favors: set[str]) -> None:
        lobby.state.change(favors=[favor for favor in t.FAVORS if favor in favors])
        pages.back()

    flip = picked.symmetric_difference_update
    cells = [_switch(lobby, key, name(key), key in picked, partial(flip, [key]), key) for key in t.FAVORS]
    why_not = None if len(picked) == t.FAVORS_IN_PLAY else _("Choose five. You have {count}.", count=len(picked))
    at_random = button("random", _("Draw five at random"), partial(keep, set()))
    these = button("keep", _("Play with these"), partial(keep, picked), why_not=why_not, lit=theme.GOLD)
    about = pages.focus_note(FAVOR_TEXTS, why_not or "")
    return pages.frame(_("Favors"), pages.grid(cells), about, pages.grid([at_random, these], 2))
