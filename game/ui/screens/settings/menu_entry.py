"""The Linux package's entry in the desktop's menu of applications."""

import io
import re
import sys
from pathlib import Path
from typing import Final

import platformdirs
import pygame

from game.records.folder import write_atomically
from game.text import LANGUAGES, Translator
from game.text.menus import MOTTO
from sprites.emblem import emblem

_ICON_SIZE: Final = 256


def entry_text(command: str) -> str:
    """`command` is as a desktop entry spells it."""
    comments = []
    for language in LANGUAGES:
        comments.append(f"Comment{'' if language == 'en' else f'[{language}]'}={Translator(language)(MOTTO)}")
    lines = ["[Desktop Entry]", "Type=Application", "Name=Plutocracy", *comments, f"Exec={command}", "Icon=plutocracy"]
    return "\n".join([*lines, "Terminal=false", "Categories=Game;BoardGame;", "StartupWMClass=plutocracy", ""])


def quoted(word: str) -> str:
    """One argument of an entry's command. Backslashes are read twice: as the file's escapes, then as the command's."""
    inner = re.sub(r'["`$\\]', r"\\\g<0>", word)
    return '"' + inner.replace("\\", "\\\\").replace("\n", "\\n").replace("%", "%%") + '"'


def available() -> bool:
    """Only a package is one program that a menu could start."""
    return sys.platform == "linux" and hasattr(sys, "frozen")


def _files() -> tuple[Path, Path]:
    shared = platformdirs.user_data_path()
    icons = shared / "icons" / "hicolor" / f"{_ICON_SIZE}x{_ICON_SIZE}" / "apps"
    return shared / "applications" / "plutocracy.desktop", icons / "plutocracy.png"


def _command() -> str:
    # Desktops look for the program before they read a doubled per cent sign, so such a one has to be an argument.
    return f"env {quoted(sys.executable)}" if "%" in sys.executable else quoted(sys.executable)


def is_listed() -> bool:
    """Whether the entry starts this very copy, and not one that has since been moved or replaced."""
    try:
        return f"Exec={_command()}\n".encode(errors="surrogateescape") in _files()[0].read_bytes()
    except OSError:
        return False


def set_listed(listed: bool) -> None:
    """Raises OSError."""
    entry, icon = _files()
    if listed:
        picture = io.BytesIO()
        pygame.image.save(emblem(_ICON_SIZE), picture, icon.name)
        write_atomically(icon, picture.getvalue())
        write_atomically(entry, entry_text(_command()).encode(errors="surrogateescape"))
    else:
        entry.unlink(missing_ok=True)
        icon.unlink(missing_ok=True)
