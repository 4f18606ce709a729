"""The hall of fame: a ladder of people among the computer's levels, and all about the one who is chosen."""

from functools import partial
from typing import Final

from controllers.intents import Action, Intent
from game.career.people import People
from game.career.rating import MARKS
from game.records.book import legacy
from game.records.book.rows import GUEST
from game.records.person import Person
from game.rules.words import N_
from game.text.message import _
from game.text.names import name
from game.ui.app.app import App
from game.ui.app.dialog import question
from game.ui.app.screen import Screen
from game.ui.components.people.name_entry import NameEntry
from game.ui.components.people.takeover import offer_if_likely, offer_takeover
from game.ui.screens.hall import pages
from game.ui.toolkit import frames, legacy_widgets
from game.ui.toolkit.focus import STEPS
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.legacy_paging import pager, tabs
from game.ui.toolkit.panel import CENTRE, LEFT, RIGHT, Control, Icon, Panel, Word
from game.ui.toolkit.prompts import Prompt
from game.ui.toolkit.viewer import Viewer
from sprites import theme
from sprites.text import DISPLAY, PLAIN

_RUNGS: Final = 9
_TABS: Final = (N_("Record"), N_("Head to head"), N_("Achievements"))
RECORD, DUELS, MEDALS = range(len(_TABS))

Rung = Person | str
"""A person, or one of the computer's levels."""


def ladder_of(everybody: People) -> list[Rung]:
    people = everybody.by_rating()
    rated: list[Rung] = [*(person for person in people if person.rated_games), *MARKS]
    rated.sort(key=lambda rung: -(MARKS[rung] if isinstance(rung, str) else rung.rating))
    return [*rated, *(person for person in people if not person.rated_games)]


class HallOfFame(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.people = app.store.people
        self.people.refresh()
        self.tab = RECORD if self.people.everybody else MEDALS
        self.page = 0
        self.duel_page = 0
        self.chosen = ""
        self._show(next(iter(self.people.everybody), self.people.get(GUEST)))

    @property
    def ladder(self) -> list[Rung]:
        return self.maker.cached("ladder", self.people.revision, lambda: ladder_of(self.people))

    def _show(self, person: Person) -> None:
        self.chosen, self.duel_page = person.id, 0
        self.page = self.ladder.index(person) // _RUNGS if person.id else 0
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
            self.chosen, self.duel_page = person_id, 0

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
        first, second = self.pair(780, 1020)
        self._draw_ladder(first, legacy_widgets.card(first, _("Hall of fame")))
        self._draw_person(second, self.people.get(self.chosen))
        return [first, second]

    def _draw_ladder(self, panel: Panel, box: Box) -> None:
        ladder = self.ladder
        count = -(-len(ladder) // _RUNGS)
        self.page = min(self.page, count - 1)
        foot, room = box.cut_bottom(legacy_widgets.ROW, theme.PAD)
        ranked = [rung for rung in ladder if isinstance(rung, Person) and rung.rated_games]
        shown, rows = ladder[self.page * _RUNGS :][:_RUNGS], room.rows(_RUNGS)
        for rung, row in zip(shown, rows, strict=False):
            if isinstance(rung, str):
                draw_mark(panel, row, rung)
            else:
                self._draw_rung(panel, row, rung, ranked.index(rung) + 1 if rung.rated_games else 0)
        if not self.people.everybody:
            words = _("Nobody is here yet. Enter a name, play, and see how far up this ladder you get.")
            panel.text(words, room.cut_top(rows[len(shown)].y - room.y)[1].inset(60, 0), theme.BODY, align=CENTRE)
        new, *rest = foot.columns(1 + (count > 1))
        legacy_widgets.button(panel, "new", new, _("New name"), self._enter_name, "plus", align=LEFT)
        if rest:
            pager(panel, rest[0], self.page, count, lambda step: setattr(self, "page", (self.page + step) % count))

    def _draw_rung(self, panel: Panel, box: Box, person: Person, rank: int) -> None:
        focused = panel.control(Control(f"person/{person.id}", box, partial(self._open, person.id)))
        frames.tile(panel, box, focused)
        draw_standing(panel, box, person, rank, theme.GOLD if person.id == self.chosen else theme.TEXT)

    def _draw_person(self, panel: Panel, person: Person) -> None:
        strip, room = legacy_widgets.card(panel, person.name or _("What there is to earn")).cut_top(
            theme.TARGET, theme.PAD
        )
        tabs(panel, strip, [_(label) for label in _TABS], self.tab, self._turn_tab)
        if person.id and self.app.access.may_erase:
            foot, room = room.cut_bottom(legacy_widgets.ROW, theme.PAD)
            rename, remove = foot.columns(2)
            legacy_widgets.button(
                panel, "rename", rename, _("Change the name"), partial(self._enter_name, person), "keyboard"
            )
            legacy_widgets.button(panel, "remove", remove, _("Remove"), partial(self._offer_removal, person), "close")
        if self.tab == RECORD and person.id and self.people.guest_has_results:
            foot, room = room.cut_bottom(legacy_widgets.ROW, theme.GAP)
            offer = partial(offer_takeover, self.app, person)
            legacy_widgets.button(panel, "take-over", foot, _("Take over a guest’s results"), offer, "passenger")
        if self.tab == RECORD:
            pages.draw_record(panel, room, person)
        elif self.tab == DUELS:
            self._draw_duels(panel, room, person)
        else:
            pages.draw_achievements(panel, room, person)

    def _draw_duels(self, panel: Panel, box: Box, person: Person) -> None:
        duels = pages.duels_of(person, self.people)
        count = -(-len(duels) // pages.DUELS_TO_A_PAGE)

        def turn(step: int) -> None:
            self.duel_page = (self.duel_page + step) % count

        if count > 1:
            foot, box = box.cut_bottom(theme.TARGET, theme.GAP)
            pager(panel, Box.around(foot.centre, 480, foot.h), self.duel_page, count, turn, "duels")
        pages.draw_duels(panel, box, duels[self.duel_page * pages.DUELS_TO_A_PAGE :][: pages.DUELS_TO_A_PAGE])


def draw_standing(panel: Panel, box: Box, person: Person, rank: int, colour: theme.Colour) -> None:
    place, rest = box.inset(theme.PAD, 2).cut_left(56, theme.GAP)
    rating, rest = rest.cut_right(110)
    wins, who = rest.cut_right(190, theme.GAP)
    if rank == 1:
        panel.icon("trophy", place.centre, 40)
    else:
        panel.word(str(rank or "–"), place.centre, theme.BODY, theme.MUTED)
    panel.row([Word(person.short_name, colour)], who, 34)
    tally = _("{wins} won of {games}", wins=person.wins, games=person.games)
    panel.text(tally if person.games else "", wins, colour=theme.MUTED, align=RIGHT)
    panel.row([Word(str(round(person.rating)), theme.GOLD, DISPLAY)] * bool(rank), rating, theme.HEADING, RIGHT)


def draw_mark(panel: Panel, box: Box, level: str) -> None:
    rating, rest = box.inset(theme.PAD, 2).cut_right(110)
    words, line = rest.cut_left(250, theme.GAP)
    panel.row([8, Icon("computer", theme.MUTED), 20, Word(name(level), theme.MUTED, PLAIN)], words, theme.BODY)
    frames.rule(panel, line, theme.OLD_GOLD)
    panel.row([Word(str(MARKS[level]), theme.MUTED, DISPLAY)], rating, theme.BODY, RIGHT)
