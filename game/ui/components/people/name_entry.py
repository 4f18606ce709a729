"""Entering a newcomer's name, or changing somebody's."""

from collections.abc import Callable

from game.records.person import Person
from game.text import _
from game.ui.app.app import App
from game.ui.components.draft import Draft, TextField
from game.ui.components.keyboard import open_keyboard
from game.ui.components.pages import PageScreen, PageStack

Choose = Callable[[Person], object]


class NameEntry(PageScreen):
    overlay = True

    def __init__(self, app: App, done: Choose, person: Person | None = None) -> None:
        super().__init__(app)
        self.draft = ask_name(self.pages, done, person)


def ask_name(pages: PageStack, done: Choose, person: Person | None = None) -> Draft:
    """Of a newcomer, or else this person's new one."""
    people = pages.app.store.people

    def accept(name: str) -> Person:
        if person is None:
            return people.add(name)
        people.rename(person.id, name)
        return people.get(person.id)

    field = TextField(_("Change the name") if person else _("What is your name?"))
    draft = Draft(pages.app, field, person.name if person else "")
    open_keyboard(pages, draft, accept, done)
    return draft
