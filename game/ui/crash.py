"""An unexpected error: save the game, write a log, and say where both are."""

import contextlib
from collections.abc import Callable
from typing import Final

from game.records.crash import write_crash_log
from game.records.plain import plain
from game.ui.app import App
from game.ui.i18n import _
from game.ui.kit.dialogs import Dialog
from game.ui.loop import Loop
from game.ui.play.screen import PlayScreen

_MOST_ERRORS: Final = 3


def run_guarded(loop: Loop, tell: Callable[[str], object]) -> int:
    """Run the loop, and go back to the title after an error unless they keep coming. Returns how many there were."""
    for errors in range(_MOST_ERRORS):
        try:
            loop.run()
        except Exception as error:
            message = _rescue(loop.app, error)
            tell(message)
            loop.app.screens.open(Dialog(loop.app, _("Something went wrong"), message))
        else:
            return errors
    return _MOST_ERRORS


def _rescue(app: App, error: Exception) -> str:
    match = next((screen.match for screen in app.screens if isinstance(screen, PlayScreen)), None)
    log = write_crash_log(app.store.folder, error, match.record if match else None)
    # The same error may come again as a screen closes. Each try takes at least one off the stack.
    while len(app.screens) > 1:
        with contextlib.suppress(Exception):
            app.screens.home()
    app.store.flush()
    lines = [_("The game has met an error that it did not expect.")]
    if match and match.kept and not match.saved:
        lines.append(_("The disk refuses your game. Continue has it until you quit."))
    elif match and match.kept:
        lines.append(_("Your game is saved in {file}", file=plain(str(app.store.saves.path(match.save_id)))))
    lines.append(
        _("The log for a bug report is {file}", file=plain(str(log))) if log else _("No log could be written.")
    )
    return "\n".join(lines)
