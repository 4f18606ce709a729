"""Saying why a command has failed: in the terminal, or where nobody reads one, in a message box."""

import contextlib
import ctypes
import os
import sys
from typing import Final

from game.commands.arguments import UsageError
from game.records.crash import NO_LOG, THE_LOG, UNEXPECTED, Logged, write_crash_log
from game.records.folder import data_folder
from game.records.plain import excerpt, plain
from game.rules.words import Problem

_LONGEST_CAUSE: Final = 300
_ERROR_IN_FRONT: Final = 0x10 | 0x10000
"""MB_ICONERROR and MB_SETFOREGROUND."""


def to_terminal(error: Exception) -> None:
    _print(error, None if isinstance(error, Problem | UsageError | OSError | Logged) else _log(error))


def to_message_box(error: Exception) -> None:
    """There is always a log, because nothing else would be left once the box is closed."""
    log = None if isinstance(error, Logged) else _log(error)
    _print(error, log)
    message_box("\n\n".join(_in_players_language(_lines(error, log))))


def _log(error: Exception) -> Problem:
    file = write_crash_log(data_folder(), error, None)
    return Problem(THE_LOG, file=plain(str(file))) if file else Problem(NO_LOG)


def _lines(error: Exception, log: Problem | None) -> list[Problem | str]:
    if isinstance(error, Logged):
        return [*str(error).splitlines()]
    said: list[Problem | str]
    if isinstance(error, Problem):
        said = [error]
    elif isinstance(error, UsageError):
        said = [str(error)]
    elif isinstance(error, OSError) and log is None:  # For instance, output sent to a full disk.
        said = [f"plutocracy: {error}"]
    else:
        said = [Problem(UNEXPECTED), excerpt(f"{type(error).__name__}: {str(error).strip()}", _LONGEST_CAUSE)]
    return [*said, log] if log else said


def _print(error: Exception, log: Problem | None) -> None:
    print(*(plain(str(line)) for line in _lines(error, log)), sep="\n", file=sys.stderr)


def _in_players_language(lines: list[Problem | str]) -> list[str]:
    try:
        from game.records.disk import Disk
        from game.records.settings import SettingsFile
        from game.text import Translator, say
        from game.ui.app.system_language import system_language

        translate = Translator(SettingsFile(Disk(data_folder())).settings.language or system_language())
        return [plain(translate(say(line)) if isinstance(line, Problem) else line) for line in lines]
    except Exception:  # What has failed may be what translates.
        return [plain(str(line)) for line in lines]


def message_box(text: str) -> None:
    if sys.platform == "win32":  # Without SDL, which may be what has failed.
        ctypes.windll.user32.MessageBoxW(None, text, "Plutocracy", _ERROR_IN_FRONT)
    else:
        with contextlib.suppress(Exception):  # There may be no display.
            import pygame

            # In a locale that the system lacks, or in Steam's "C", SDL cuts each line short at its first accent.
            os.environ["LC_ALL"] = "C.UTF-8"
            pygame.display.message_box("Plutocracy", text, "error")
