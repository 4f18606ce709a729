"""Choosing what is played: the kind of set-up or its code, the variants and the favors."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Final

from game.match.setup_codes import CHARACTERS, LONGEST_CODE, deal_of
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.variants import VARIANTS
from game.text import Words, _, join, name
from game.text.rules_reference import FAVOR_TEXTS
from game.text.variants import variant_text
from game.ui.components.draft import Alphabet, Draft, TextField
from game.ui.components.keyboard import open_keyboard
from game.ui.components.lobby_choices import LobbyChoices
from game.ui.screens.lobby.context import LobbyContext
from game.ui.toolkit import LEFT, RIGHT, Box, Icon, Panel
from game.ui.toolkit.widgets import Child, Drawing, Row, Spans, Text, Tile, Widget, button, choice, toggle
from sprites import theme
from sprites.text import BOLD
from sprites.theme import Colour

_INDENT: Final = 48
_CODE_FIELD: Final = TextField(_("The set-up’s code"), LONGEST_CODE, [Alphabet("", CHARACTERS)], is_a_code=True)
_KINDS: Final = {
    "basic": (_("Basic set-up"), _("The same every time, and best for a first game.")),
    "random": (_("Random set-up"), _("The planets and markets are rolled, and you choose where to start.")),
    "quick": (_("Quick game"), _("You take over late in a game that the computer has begun, with even chances.")),
}


def _kind_of(chosen: LobbyChoices) -> str:
    return "code" if chosen.code else "quick" if chosen.quick else "basic" if chosen.basic else "random"


def about_the_kind(chosen: LobbyChoices) -> Words:
    return (
        _("The code decides the planets, the markets and the variants.") if chosen.code else _KINDS[_kind_of(chosen)][1]
    )


def length_words(chosen: LobbyChoices) -> Words:
    return _("About {minutes} minutes", minutes=chosen.minutes)


def about_the_game(chosen: LobbyChoices) -> Words:
    kind = chosen.code or _KINDS[_kind_of(chosen)][0]
    return join(" · ", [kind, *(variant_text(variant).name for variant in chosen.in_play), length_words(chosen)])


def kind_stepper(lobby: LobbyContext) -> Widget:
    state, chosen = lobby.state, lobby.state.choices

    def choose(kind: str) -> None:
        state.change(code="", quick=kind == "quick", basic=kind == "basic")

    kinds: list[tuple[str, Words]] = [(key, label) for key, (label, _about) in _KINDS.items()]
    return choice("setup", "", kinds + [("code", chosen.code)] * bool(chosen.code), _kind_of(chosen), choose)


def code_button(lobby: LobbyContext, label: Words) -> Tile:
    def accept(code: str) -> str:
        deal_of(code)
        return code.strip()

    def ask() -> None:
        open_keyboard(lobby.pages, Draft(lobby.app, _CODE_FIELD), accept, lambda code: lobby.state.change(code=code))

    return button("code", label, ask, "keyboard")


def variant_switches(lobby: LobbyContext) -> list[Child]:
    """A variant's own option follows it while it is on. At an edge it keeps its cell, so that nothing moves."""
    state, chosen, at_edge = lobby.state, lobby.state.choices, lobby.pages.at_edge
    fixed: dict[str, Words] = {}
    if chosen.code:
        fixed = dict.fromkeys((*VARIANTS, "favors"), about_the_kind(chosen))
    elif chosen.quick:
        fixed = dict.fromkeys(
            (t.INITIAL_AUCTION, "favors"), _("In a quick game, that was settled before you took over.")
        )

    def variant_switch(variant: str) -> Widget:
        words, on = variant_text(variant), variant in chosen.in_play
        flip = partial(state.change, variants=chosen.switched(variant, not on))
        return replace(switch(lobby, variant, words.name, on, flip, words.icon), why_not=fixed.get(variant))

    hints = switch(lobby, "hints", _("Allow hints"), chosen.hints, partial(state.change, hints=not chosen.hints))
    own = {t.TIME_PRESSURE: hints, t.PASSENGERS: replace(_favors_button(lobby), why_not=fixed.get("favors"))}
    cells: list[Child] = []
    for variant in VARIANTS:
        cells.append(variant_switch(variant))
        if variant in own and variant in chosen.in_play and not (at_edge or own[variant].why_not):
            cells.append(Row(Widget().sized(_INDENT), own[variant].growing()))
    for variant, tile in own.items() if at_edge else ():
        cells.append(tile if variant in chosen.in_play else replace(tile, why_not=_(VARIANTS[variant].refusal)))
    return cells


def switch(lobby: LobbyContext, key: str, label: Words, on: bool, flip: Callable[[], object], icon: str = "") -> Tile:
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
    cells = [switch(lobby, key, name(key), key in picked, partial(flip, [key]), key) for key in t.FAVORS]
    why_not = None if len(picked) == t.FAVORS_IN_PLAY else _("Choose five. You have {count}.", count=len(picked))
    at_random = button("random", _("Draw five at random"), partial(keep, set()))
    these = button("keep", _("Play with these"), partial(keep, picked), why_not=why_not, lit=theme.GOLD)
    about = pages.focus_note(FAVOR_TEXTS, why_not or "")
    return pages.frame(_("Favors"), pages.grid(cells), about, pages.grid([at_random, these], 2))
