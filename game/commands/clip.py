"""`plutocracy clip`: a film of a record's best moment or of one turn, or its poster, with no display."""

import contextlib
import sys
from datetime import date
from pathlib import Path
from typing import Final

from game.commands.arguments import UsageError
from game.commands.output import GIF, PNG, check_output, write_output
from game.commands.warnings import warn
from game.match.highlight import best_highlight, highlight_of_turn, turns_of
from game.records.plain import plain
from game.records.reader import read_record
from game.ui.app.system_language import system_language
from game.ui.play.share.film import film_of
from game.ui.play.share.poster import poster_of
from game.ui.play.share.subject import match_of

_IN_A_LOG: Final = 20
"""Where no line can be written over, one is added for each so many percent."""


class _ProgressLine:
    def __init__(self) -> None:
        self._in_place = sys.stderr.isatty()
        self._told = -1

    def report(self, share: float) -> None:
        percent = int(share * 100)
        percent -= 0 if self._in_place else percent % _IN_A_LOG
        if percent != self._told:
            self._told = percent
            self._say(f"Filming: {percent}%", "\r" if self._in_place and percent < 100 else "\n")

    def _say(self, line: str, end: str) -> None:
        with contextlib.suppress(OSError):  # Nobody may be reading.
            print(line, end=end, file=sys.stderr, flush=True)


def clip(file: str, out: Path, turn: int | None, language: str | None) -> int:
    kind, language = PNG if out.suffix.lower() == ".png" else GIF, language or system_language()
    if turn and kind is PNG:
        raise UsageError("plutocracy clip: a poster shows the result, so --turn needs a .gif file to write")
    record = read_record(file)
    warn(file, record)
    match = match_of(record)
    turns = len(turns_of(match)) - 1
    if turn and turn > turns:
        played = f"its turns go from 1 to {turns}" if turns else "none has been played"
        raise UsageError(plain(f"plutocracy clip: {file} has no turn {turn}: {played}"))
    check_output(out, kind)
    if kind is PNG:
        data, shown = poster_of(match, language, _day(Path(file))), "the poster"
    else:
        highlight = highlight_of_turn(match, turn) if turn else best_highlight(match)
        data = film_of(match, highlight, language, _ProgressLine().report)
        shown = f"turn {highlight.turn} of {turns}" if turns else "the set-up"
    write_output(out, kind, data)
    # Standard output may be where the picture went.
    print(plain(f"Wrote {out}: {shown}, {len(data) / 1e6:.1f} MB"), file=sys.stderr)
    return 0


def _day(file: Path) -> date:
    """A record holds no date, so its file's stands in."""
    with contextlib.suppress(OSError, ValueError, OverflowError):
        return date.fromtimestamp(file.stat().st_mtime)
    return date.today()
