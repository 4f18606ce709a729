"""The hall of fame: a ladder of people among the computer's levels, and all about the one who is chosen."""

from functools import partial
from typing import Final

from controllers.intents import Action, Intent
from game.match.faces import face_of
from game.records.book import legacy
from game.records.person import GUEST, Person
from game.text import _
from game.ui.app.app import App
from game.ui.app.dialog import question
from game.ui.app.screen import Screen
from game.ui.components.card_pair import card_pair
from game.ui.components.lists import Paging
from game.ui.components.people.name_entry import NameEntry
from game.ui.components.people.portraits import choose_portrait_of
from game.ui.components.people.takeover import offer_if_likely, offer_takeover
from game.ui.screens.hall import pages
from game.ui.screens.hall.ladder import Rung, ladder_of, level_row, person_row
from game.ui.toolkit import CENTRE, Panel, Viewer
from game.ui.toolkit.focus import STEPS
from game.ui.toolkit.prompts import Prompt
from game.ui.toolkit.widgets import EvenRow, Text, Tile, Widget, button, card, cards, tabs
from sprites import theme

_RUNGS: Final = 9
_TABS: Final = (_("Record"), _("Head to head"), _("Achievements"))
RECORD, DUELS, MEDALS = range(len(_TABS))


class HallOfFame(Screen):
    indoors = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.people = app.store.people
        self.people.refresh()
        self.tab = RECORD if self.people.everybody else MEDALS
        self._rungs, self._duels = Paging(width=354), Paging("duels")
        self.chosen = ""
        self._show(next(iter(self.people.everybody), self.people.get(GUEST)))

    @property
    def ladder(self) -> list[Rung]:
        return self.maker.cached("ladder", self.people.revision, lambda: ladder_of(self.people))

    def _show(self, person: Person) -> None:
        self._choose(person.id)
        self._rungs.page = self.ladder.index(person) // _RUNGS if person.id else 0
        self.focus = f"person/{person.id}" if person.id else "new"

    def handle(self, intent: Intent) -> None:
        if intent.action in STEPS:
            self.app.audio.play("adjust")
            self._turn_tab((self.tab + STEPS[intent.action]) % len(_TABS))
            return
        super().handle(intent)
        # A mouse on its way to the other card passes over people that it does not mean.
        if self.focus.startswith("person/") and not intent.source.is_pointer:
            self._choose(self.focus.removeprefix("person/"))

    def _choose(self, person_id: str) -> None:
        if person_id != self.chosen:
            self.chosen, self._duels.page = person_id, 0

    def _open(self, person_id: str) -> None:
        self._choose(person_id)
        self.focus = "tabs"

    def _turn_tab(self, tab: int) -> None:
        self.tab = tab
        if self.focus.startswith(("medal/", "duels")):
            self.focus = "tabs"

    def _enter_name(self, person: Person | None = None) -> None:
        def done(named: Person) -> None:
            self._show(named)
            if person is None:
                offer_if_likely(self.app, named, after_a_guest=False)

        self.app.screens.open(NameEntry(self.app, done, person))

    def _offer_removal(self, person: Person) -> None:
        def remove() -> None:
            self.app.remove_person(person)
            self._show(next(iter(self.people.by_rating()), self.people.get(GUEST)))

        words = _("Their record, rating, stars and achievements go for good. Saves and scores stay, without the name.")
        if legacy.is_there(self.app.store.folder):
            words += " " + _("Only the files of an older version keep it: people.json and scores.json.")
        title = _("Remove {name}?", name=person.short_name)
        self.app.screens.open(question(self.app, title, words, _("Remove"), remove))

    def prompts(self) -> list[Prompt]:
        *first, back = super().prompts()
        return [*first, Prompt(Action.LESS, _("Turn the page")), back]

    def compose(self, viewer: Viewer) -> list[Panel]:
        cards = self._ladder_card(), self._person_card(self.people.get(self.chosen), viewer.focus)
        return card_pair(self, viewer, cards, (780, 1020))

    def _ladder_card(self) -> Widget:
        rungs, pager = self._rungs.cut(self.ladder, _RUNGS)
        nobody = _("Nobody is here yet. Enter a name, play, and see how far up this ladder you get.")
        return card(
            _("Hall of fame"),
            *map(self._rung, rungs),
            Text("" if self.people.everybody else nobody, align=CENTRE).padded(60, 0).growing(),
            EvenRow(button("new", _("New name"), self._enter_name, "plus"), pager),
            gap=4,
            finish=cards.HONOURS,
        )

    def _rung(self, rung: Rung) -> Widget:
        if isinstance(rung, str):
            return level_row(rung).padded(0, 4)
        rank = sum(isinstance(each, Person) for each in self.ladder[: self.ladder.index(rung) + 1])
        row = person_row(rung, rank if rung.rated_games else 0, theme.GOLD if rung.id == self.chosen else theme.TEXT)
        return Tile(f"person/{rung.id}", lambda _colour: row, partial(self._open, rung.id), margin=0)

    def _person_card(self, person: Person, focus: str) -> Widget:
        if self.tab == RECORD:
            page = pages.record_page(person)
        elif self.tab == DUELS:
            page = pages.duels_page(person, self.people, self._duels)
        else:
            page = pages.medals_page(person, focus.removeprefix("medal/"))
        offer = partial(offer_takeover, self.app, person)
        takeover = button("take-over", _("Take over a guest’s results"), offer, "passenger")
        changes = EvenRow(
            button("portrait", _("Portrait"), partial(choose_portrait_of, self.app, person), face_of(person)),
            button("rename", _("Change the name"), partial(self._enter_name, person), "keyboard"),
            button("remove", _("Remove"), partial(self._offer_removal, person), "close"),
        )
        return card(
            person.name or _("What there is to earn"),
            tabs(_TABS, self.tab, self._turn_tab),
            page.growing(),
            takeover if self.tab == RECORD and person.id and self.people.guest_has_results else None,
            changes if person.id and self.app.access.may_erase else None,
            finish=cards.LEDGER,
        )
