"""An unexpected error: save the game, write a log, and say where both are."""

import contextlib
from collections.abc import Callable
from typing import Final

from game.records.crash import NO_LOG, THE_LOG, UNEXPECTED, Logged, write_crash_log
from game.records.plain import plain
from game.text import Translator, Words, _, join
from game.ui.app.app import App
from game.ui.app.dialog import Dialog
from game.ui.main.loop import Loop
from game.ui.play.screen import PlayScreen

_MOST_ERRORS: Final = 3


def run_guarded(loop: Loop, tell: Callable[[str], object]) -> int:
    """Run the loop, and go back to the title after an error. Returns their number, or raises Logged if they go on."""
    errors, say = 0, Translator(loop.app.language)
    while True:
        try:
            loop.run()
            return errors
        except Exception as error:
            errors += 1
            message = _rescue(loop.app, error)
            if errors == _MOST_ERRORS:
                raise Logged(say(message)) from error
            tell(say(message))
            loop.app.screens.open(Dialog(loop.app, _("Something went wrong"), message))


def _rescue(app: App, error: Exception) -> Words:
    match = next((screen.match for screen in app.screens if isinstance(screen, PlayScreen)), None)
    log = write_crash_log(app.store.folder, error, match.record if match else None)
    # The same error may come again as a screen closes. Each try takes at least one off the stack.
    while len(app.screens) > 1:
        with contextlib.suppress(Exception):
            app.screens.home()
    app.store.flush()
    lines = [_(UNEXPECTED)]
    if match and match.kept and not match.saved:
        lines.append(_("The disk refuses your game. Continue has it until you quit."))
    elif match and match.kept:
        lines.append(_("Your game is saved in {file}", file=plain(str(app.store.saves.path(match.save_id)))))
    lines.append(_(THE_LOG, file=plain(str(log))) if log else _(NO_LOG))
    return join("\n", lines)
