"""Offering somebody what has been played as a guest."""

from game.records.book.rows import GUEST
from game.records.person import Person
from game.text.message import _, ngettext
from game.ui.app.app import App
from game.ui.app.dialog import Dialog, Option
from game.ui.components.announce import announce


def offer_if_likely(app: App, person: Person, after_a_guest: bool) -> None:
    """To a newcomer, and to whoever follows a guest at the menus; but only once in a sitting."""
    is_new = not (person.games or person.stars or person.puzzles)
    if person.id and (is_new or after_a_guest) and person.id not in app.offered and app.store.people.guest_has_results:
        app.offered.add(person.id)
        offer_takeover(app, person)


def offer_takeover(app: App, person: Person) -> None:
    def take_over() -> None:
        announce(app, app.store.people.take_over(person.id, app.today()), person.short_name)

    guest = app.store.people.get(GUEST)
    counts = (
        (guest.star_count, ngettext("{count} star", "{count} stars", guest.star_count)),
        (guest.games, ngettext("{count} game", "{count} games", guest.games)),
        (len(guest.puzzles), ngettext("{count} puzzle", "{count} puzzles", len(guest.puzzles))),
    )
    question = _("Were you that guest, {name}? Then all this is yours. It moves no rating.", name=person.short_name)
    options = [Option("no", _("That was somebody else")), Option("yes", _("That was me"), take_over)]
    words = f"{' · '.join(words for count, words in counts if count > 0)}\n{question}"
    dialog = Dialog(app, _("A guest has played here"), words, options)
    app.screens.open(dialog)
