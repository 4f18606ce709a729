"""The command `plutocracy`. Each command is imported only when it runs, so `replay` never loads pygame."""

import errno
import io
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from pathlib import Path

from game.commands import failure
from game.commands.arguments import UsageError, parse_arguments, play_options
from game.commands.warnings import warn
from game.records.reader import read_record

# What a shell reports for a program that SIGINT or SIGPIPE ended.
_INTERRUPTED = 130
_READER_GONE = 141


def main(argv: Sequence[str] | None = None, tell: Callable[[Exception], None] = failure.to_terminal) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        status = _run(argv)
        print(end="", flush=True)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except Exception as error:
        gone = _reader_has_gone(error)
        _discard_output()
        if gone:
            return _READER_GONE
        tell(error)
        return 2 if isinstance(error, UsageError) else 1
    return status


def _reader_has_gone(error: Exception) -> bool:
    """Windows calls a closed pipe an invalid argument. A bad path is called the same, but comes with its name."""
    invalid = isinstance(error, OSError) and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or (invalid and sys.platform == "win32" and not sys.stdout.isatty())


def _run(argv: Sequence[str] | None) -> int:
    try:
        arguments = parse_arguments(argv)
    except SystemExit:  # --help or --version, which argparse has printed
        return 0
    return _dispatch(arguments)


def _dispatch(arguments: Namespace) -> int:
    if arguments.command == "replay":
        from game.commands.replay import replay

        return replay(arguments.files, arguments.json)
    if arguments.command == "suggest":
        from game.commands.suggest import suggest

        return suggest(arguments.files, arguments.level, arguments.seconds)
    if arguments.command == "players":
        from game.commands.players import players

        return players(arguments.json, "kiosk" in arguments)
    if arguments.command == "results":
        from game.commands.results import results

        return results(arguments.form or "text", "kiosk" in arguments)
    if arguments.command == "kiosk-code":
        from game.commands.kiosk_code import kiosk_code

        return kiosk_code(arguments.code)
    options = play_options(arguments)
    if arguments.command == "devices":
        from game.commands import devices

        return devices.run(arguments.watch, options.timer_boxes)
    if arguments.command == "clip":
        from game.commands.clip import clip

        return clip(arguments.file, arguments.out, arguments.turn, options.language)
    if arguments.command == "box":
        from game.commands.box import flash

        return flash(options.timer_boxes, arguments.micropython, arguments.drive, arguments.replace)
    record = read_record(arguments.file) if "file" in arguments else None
    from game.commands import play

    if arguments.command == "clock":
        return play.clock(options)
    if arguments.command == "screenshot":
        assert record is not None
        warn(arguments.file, record)
        return play.screenshot(record, arguments.out, options)
    return play.play(options, record, Path(arguments.file)) if record else play.play(options, None)


def _discard_output() -> None:
    """Python flushes standard output on exit, and would report the same failure again."""
    try:
        print(end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
