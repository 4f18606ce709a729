"""The game's options. Anybody may change them from their own edge, and then all are asked again if they are ready."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Final

from game.rules.plutocracy import tables as t
from game.text.message import Words, _
from game.text.names import name
from game.text.rules_reference import FAVOR_TEXTS
from game.ui.screens.lobby.choices import ABOUT, Choices
from game.ui.screens.lobby.daily import DailyMenu
from game.ui.screens.lobby.desk import Desk
from game.ui.toolkit.legacy_form import Form
from sprites import theme

GAME: Final = "game"
FAVORS: Final = "favors"


def why_not_leave(desk: Desk) -> Words | None:
    """For whatever takes the screen away from everybody."""
    return _("Somebody is still entering a name.") if any(sitter.draft for sitter in desk.party.sitters) else None


@dataclass
class GamePages:
    choices: Choices
    switched: Callable[[], object]
    leave: Callable[[], object]

    def draw_options(self, form: Form, desk: Desk) -> None:
        choices, cells, why_not = self.choices, form.cells(), why_not_leave(desk)
        corner = form.heading(_("New game"), desk.go_home)
        form.button("title", corner, "", self.leave, "home", why_not)
        setup = _("Basic set-up") if choices.basic else _("Random set-up")
        form.stepper("setup", next(cells), setup, lambda _step: self._set(desk, "basic", not choices.basic))
        for variant in (t.INITIAL_AUCTION, t.TIME_PRESSURE, t.PASSENGERS):
            on = variant in choices.variants
            form.switch(variant, next(cells), name(variant), on, partial(self._set_variant, desk, variant))
        form.button("daily", next(cells), _("Daily challenge"), partial(_open_daily, desk), "calendar", why_not)
        if desk.app.access.may_set_up:
            form.button("layout", next(cells), _("Couch layout"), partial(self._to_couch, desk), "pad", why_not)
        # These two keep their cells while they are not on offer, so that nothing moves under a finger.
        hints, favors = next(cells), next(cells)
        if t.TIME_PRESSURE in choices.variants:
            form.switch("hints", hints, _("Allow hints"), choices.hints, partial(self._set, desk, "hints"))
        if t.PASSENGERS in choices.variants:
            form.button("favors", favors, _("Favors"), partial(self._open_favors, desk), "passenger")
        form.note(_(ABOUT.get(desk.sitter.focus, ABOUT["setup"])), 2)

    def _set(self, desk: Desk, field: str, value: object) -> None:
        setattr(self.choices, field, value)
        desk.party.ask_again()

    def _set_variant(self, desk: Desk, variant: str, on: bool) -> None:
        self.choices.set_variant(variant, on)
        desk.party.ask_again()

    def _to_couch(self, desk: Desk) -> None:
        desk.app.preferences.change(layout="couch")
        desk.app.face(0)
        self.switched()

    def _open_favors(self, desk: Desk) -> None:
        desk.sitter.favors = set(self.choices.favors)
        desk.open(FAVORS, t.FAVORS[0])

    def draw_favors(self, form: Form, desk: Desk) -> None:
        picked, cells = desk.sitter.favors, form.cells()
        form.heading(_("Favors"), partial(desk.open, GAME, "favors"))
        for favor in t.FAVORS:
            form.switch(favor, next(cells), name(favor), favor in picked, partial(_pick, picked, favor))
        why_not = None if len(picked) == t.FAVORS_IN_PLAY else _("Choose five. You have {count}.", count=len(picked))
        form.note(_(FAVOR_TEXTS.get(desk.sitter.focus, "")) or why_not or "", 1 + (form.columns < 3))
        left, right = form.row().columns(2, 0)
        form.button("random", left, _("Draw five at random"), partial(self._keep, desk, set()))
        form.button("keep", right, _("Play with these"), partial(self._keep, desk, picked), "", why_not, theme.GOLD)

    def _keep(self, desk: Desk, favors: set[str]) -> None:
        self._set(desk, "favors", [favor for favor in t.FAVORS if favor in favors])
        desk.open(GAME, "favors")


def _pick(picked: set[str], favor: str, on: bool) -> None:
    picked ^= {favor}


def _open_daily(desk: Desk) -> None:
    """It is played alone, by whoever asked for it."""
    app, seat = desk.app, desk.sitter.seat
    app.preferences.change(person=seat.person)
    app.face(seat.side)
    app.screens.open(DailyMenu(app))
