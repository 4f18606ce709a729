"""Installing the firmware: which MicroPython, how far it has got, and how it went."""

import contextlib
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Final

import platformdirs

from controllers.box.flash import HOLD_SECONDS, FlashStep
from controllers.box.trouble import Trouble
from controllers.box.uf2 import Drive
from controllers.text import printable
from game.records.folder import board_copies
from game.text import Words, _, join, say
from game.text import box as words
from game.ui.app.app import App
from game.ui.app.dialog import Dialog, Option
from game.ui.screens.settings.box.installer import Installer, Target
from game.ui.toolkit import Box, Panel, Viewer
from game.ui.toolkit.widgets import Child, Drawing, centred, picture
from sprites import theme
from sprites.marks import Arc

_MOST_FILES: Final = 4
_LOOK_SECONDS: Final = 1.0
_ARC_STEPS: Final = 60


def downloads() -> list[Path]:
    """The newest .uf2 files in the Downloads folder."""
    with contextlib.suppress(OSError):
        found = platformdirs.user_downloads_path().glob("*.[uU][fF]2")
        return sorted(found, key=lambda file: -file.lstat().st_mtime)[:_MOST_FILES]
    return []


class InstallCard(Dialog):
    shade = 0.85

    def __init__(self, app: App, board: str | Drive, test: Callable[[str], object]) -> None:
        """`test` is given the port of the box, once it is ready."""
        super().__init__(app)
        self.installer: Installer | None = None
        self.files: list[Path] = []
        self._board, self._test = board, test
        self._next_look = 0.0
        self._was_done = False
        self._begin()

    def _begin(self) -> None:
        if isinstance(self._board, str):
            self._start(self._board)
        else:
            self.installer, self.files = None, downloads()

    def _start(self, target: Target, replace: bool = False) -> None:
        self.installer = Installer(self.app.boxes, target, board_copies(self.app.store.folder), replace)
        self.installer.start()
        self._was_done = False

    def takes_file(self, file: Path) -> bool:
        if isinstance(self._board, Drive) and (self.installer is None or self.installer.done):
            self._start((self._board, file))
        return True

    def update(self, dt: float) -> None:
        super().update(dt)
        installer = self.installer
        if installer is None and self.age > self._next_look:
            self.files, self._next_look = downloads(), self.age + _LOOK_SECONDS
        elif installer and installer.done and not self._was_done:
            self._was_done, self.focus = True, ""
            self._board = installer.target if isinstance(installer.target, str) else self._board
            self.app.audio.play("refuse" if installer.error else "connect")

    def closed(self) -> None:
        if self.installer:
            self.installer.call_off()

    def wording(self) -> tuple[Words, Words, Sequence[Option]]:
        title, cancel, installer = _("Install the firmware"), Option("cancel", _("Cancel")), self.installer
        if installer is None:
            assert isinstance(self._board, Drive)
            how = _("Files in your Downloads folder appear here. You can also drop one on this window.")
            files = [
                Option(f"file/{file.name}", printable(file.name), partial(self.takes_file, file), "log", stays=True)
                for file in self.files
            ]
            return title, join("\n", (say(words.needs_micropython(self._board)), how)), [*files, cancel]
        if not self._was_done:
            return title, _(words.STEPS[installer.progress[0]]), [cancel]
        port, error = str(installer.target), installer.error
        if error is None:
            done = _(words.INSTALLED, port=printable(port))
            copied = [_(words.COPIED, folder=str(installer.copies))] * installer.displaced
            test = Option("test", _("Test the wiring"), partial(self._test, port))
            return title, join("\n", [done, *copied]), [test, Option("cancel", _("Done"))]
        if error.trouble is Trouble.OTHER_PROGRAM:
            replace = Option("replace", _("Replace it"), partial(self._start, port, True), stays=True)
            return title, join(" ", (say(words.explain(error)), _(words.WILL_COPY))), [cancel, replace]
        return title, say(words.explain(error)), [Option("again", _("Try again"), self._begin, stays=True), cancel]

    def illustration(self, viewer: Viewer) -> Child:
        if not (installer := self.installer):
            return None
        icon, colour = ("warning", theme.WARNING) if installer.error else ("check", theme.GOOD)
        sign = picture(icon, 110, colour) if self._was_done else Drawing(partial(_draw_progress, *installer.progress))
        return centred(sign).sized(height=170)


def _draw_progress(step: FlashStep, share: float, panel: Panel, box: Box) -> None:
    waiting, at = step is FlashStep.HOLD_THE_BUTTON, box.centre
    filled = 1 - share if waiting else round(share * _ARC_STEPS) / _ARC_STEPS
    panel.add(Arc(at, 72, 12, theme.RAISED), Arc(at, 72, 12, theme.WARNING if waiting else theme.GOLD, filled))
    if waiting:
        panel.word(str(round(filled * HOLD_SECONDS)), at, 54)
    else:
        panel.icon("box", at, 72)
