"""Offering somebody what has been played as a guest."""

from functools import partial

from game.records.person import GUEST, Person
from game.text import _, join, ngettext
from game.ui.app.app import App
from game.ui.app.dialog import Dialog, Option
from game.ui.components.announce import announce
from game.ui.components.pages import MenuPage, PageStack
from game.ui.toolkit import CENTRE
from game.ui.toolkit.widgets import Text, button
from sprites.theme import PAD


def offer_if_likely(app: App, person: Person, after_a_guest: bool, pages: PageStack | None = None) -> None:
    """To a newcomer, and to whoever follows a guest at the menus; but only once in a sitting."""
    is_new = not (person.games or person.stars or person.puzzles)
    if person.id and (is_new or after_a_guest) and person.id not in app.offered and app.store.people.guest_has_results:
        app.offered.add(person.id)
        offer_takeover(app, person, pages)


def offer_takeover(app: App, person: Person, pages: PageStack | None = None) -> None:
    """In a dialog; or, if the person's `pages` lie at an edge, among those, where it holds nobody else up."""

    def take_over() -> None:
        announce(app, app.store.people.take_over(person.id, app.today()), person.short_name)

    guest = app.store.people.get(GUEST)
    counts = (
        (guest.star_count, ngettext("{count} star", "{count} stars", guest.star_count)),
        (guest.games, ngettext("{count} game", "{count} games", guest.games)),
        (len(guest.puzzles), ngettext("{count} puzzle", "{count} puzzles", len(guest.puzzles))),
    )
    question = _("Were you that guest, {name}? Then all this is yours. It moves no rating.", name=person.short_name)
    title = _("A guest has played here")
    message = join(" · ", (words for count, words in counts if count > 0)) + "\n" + question
    options = [Option("no", _("That was somebody else")), Option("yes", _("That was me"), take_over)]
    if not (pages and pages.at_edge):
        app.screens.open(Dialog(app, title, message, options))
        return

    def answer(option: Option) -> None:
        pages.back()
        option.act()

    answers = pages.grid([button(option.key, option.label, partial(answer, option)) for option in options])
    pages.open(MenuPage(lambda: pages.frame(title, Text(message, align=CENTRE).padded(PAD), answers), "no"))
