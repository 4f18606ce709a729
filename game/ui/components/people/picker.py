"""Choosing who plays: somebody known, a newcomer or a guest."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Final

from game.records.book.rows import GUEST
from game.records.person import Person
from game.text.message import Words, _, ngettext
from game.ui.app.app import App
from game.ui.app.screen import Screen
from game.ui.components.people.name_entry import NameEntry
from game.ui.components.people.takeover import offer_if_likely
from game.ui.toolkit import legacy_widgets
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.layout import Node
from game.ui.toolkit.legacy_paging import pager
from game.ui.toolkit.panel import CENTRE, LEFT, Panel
from game.ui.toolkit.viewer import Viewer
from game.ui.toolkit.widgets import button
from sprites import theme

_COLUMNS: Final = 2
_ROWS: Final = 5
_TILE: Final = 96
PER_PAGE: Final = _COLUMNS * _ROWS


class NamePicker(Screen):
    overlay = True

    def __init__(
        self,
        app: App,
        choose: Callable[[Person], object],
        current: str = GUEST,
        taken: Collection[str] = (),
        offers: bool = True,
    ) -> None:
        """`taken` are the ids of those who sit elsewhere. Whoever is picked may get `offers` of the guest's results."""
        super().__init__(app)
        app.store.people.refresh()
        self.page = 0
        self._choose = choose
        self._current = current
        self._taken = taken
        self._offers = offers
        free = (person for person in self._shown if person.id not in (*taken, current))
        self.focus = next((f"person/{person.id}" for person in free), "new")

    @property
    def _shown(self) -> list[Person]:
        return self.app.store.people.everybody[self.page * PER_PAGE :][:PER_PAGE]

    def _pick(self, person: Person) -> None:
        self.app.screens.close(self)
        after_a_guest = not self.app.person.id
        self._choose(person)
        if self._offers:
            offer_if_likely(self.app, person, after_a_guest)

    def _enter_name(self) -> None:
        self.app.screens.open(NameEntry(self.app, self._pick))

    def compose(self, viewer: Viewer) -> list[Panel]:
        people = self.app.store.people
        pages = -(-len(people.everybody) // PER_PAGE)
        rows = -(-min(len(people.everybody), PER_PAGE) // _COLUMNS)
        foot_height = theme.TARGET + theme.GAP if pages > 1 or not rows else 0
        panel = self.middle(
            1000, legacy_widgets.HEADER + 2 * theme.PAD + (rows + 1) * (_TILE + theme.GAP) + foot_height
        )
        foot, room = legacy_widgets.card(panel, _("Who is playing?")).cut_bottom(max(0, foot_height - theme.GAP))
        new, guest, *cells = (cell for row in room.stack(rows + 1, _TILE) for cell in row.columns(_COLUMNS))
        legacy_widgets.button(panel, "new", new, _("New name"), self._enter_name, "plus", align=LEFT)
        as_guest = partial(self._pick, people.get(GUEST))
        legacy_widgets.button(panel, "guest", guest, _("Guest"), as_guest, "passenger", None, LEFT, _("No name needed"))
        for person, cell in zip(self._shown, cells, strict=False):
            why_not = _("This person has a seat already.") if person.id in self._taken else None
            icon = "check" if person.id == self._current else "member"
            pick = partial(self._pick, person)
            legacy_widgets.button(
                panel, f"person/{person.id}", cell, person.short_name, pick, icon, why_not, LEFT, summary(person)
            )
        if pages > 1:
            pager(panel, Box.around(foot.centre, 480, foot.h), self.page, pages, partial(self._turn, pages))
        elif not rows:
            why = _("With a name, your wins, rating and achievements are kept.")
            panel.text(why, foot, colour=theme.MUTED, align=CENTRE)
        return [panel]

    def _turn(self, pages: int, step: int) -> None:
        self.page = (self.page + step) % pages


def summary(person: Person) -> Words:
    if not person.games:
        return _("No finished game yet")
    games = ngettext("{count} game", "{count} games", person.games)
    return f"{games} · {rating_words(person.rating)}" if person.rated_games else games


def rating_words(rating: float) -> Words:
    return _("Rating {rating}", rating=round(rating))


def choose_own_name(app: App) -> None:
    app.screens.open(NamePicker(app, lambda person: app.preferences.change(person=person.id), app.person.id))


def who_tile(app: App) -> Node:
    """The button that says who plays, for each menu that starts a game alone."""
    label = _("Playing as {name}", name=app.person.short_name) if app.person.name else _("Playing as a guest")
    return button("who", label, partial(choose_own_name, app), "member")


def who_button(panel: Panel, box: Box, app: App) -> None:  # TRANSITION
    label = _("Playing as {name}", name=app.person.short_name) if app.person.name else _("Playing as a guest")
    legacy_widgets.button(panel, "who", box, label, partial(choose_own_name, app), "member", align=LEFT)
