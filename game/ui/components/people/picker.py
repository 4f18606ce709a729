"""The list of people, for choosing who plays: somebody known, a newcomer or a guest."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Final

from game.match.faces import face_of
from game.records.person import GUEST, Person
from game.text import Words, _, join, ngettext
from game.ui.app.app import App
from game.ui.components.lists import Paging
from game.ui.components.pages import MenuPage, PageScreen, PageStack
from game.ui.components.people.name_entry import Choose, ask_name
from game.ui.components.people.portraits import choose_portrait_of
from game.ui.components.people.takeover import offer_if_likely
from game.ui.toolkit import CENTRE, LEFT
from game.ui.toolkit.widgets import Column, Row, Text, Tile, Widget, button, note, picture
from sprites import theme
from sprites.text import BOLD
from sprites.theme import Colour

_ON_A_CARD: Final = 10
_AT_AN_EDGE: Final = 8


class NamePicker(PageScreen):
    overlay = True

    def __init__(
        self, app: App, choose: Choose, current: str = GUEST, taken: Collection[str] = (), offers: bool = True
    ) -> None:
        """`taken` are the ids of those who sit elsewhere. Whoever is picked may get `offers` of the guest's results."""
        super().__init__(app)
        open_people(self.pages, choose, current, lambda: taken, offers)


def open_people(
    pages: PageStack, choose: Choose, current: str, taken: Callable[[], Collection[str]], offers: bool = True
) -> None:
    """`taken` is asked in every frame, since others may be choosing at the same time."""
    app, people = pages.app, pages.app.store.people
    people.refresh()

    def pick(person: Person) -> None:
        after_a_guest = not (pages.at_edge or app.person.id)
        pages.close_all()
        choose(person)
        if offers:
            offer_if_likely(app, person, after_a_guest, pages)

    if pages.at_edge and not people.everybody:
        ask_name(pages, pick)
        return
    paging, first_page = Paging(width=500), people.everybody[: _AT_AN_EDGE if pages.at_edge else _ON_A_CARD]
    focus = next((f"person/{each.id}" for each in first_page if each.id not in (*taken(), current)), "new")
    pages.open(MenuPage(lambda: _people(pages, paging, pick, current, taken()), focus))


def _people(pages: PageStack, paging: Paging, pick: Choose, current: str, taken: Collection[str]) -> Widget:
    """Whoever played last comes first."""
    people, count = pages.app.store.people, _AT_AN_EDGE if pages.at_edge else _ON_A_CARD
    shown, pager = paging.cut(people.everybody, count)
    tiles = [_person(pages, each, pick, each.id == current, each.id in taken) for each in shown]
    places = count if pager else len(tiles) + -len(tiles) % pages.columns(2)
    tiles += [Widget().sized(height=theme.TARGET)] * (places - len(tiles))
    new = button("new", _("New name"), partial(ask_name, pages, pick), "plus", lit=theme.GOLD)
    aside = "" if pages.at_edge else _("No name needed")
    guest = button("guest", _("Guest"), partial(pick, people.get(GUEST)), "passenger", small_print=aside)
    known = pages.grid(tiles, 2) if tiles else note(_("With a name, your wins, rating and achievements are kept."))
    return pages.frame(_("Who is playing?"), pages.grid([new, guest], 2), known, pager)


def _person(pages: PageStack, person: Person, pick: Choose, current: bool, taken: bool) -> Widget:
    def face(colour: Colour) -> Widget:
        name = Text(person.short_name, theme.BODY, colour, LEFT, BOLD, lines=1)
        portrait = picture(face_of(person), 56 if pages.at_edge else 84, alpha=110 if taken else 255)
        if pages.at_edge:
            return Row(portrait, name.growing())
        words = Column(name, Text(summary(person), theme.SMALL, theme.MUTED, lines=1), gap=0, align=CENTRE)
        return Row(portrait, words.growing(), picture("check", 36) if current else None, gap=12).padded(0, 2)

    why_not = _("This person has a seat already.") if taken else None
    lit = pages.accent if current else None
    return Tile(f"person/{person.id}", face, partial(pick, person), why_not=why_not, lit=lit, margin=theme.PAD - 2)


def summary(person: Person) -> Words:
    if not person.games:
        return _("No finished game yet")
    games = ngettext("{count} game", "{count} games", person.games)
    return join(" · ", [games, _("Rating {rating}", rating=round(person.rating)) if person.rated_games else ""])


def choose_own_name(app: App) -> None:
    app.screens.open(NamePicker(app, lambda person: app.preferences.change(person=person.id), app.person.id))


def who_tile(app: App) -> Widget:
    """The buttons for the portrait and the name of whoever plays, for each menu that starts a game alone."""
    label = _("Playing as {name}", name=app.person.short_name) if app.person.name else _("Playing as a guest")
    name = Tile("who", lambda colour: Text(label, theme.BODY, colour, LEFT, BOLD, 2), partial(choose_own_name, app))
    face = Row(picture(face_of(app.person), 56))
    portrait = Tile("own-portrait", lambda _colour: face, lambda: choose_portrait_of(app, app.person), margin=theme.GAP)
    return Row(portrait, name.growing(), gap=0)
