"""Entering a name: on a keyboard on screen for pads and fingers, or by typing."""

from collections.abc import Callable
from typing import Final

from controllers.intents import KEYBOARD, Action, Intent
from game.records.names import LONGEST_NAME
from game.records.person import Person
from game.text.message import _
from game.text.names import say
from game.ui.app.app import App
from game.ui.app.screen import Screen
from game.ui.components.people.alphabets import ALPHABETS, COLUMNS, ROWS
from game.ui.components.people.draft import Draft
from game.ui.toolkit import frames, legacy_widgets
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.legacy_paging import tabs
from game.ui.toolkit.panel import CENTRE, RIGHT, Control, Panel
from game.ui.toolkit.prompts import Prompt
from game.ui.toolkit.viewer import Viewer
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

    def compose(self, viewer: Viewer) -> list[Panel]:
        panel = self.middle(1040, 864)
        room = legacy_widgets.card(panel, _("Change the name") if self._person else _("What is your name?"))
        field, room = room.cut_top(_FIELD)
        note, room = room.cut_top(56)
        strip, room = room.cut_top(theme.TARGET, theme.PAD)
        keys, room = room.cut_top(ROWS * (_KEY + theme.GAP), theme.GAP)
        self._field(panel, field)
        hint = _("Type it, or pick the letters.") if self.app.source == KEYBOARD else _("Pick the letters one by one.")
        complaint = self.draft.complaint
        panel.text(
            say(complaint) if complaint else hint,
            note,
            colour=theme.WARNING if complaint else theme.MUTED,
            align=CENTRE,
        )
        self._keys(panel, keys)
        tabs(panel, strip, [alphabet.label for alphabet in ALPHABETS], self.draft.alphabet, self.draft.turn_to)
        editing, ways = room.rows(2)
        shift, space, erase = editing.columns(3)
        legacy_widgets.button(panel, "shift", shift, _("Capitals"), self.draft.shift, "up")
        legacy_widgets.button(panel, "space", space, _("Space"), lambda: self.draft.type(" "))
        legacy_widgets.button(panel, "erase", erase, _("Erase"), self.draft.erase, "left")
        cancel, done = ways.cut_left(shift.w, theme.GAP)
        legacy_widgets.button(panel, "cancel", cancel, _("Cancel"), self.back)
        legacy_widgets.button(panel, "done", done, _("Done"), self._finish, "check")
        return [panel]

    def _field(self, panel: Panel, box: Box) -> None:
        panel.plate(box, theme.SPACE, theme.OLD_GOLD, thick=2)
        count, room = box.inset(theme.PAD).cut_right(124)
        room = room.cut_left(count.w)[1]
        panel.text(f"{len(self.draft.name)} / {LONGEST_NAME}", count, colour=theme.MUTED, align=RIGHT)
        self.draft.draw(panel, room, _NAME_SIZE)

    def _keys(self, panel: Panel, box: Box) -> None:
        cells = [cell for row in box.rows(ROWS) for cell in row.columns(COLUMNS)]
        for index, (shown, cell) in enumerate(zip(self.draft.letters, cells, strict=False)):
            focused = panel.control(Control(f"key/{index}", cell, legacy_widgets.bind(self.draft.type, shown), cue=""))
            frames.tile(panel, cell, focused)
            panel.word(shown, cell.centre, theme.HEADING, theme.GOLD if focused else theme.TEXT)
