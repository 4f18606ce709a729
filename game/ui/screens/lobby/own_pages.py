"""The pages on which a person says who they are."""

from functools import partial
from math import pi
from typing import Final

from game.records.book.rows import GUEST
from game.records.person import Person
from game.text.message import _
from game.text.names import printed_name, say
from game.text.translator import LANGUAGES
from game.ui.components.people.alphabets import ALPHABETS, COLUMNS, ROWS
from game.ui.components.people.draft import Draft
from game.ui.components.people.picker import rating_words
from game.ui.components.people.takeover import offer_if_likely
from game.ui.screens.lobby.desk import Desk
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.legacy_form import Form
from game.ui.toolkit.panel import CENTRE, Control, Word
from sprites import theme
from sprites.space import Ship
from sprites.text import DISPLAY
from sprites.theme import TARGET

NAMES: Final = "names"
KEYS: Final = "keys"
_NAME_ROW: Final = 88
_NAME_ROWS: Final = 4
_DEEP_COLUMNS: Final = 8


def draw_identity(form: Form, desk: Desk) -> None:
    """Name, corporation and language."""
    panel, (app, party, sitter) = form.panel, desk
    seat, key = sitter.seat, party.corporation(sitter.seat)
    picture, plate = form.row(_NAME_ROW).cut_left(_NAME_ROW + theme.GAP)
    panel.add(Ship(key, picture.centre, _NAME_ROW - theme.PAD, -pi / 4))
    colour = form.tile(Control("name", plate, partial(_ask_name, desk)))
    person, words = app.store.people.get(seat.person), plate.inset(theme.PAD, 4)
    note = _("Choose a name") if not person.id else rating_words(person.rating) if person.rated_games else ""
    if note:
        lower, words = words.cut_bottom(32)
        panel.text(note, lower, colour=theme.MUTED, align=CENTRE)
    panel.row([Word(seat.short_name or _("Guest"), colour, DISPLAY)], words, 42, CENTRE)
    left, right = form.row().columns(2, 0)
    form.stepper("corporation", left, printed_name(key), partial(change_corporation, desk), form.colour)
    form.stepper(
        "language", right, LANGUAGES[form.panel.say.language], partial(_change_language, desk, form.panel.say.language)
    )


def change_corporation(desk: Desk, step: int) -> None:
    if not desk.party.change_corporation(desk.sitter, step):
        desk.app.refuse(_("The others have settled on their corporations."))


def _change_language(desk: Desk, language: str, step: int) -> None:
    languages = list(LANGUAGES)
    desk.party.choose_language(desk.sitter, languages[(languages.index(language) + step) % len(languages)])


def _ask_name(desk: Desk) -> None:
    desk.app.store.people.refresh()
    desk.sitter.leaf = 0
    if desk.app.store.people.everybody:
        desk.open(NAMES, "new")
    else:
        _open_keyboard(desk)


def _open_keyboard(desk: Desk) -> None:
    desk.open(KEYS, "key/0")
    desk.sitter.draft = Draft(desk.app)


def _take_name(desk: Desk, person: Person) -> None:
    desk.party.name(desk.sitter, person)
    desk.go_home()
    offer_if_likely(desk.app, person, after_a_guest=False)


def finish_name(desk: Desk) -> None:
    if desk.sitter.draft and (person := desk.sitter.draft.finish()):
        _take_name(desk, person)


def draw_names(form: Form, desk: Desk) -> None:
    """Whoever played last comes first."""
    people, sitter = desk.app.store.people, desk.sitter
    form.heading(_("Who is playing?"), desk.go_home)
    new, guest = form.row().columns(2, 0)
    form.button("new", new, _("New name"), partial(_open_keyboard, desk), "plus", lit=theme.GOLD)
    form.button("guest", guest, _("Guest"), partial(_take_name, desk, people.get(GUEST)), "passenger")
    # A short side has fewer rows, and more columns.
    count = form.columns * (_NAME_ROWS - (form.columns > 2))
    leaves = max(1, -(-len(people.everybody) // count))
    shown = people.everybody[sitter.leaf % leaves * count :][:count]
    taken = [other.seat.person for other in desk.party.sitters if other is not sitter]
    cells = form.cells()
    for person in shown:
        why_not = _("This person has a seat already.") if person.id in taken else None
        lit = form.colour if person.id == sitter.seat.person else None
        cell = next(cells)
        control = Control(f"person/{person.id}", cell, partial(_take_name, desk, person), why_not=why_not)
        form.panel.row([Word(person.short_name, form.tile(control, lit))], cell.inset(12, 1), theme.BODY, CENTRE)
    if leaves > 1:
        for _empty in range(count - len(shown)):
            next(cells)
        words = _("Page {page} of {pages}", page=sitter.leaf % leaves + 1, pages=leaves)
        form.stepper("leaf", form.row(), words, lambda step: setattr(sitter, "leaf", sitter.leaf + step))


def draw_keyboard(form: Form, desk: Desk) -> None:
    draft, panel = desk.sitter.draft, form.panel
    if draft is None:
        return
    cancel, rest = form.row().cut_left(TARGET)
    erase, field = rest.cut_right(TARGET)
    form.button("back", cancel, "", desk.go_home, "close")
    _draw_field(form, field, draft)
    form.button("erase", erase, "", draft.erase, "undo")
    columns = COLUMNS if panel.area.w >= COLUMNS * TARGET else _DEEP_COLUMNS
    cells = [cell for _row in range(COLUMNS * ROWS // columns) for cell in form.row().columns(columns, 0)]
    for index, (letter, cell) in enumerate(zip(draft.letters, cells, strict=False)):
        colour = form.tile(Control(f"key/{index}", cell, partial(draft.type, letter), cue=""))
        panel.word(letter, cell.centre, 34, colour)
    shift, rest = form.row().cut_left(cells[0].w)
    alphabet, space, done = rest.columns(3, 0)
    following = ALPHABETS[(draft.alphabet + 1) % len(ALPHABETS)].label
    form.button("shift", shift, "", draft.shift, "up")
    form.button("alphabet", alphabet, following, partial(draft.turn_to, draft.alphabet + 1))
    form.button("space", space, _("Space"), partial(draft.type, " "))
    form.button("done", done, _("Done"), partial(finish_name, desk), "check", lit=theme.GOLD)


def _draw_field(form: Form, box: Box, draft: Draft) -> None:
    panel, room = form.panel, box.inset(theme.GAP, 1)
    panel.plate(box.inset(2), theme.SPACE, theme.WARNING if draft.complaint else theme.OLD_GOLD)
    if draft.complaint:
        panel.text(say(draft.complaint), room, colour=theme.WARNING, align=CENTRE)
    elif draft.name:
        draft.draw(panel, room, 40)
    else:
        panel.text(_("What is your name?"), room, theme.BODY, theme.MUTED, CENTRE)
