"""Putting a name to a guest's score, after the game."""

from typing import Any

from game.career.results import can_be_signed
from game.match.match import Match
from game.records.person import Person
from game.text import _
from game.ui.app.app import App
from game.ui.app.dialog import Option
from game.ui.components.announce import announce
from game.ui.components.people.picker import NamePicker


def signing_options(app: App, match: Match[Any]) -> list[Option]:
    def sign(person: Person) -> None:
        if not person.id:
            return
        signed, earned = app.store.people.sign(match.extras.id, person.id)
        if not signed:
            app.refuse(_("{name} has had a try at this daily challenge already.", name=person.short_name))
            return
        next(seat for seat in match.seats if seat.human).give_to(person)
        app.preferences.change(person=app.person.id or person.id)
        announce(app, earned, person.short_name)

    option = Option("sign", _("Sign this score"), lambda: app.screens.open(NamePicker(app, sign)), "member")
    return [option] * can_be_signed(match, app.store)
