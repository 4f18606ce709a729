"""The grammar of the command line."""

import contextlib
import io
import math
import re
import sys
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import fields
from itertools import pairwise
from pathlib import Path
from typing import Any, NoReturn, TypeVar

from game import __version__
from game.records.document import tidy
from game.records.operator_code import why_not_code
from game.records.settings import LANGUAGES, LAYOUTS
from game.rules.words import Problem
from game.ui.app.options import IDLE_SECONDS, PlayOptions
from game.web.address import USUAL_PORT, Listen, parse_listen, parse_outside

T = TypeVar("T")

_SMALLEST, _LARGEST = (320, 180), (8192, 8192)
_LONGEST_SECONDS = 3600
_LONGEST_IDLE = 86400


class UsageError(Exception):
    """A mistake on the command line."""


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{self.prog}: {message} (see --help)")


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]{1,6}) ?[x×] ?([0-9]{1,6})", tidy(text))
    if match is None:
        raise ArgumentTypeError(f"{text!r} is not a size such as 1920x1080")
    size = int(match[1]), int(match[2])
    if not all(low <= side <= high for low, side, high in zip(_SMALLEST, size, _LARGEST, strict=True)):
        raise ArgumentTypeError("the size must be between {}x{} and {}x{}".format(*_SMALLEST, *_LARGEST))
    return size


def _whole_seconds(most: int) -> Callable[[str], int]:
    def seconds(text: str) -> int:
        if not re.fullmatch(r"[0-9]{1,6}", text.strip()) or not 1 <= int(text) <= most:
            raise ArgumentTypeError(f"{text!r} is not a whole number of seconds from 1 to {most}")
        return int(text)

    return seconds


def _turn(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text.strip()) or not int(text):
        raise ArgumentTypeError(f"{text!r} is not the number of a turn, counted from 1")
    return int(text)


def _code(text: str) -> str:
    if problem := why_not_code(text.strip()):
        raise ArgumentTypeError(str(problem))
    return text.strip()


def _thinking_seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds <= _LONGEST_SECONDS:
        raise ArgumentTypeError(f"{text!r} is not a number of seconds from 0 to {_LONGEST_SECONDS}")
    return seconds


def _checked(parse: Callable[[str], T]) -> Callable[[str], T]:
    def checked(text: str) -> T:
        try:
            return parse(text)
        except Problem as problem:
            raise ArgumentTypeError(str(problem)) from None

    return checked


def _phones_without_a_value(argv: Sequence[str], commands: Collection[str]) -> list[str]:
    """A command or a file that follows --phones is not its address."""
    words = [*argv]
    for at, (word, following) in enumerate(pairwise(argv)):
        names_a_file = following.lower().endswith(".json") or "/" in following.replace("://", "") or "\\" in following
        if word == "--phones" and (following in commands or names_a_file):
            words[at] = "--phones="
    return words


_PHONE_OPTIONS: dict[str, dict[str, Any]] = {
    "--phones": {
        "type": _checked(lambda text: parse_listen(text) if text else Listen()),
        "nargs": "?",
        "const": Listen(),
        "metavar": "HOST:PORT",
        "help": f"let phones join, and print the links (default: this computer's home address, port {USUAL_PORT})",
    },
    "--outside-address": {
        "type": _checked(parse_outside),
        "metavar": "URL",
        "help": "where your VPN or tunnel leads to the phones' server, for a friend who is elsewhere",
    },
}
_PLAY_OPTIONS: dict[str, dict[str, Any]] = {
    "--layout": {"type": tidy, "choices": LAYOUTS, "help": "a screen to face, or one lying flat on a table"},
    "--language": {"type": tidy, "choices": LANGUAGES, "help": "instead of the system's language"},
    "--turn-seconds": {"type": _whole_seconds(_LONGEST_SECONDS), "metavar": "N", "help": "the length of a timed turn"},
    "--timer-box": {
        "action": "append",
        "dest": "timer_boxes",
        "metavar": "PORT",
        "help": "the serial port of a timer box, such as COM3 or /dev/ttyACM0; give it once for each box",
    },
    "--fullscreen": {"action": "store_true", "help": "fill the screen"},
    "--windowed": {"action": "store_false", "dest": "fullscreen", "help": "play in a window"},
    "--size": {"type": _size, "metavar": "WxH", "help": "the size in pixels, such as 1920x1080"},
    "--kiosk": {
        "action": "store_true",
        "help": "an unattended table or cabinet, with its own saves and people",
    },
    "--idle-seconds": {
        "type": _whole_seconds(_LONGEST_IDLE),
        "metavar": "N",
        "help": f"how long a kiosk waits before it asks whether anybody is there (default: {IDLE_SECONDS})",
    },
}


def _add_options(parser: ArgumentParser, flags: Iterable[str]) -> None:
    # Without SUPPRESS, a command's default would overwrite an option given before the command.
    for flag in flags:
        parser.add_argument(flag, default=SUPPRESS, **(_PLAY_OPTIONS | _PHONE_OPTIONS)[flag])


def parse_arguments(argv: Sequence[str] | None) -> Namespace:
    parser = _Parser(
        prog="plutocracy",
        description="Plutocracy, Passengers and Micro Space Empire. With no command, the game starts.",
        epilog="Saves and settings live in your usual data folder, or in PLUTOCRACY_HOME if that is set.",
    )
    parser.add_argument("--version", action="version", version=f"plutocracy {__version__}")
    _add_options(parser, _PLAY_OPTIONS | _PHONE_OPTIONS)
    commands = parser.add_subparsers(dest="command", title="commands", metavar="COMMAND")

    def command(name: str, purpose: str, flags: Iterable[str] = ()) -> ArgumentParser:
        added = commands.add_parser(name, help=purpose, description=f"{purpose[0].upper()}{purpose[1:]}.")
        _add_options(added, flags)
        return added

    opening = command("open", "go on with a record in the window", _PLAY_OPTIONS | _PHONE_OPTIONS)
    opening.add_argument("file", metavar="FILE", help="a game record")

    command("clock", "time the turns of a game played on cardboard", _PLAY_OPTIONS)

    screenshot = command(
        "screenshot", "draw a record's position, with no display", ("--size", "--layout", "--language")
    )
    screenshot.add_argument("file", metavar="FILE", help="a game record")
    screenshot.add_argument("out", metavar="OUT.png", type=Path, help="the picture to write")

    clip = command("clip", "film a record's best moment, or one turn, with no display", ("--language",))
    clip.add_argument("file", metavar="FILE", help="a game record")
    clip.add_argument("out", metavar="OUT.gif", type=Path, help="the film to write; a .png file gets the poster")
    clip.add_argument("--turn", type=_turn, metavar="N", help="this turn instead, counted from 1 as in the review")

    replay = command("replay", "check records and print each game's standing")
    replay.add_argument("files", metavar="FILE", nargs="+", help="game records")
    replay.add_argument("--json", action="store_true", help="print one line of JSON for each file")

    players = command("players", "print the games, wins and rating of each person who plays here", ("--kiosk",))
    players.add_argument("--json", action="store_true", help="print one line of JSON for each person")

    results = command("results", "print a line for each finished game, challenge, puzzle and daily", ("--kiosk",))
    forms = results.add_mutually_exclusive_group()
    forms.add_argument("--json", action="store_const", const="json", dest="form", help="as one line of JSON each")
    forms.add_argument("--csv", action="store_const", const="csv", dest="form", help="as a table for a spreadsheet")

    suggest = command("suggest", "print the moves that the computer would play next")
    suggest.add_argument("files", metavar="FILE", nargs="+", help="game records")
    suggest.add_argument("--level", type=tidy, default="expert", help="easy, normal, hard or expert (the default)")
    suggest.add_argument(
        "--seconds", type=_thinking_seconds, default=2.0, metavar="S", help="thinking time for each file (default: 2)"
    )

    devices = command("devices", "list gamepads, touch screens and the timer box", ("--timer-box",))
    devices.add_argument("--watch", action="store_true", help="keep printing what they send")

    tasks = command("box", "set up a timer box").add_subparsers(dest="task", metavar="TASK", required=True)
    purpose = "install or update the firmware"
    flash = tasks.add_parser("flash", help=purpose, description=f"{purpose.capitalize()}.")
    _add_options(flash, ("--timer-box",))
    flash.add_argument("micropython", metavar="FILE.uf2", nargs="?", type=Path, help="MicroPython, for a new Pico")
    flash.add_argument("--drive", metavar="FOLDER", type=Path, help="a new Pico's drive, if it is not found")
    flash.add_argument("--replace", action="store_true", help="replace another program without asking")

    code = command("kiosk-code", "set the code that lets a kiosk's operator in")
    code.add_argument("code", metavar="CODE", nargs="?", type=_code, help="6 to 12 digits (default: six at random)")

    arguments = parser.parse_args(_phones_without_a_value(sys.argv[1:] if argv is None else argv, commands.choices))
    if "outside_address" in arguments and "phones" not in arguments:
        parser.error("--outside-address only has a meaning with --phones")
    if "phones" in arguments and arguments.command not in (None, "open"):
        parser.error(f"--phones has no meaning with {arguments.command}")
    if "idle_seconds" in arguments and "kiosk" not in arguments:
        parser.error("--idle-seconds only has a meaning with --kiosk")
    return arguments


def opens_window(argv: Sequence[str]) -> bool:
    with contextlib.redirect_stdout(io.StringIO()), contextlib.suppress(SystemExit, UsageError):
        return parse_arguments(argv).command in (None, "open", "clock")
    return False


def play_options(arguments: Namespace) -> PlayOptions:
    names = {option.name for option in fields(PlayOptions)}
    return PlayOptions(**{name: value for name, value in vars(arguments).items() if name in names})
