"""Where the program in a package begins. Unlike the command of a checkout, it may have no terminal."""

import ctypes
import multiprocessing
import os
import sys
from pathlib import Path

_PARENT = -1


def main() -> int:
    multiprocessing.freeze_support()  # A thinking worker is this same program, and does not come back from here.
    from game import cli
    from game.commands import failure
    from game.commands.arguments import opens_window

    given = sys.argv[1:]
    dropped = len(given) == 1 and Path(given[0]).is_absolute()
    arguments = ["open", *given] if dropped else given
    # A game that joined the console of a script would keep that console's window open.
    if sys.platform == "win32" and not opens_window(arguments):
        _join_terminal()
    unread = sys.stderr is None or ((dropped or not given) and not _is_terminal(sys.stderr.fileno()))
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open("r+", encoding="utf-8"))  # noqa: SIM115  (open to the end)
    # A box that nobody closes would keep a kiosk from being started again.
    tell = failure.to_message_box if unread and "--kiosk" not in arguments else failure.to_terminal
    return cli.main(arguments, tell)


def _is_terminal(handle: int) -> bool:
    """Windows takes its null device for one, unless it is asked for the size."""
    try:
        os.get_terminal_size(handle)
    except OSError:
        return False
    return True


if sys.platform == "win32":

    def _join_terminal() -> None:
        """A program without a console is given none of its terminal's streams, unless they are redirected."""
        missing = [name for name in ("stdout", "stderr") if getattr(sys, name) is None]
        if missing and ctypes.windll.kernel32.AttachConsole(_PARENT):
            for name in missing:
                setattr(sys, name, open("CONOUT$", "w", encoding="utf-8", buffering=1))  # noqa: PTH123, SIM115


if __name__ == "__main__":
    sys.exit(main())
