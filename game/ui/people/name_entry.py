"""Entering a name: on a keyboard on screen for pads and fingers, or by typing."""

from collections.abc import Callable
from typing import Final

from controllers.intents import KEYBOARD, Action, Intent
from game.records.names import LONGEST_NAME, plain_name
from game.records.person import Person
from game.rules.words import Problem
from game.ui.app import App
from game.ui.i18n import _
from game.ui.kit import widgets
from game.ui.kit.geometry import Box
from game.ui.kit.prompts import Prompt
from game.ui.kit.screen import STEPS, Screen
from game.ui.kit.sheet import CENTRE, RIGHT, Control, Sheet
from game.ui.menus.paging import tabs
from game.ui.names import say
from game.ui.people.alphabets import ALPHABETS, COLUMNS, ROWS
from sprites import text, theme
from sprites.text import BOLD

_KEY: Final = 76
_FIELD: Final = 104
_NAME_SIZE: Final = 56
_BEFORE_A_CAPITAL: Final = " -’."


class NameEntry(Screen):
    overlay = True

    def __init__(self, app: App, done: Callable[[Person], object], person: Person | None = None) -> None:
        """For a newcomer, or to change this person's name."""
        super().__init__(app)
        self.name = person.name if person else ""
        self.alphabet = 0
        self.focus = "done" if app.source == KEYBOARD else "key/0"
        self._person = person
        self._done = done
        self._shifted = False
        self._complaint = ""
        app.devices.typist.start()

    def closed(self) -> None:
        self.app.devices.typist.stop()

    @property
    def capital(self) -> bool:
        """Each word starts with one, unless Shift says otherwise."""
        return (not self.name or self.name[-1] in _BEFORE_A_CAPITAL) != self._shifted

    def handle(self, intent: Intent) -> None:
        if intent.action is Action.TYPE:
            self.focus = "done"
            self._type(intent.text)
        elif intent.action is Action.BACK and self.name and not intent.source.is_pointer:
            self.app.audio.play("undo")
            self._erase()
        elif intent.action is Action.PAUSE and intent.source.is_pad:
            self._finish()
        elif intent.action is Action.OTHER:
            self._shift()
        elif intent.action in STEPS:
            self.app.audio.play("adjust")
            self._turn((self.alphabet + STEPS[intent.action]) % len(ALPHABETS))
        else:
            super().handle(intent)

    def _type(self, typed: str) -> None:
        longer = plain_name(self.name + typed)
        if longer and typed.isspace():
            longer += " "
        self._shifted, self._complaint = False, ""
        if len(longer) > LONGEST_NAME:
            self._complain(_("A name can have {limit} characters at most.", limit=LONGEST_NAME))
        else:
            self.app.audio.play("adjust")
        self.name = longer[:LONGEST_NAME]

    def _complain(self, words: str) -> None:
        self._complaint = words
        self.app.audio.play("refuse")

    def _erase(self) -> None:
        self.name, self._complaint = self.name[:-1], ""

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _turn(self, alphabet: int) -> None:
        self.alphabet = alphabet

    def _finish(self) -> None:
        people = self.app.store.people
        try:
            if self._person:
                people.rename(self._person.id, self.name)
            person = people.get(self._person.id) if self._person else people.add(self.name)
        except Problem as problem:
            self._complain(say(problem))
        else:
            self.app.audio.play("join")
            self.app.screens.close(self)
            self._done(person)

    def prompts(self) -> list[Prompt]:
        source = self.prompt_source()
        if source.is_pointer:
            return [Prompt(Action.BACK, _("Back"))]
        back = Prompt(Action.BACK, _("Erase") if self.name else _("Back"))
        if source.is_pad:
            more = [Prompt(Action.OTHER, _("Capitals")), Prompt(Action.LESS, _("Alphabet"))]
            return [Prompt(Action.CONFIRM, _("Select")), back, *more, Prompt(Action.PAUSE, _("Done"))]
        return [*super().prompts()[:2], back, Prompt(Action.PAUSE, _("Cancel"))]

    def compose(self) -> list[Sheet]:
        sheet = self.middle(1040, 864)
        room = widgets.card(sheet, _("Change the name") if self._person else _("What is your name?"))
        field, room = room.cut_top(_FIELD)
        note, room = room.cut_top(56)
        strip, room = room.cut_top(theme.TARGET, theme.PAD)
        keys, room = room.cut_top(ROWS * (_KEY + theme.GAP), theme.GAP)
        self._field(sheet, field)
        hint = _("Type it, or pick the letters.") if self.app.source == KEYBOARD else _("Pick the letters one by one.")
        sheet.text(
            self._complaint or hint, note, colour=theme.WARNING if self._complaint else theme.MUTED, align=CENTRE
        )
        self._keys(sheet, keys)
        tabs(sheet, strip, [alphabet.label for alphabet in ALPHABETS], self.alphabet, self._turn)
        editing, ways = room.rows(2)
        shift, space, erase = editing.columns(3)
        widgets.button(sheet, "shift", shift, _("Capitals"), self._shift, "up")
        widgets.button(sheet, "space", space, _("Space"), lambda: self._type(" "))
        widgets.button(sheet, "erase", erase, _("Erase"), self._erase, "left")
        cancel, done = ways.cut_left(shift.w, theme.GAP)
        widgets.button(sheet, "cancel", cancel, _("Cancel"), self.back)
        widgets.button(sheet, "done", done, _("Done"), self._finish, "check")
        return [sheet]

    def _field(self, sheet: Sheet, box: Box) -> None:
        sheet.plate(box, theme.SPACE, theme.OLD_GOLD, thick=2)
        count, room = box.inset(theme.PAD).cut_right(100)
        room = room.cut_left(count.w)[1]
        sheet.text(f"{len(self.name)} / {LONGEST_NAME}", count, colour=theme.MUTED, align=RIGHT)
        size = int(min(_NAME_SIZE, (room.w - theme.PAD) / max(1.0, text.width(self.name, BOLD, 1))))
        sheet.word(self.name, room.centre, size, theme.GOLD)
        caret = room.centre[0] + text.width(self.name, BOLD, size) / 2 + theme.GAP
        sheet.plate(Box.around((caret, room.centre[1]), 4, _NAME_SIZE), theme.TEXT, None, 0)

    def _keys(self, sheet: Sheet, box: Box) -> None:
        cells = [cell for row in box.rows(ROWS) for cell in row.columns(COLUMNS)]
        for index, (letter, cell) in enumerate(zip(ALPHABETS[self.alphabet].letters, cells, strict=False)):
            shown = letter.upper() if self.capital and len(letter.upper()) == 1 else letter
            focused = sheet.control(Control(f"key/{index}", cell, widgets.bind(self._type, shown), cue=""))
            widgets.tile(sheet, cell, focused)
            sheet.word(shown, cell.centre, theme.HEADING, theme.GOLD if focused else theme.TEXT)
