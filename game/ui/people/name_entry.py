"""Entering a name: on a keyboard on screen for pads and fingers, or by typing."""

from collections.abc import Callable
from typing import Final

from controllers.intents import KEYBOARD, Action, Intent
from game.records.names import LONGEST_NAME
from game.records.person import Person
from game.ui.app import App
from game.ui.i18n import _
from game.ui.kit import widgets
from game.ui.kit.geometry import Box
from game.ui.kit.prompts import Prompt
from game.ui.kit.screen import Screen
from game.ui.kit.sheet import CENTRE, RIGHT, Control, Sheet
from game.ui.menus.paging import tabs
from game.ui.names import say
from game.ui.people.alphabets import ALPHABETS, COLUMNS, ROWS
from game.ui.people.draft import Draft
from sprites import theme

_KEY: Final = 76
_FIELD: Final = 104
_NAME_SIZE: Final = 56


class NameEntry(Screen):
    overlay = True
    also_hears = frozenset({Action.ERASE})

    def __init__(self, app: App, done: Callable[[Person], object], person: Person | None = None) -> None:
        """For a newcomer, or to change this person's name."""
        super().__init__(app)
        self.draft = Draft(app, person)
        self.focus = "done" if app.source == KEYBOARD else "key/0"
        self._person = person
        self._done = done
        app.devices.typist.start()

    def closed(self) -> None:
        self.app.devices.typist.stop()

    def handle(self, intent: Intent) -> None:
        if intent.action is Action.TYPE:
            self.focus = "done"
        if intent.action is Action.PAUSE and intent.source.is_pad:
            self._finish()
        elif not self.draft.takes(intent):
            super().handle(intent)

    def _finish(self) -> None:
        if person := self.draft.finish():
            self.app.screens.close(self)
            self._done(person)

    def prompts(self) -> list[Prompt]:
        source = self.prompt_source()
        if source.is_pointer:
            return [Prompt(Action.BACK, _("Back"))]
        back = Prompt(Action.BACK, _("Erase") if self.draft.name else _("Back"))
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
        complaint = self.draft.complaint
        sheet.text(
            say(complaint) if complaint else hint,
            note,
            colour=theme.WARNING if complaint else theme.MUTED,
            align=CENTRE,
        )
        self._keys(sheet, keys)
        tabs(sheet, strip, [alphabet.label for alphabet in ALPHABETS], self.draft.alphabet, self.draft.turn_to)
        editing, ways = room.rows(2)
        shift, space, erase = editing.columns(3)
        widgets.button(sheet, "shift", shift, _("Capitals"), self.draft.shift, "up")
        widgets.button(sheet, "space", space, _("Space"), lambda: self.draft.type(" "))
        widgets.button(sheet, "erase", erase, _("Erase"), self.draft.erase, "left")
        cancel, done = ways.cut_left(shift.w, theme.GAP)
        widgets.button(sheet, "cancel", cancel, _("Cancel"), self.back)
        widgets.button(sheet, "done", done, _("Done"), self._finish, "check")
        return [sheet]

    def _field(self, sheet: Sheet, box: Box) -> None:
        sheet.plate(box, theme.SPACE, theme.OLD_GOLD, thick=2)
        count, room = box.inset(theme.PAD).cut_right(124)
        room = room.cut_left(count.w)[1]
        sheet.text(f"{len(self.draft.name)} / {LONGEST_NAME}", count, colour=theme.MUTED, align=RIGHT)
        self.draft.draw(sheet, room, _NAME_SIZE)

    def _keys(self, sheet: Sheet, box: Box) -> None:
        cells = [cell for row in box.rows(ROWS) for cell in row.columns(COLUMNS)]
        for index, (shown, cell) in enumerate(zip(self.draft.letters, cells, strict=False)):
            focused = sheet.control(Control(f"key/{index}", cell, widgets.bind(self.draft.type, shown), cue=""))
            widgets.tile(sheet, cell, focused)
            sheet.word(shown, cell.centre, theme.HEADING, theme.GOLD if focused else theme.TEXT)
