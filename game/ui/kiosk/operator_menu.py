"""The operator's way in, and their menu. The kiosk is unlocked exactly as long as that menu is open."""

from collections.abc import Callable, Sequence

from game.records.operator_code import LONGEST, SHORTEST, OperatorCode, why_not_code
from game.rules.words import Problem
from game.text import Words, _, say
from game.ui.app.app import App
from game.ui.app.dialog import Dialog, Option, question
from game.ui.components.phones import open_phones
from game.ui.kiosk.keypad import Keypad
from game.ui.toolkit.toasts import Toasts
from game.ui.toolkit.widgets import cards
from sprites import theme


def ask_for_code(app: App, code: OperatorCode, clear_table: Callable[[], object]) -> None:
    def enter(digits: str) -> Words:
        if not code.accepts(digits, app.now):
            return _("That is not the code.")
        app.screens.close(keypad)
        app.screens.open(OperatorMenu(app, code, clear_table))
        return ""

    code.refresh()
    if code.is_set:
        keypad = Keypad(app, _("Operator"), _("Enter the code."), enter, lambda: code.wait(app.now))
        app.screens.open(keypad)
    else:
        words = _("No code has been set, so nobody can get in. This command sets one:")
        app.screens.open(Dialog(app, _("Operator"), words + "\nplutocracy kiosk-code"))


class OperatorMenu(Dialog):
    finish, crest = cards.PLAQUE, "settings"

    shade = 1.0

    def __init__(self, app: App, code: OperatorCode, clear_table: Callable[[], object]) -> None:
        super().__init__(app)
        self._code = code
        self._clear_table = clear_table
        app.access.operator = True

    def closed(self) -> None:
        self.app.access.operator = False
        self.app.toasts = Toasts(self.app)

    def wording(self) -> tuple[Words, Words, Sequence[Option]]:
        routes = self.app.routes
        options = [
            Option("lock", _("Lock and go back"), icon="lock"),
            Option("settings", _("Settings"), routes.settings, "settings", stays=True),
            Option("saves", _("Saved games"), routes.saves, "log", stays=True),
            Option("hall", _("Hall of fame"), routes.hall, "trophy", stays=True),
            Option("phones", _("Phones"), lambda: open_phones(self.app), "phone", stays=True),
            Option("code", _("Change the code"), self._choose_code, "keyboard", stays=True),
            Option("clear", _("Make ready for the next group"), self._clear_table, "home"),
            Option("quit", _("Quit"), self._offer_quit, "close", stays=True),
        ]
        return _("Operator"), _("This locks by itself after a minute without a press."), options

    def _offer_quit(self) -> None:
        words = _("It may take a keyboard or a restart to bring the game back.")
        self.app.screens.open(question(self.app, _("Quit the game?"), words, _("Quit"), self.app.quit))

    def _choose_code(self) -> None:
        about = _("A code has {least} to {most} digits.", least=SHORTEST, most=LONGEST)
        self.app.screens.open(Keypad(self.app, _("New code"), about, self._repeat_code))

    def _repeat_code(self, first: str) -> Words:
        app = self.app

        def enter(second: str) -> Words:
            if second != first:
                return _("That is not the same code.")
            try:
                self._code.set(first)
            except Problem as problem:
                return say(problem)
            app.screens.close_above(self)
            app.notify(_("The code has been changed."), theme.GOOD, "lock")
            return ""

        if problem := why_not_code(first):
            return say(problem)
        app.screens.close_above(self)
        app.screens.open(Keypad(app, _("New code"), _("Enter it once more."), enter))
        return ""
