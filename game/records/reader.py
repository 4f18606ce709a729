"""Reading a record, and saying in one line what is wrong with a bad one."""

import json
from difflib import get_close_matches
from pathlib import Path
from typing import Any, Final

from game.records.document import MEGABYTE, NewerFormat, normalise, parse_document, read_bytes, tidy
from game.records.plain import excerpt, plain, plain_problem
from game.records.record import KEYS, Record
from game.records.spelling import misspelt
from game.rules.board import BODIES
from game.rules.catalog import GAMES, new_game
from game.rules.core import Game
from game.rules.moves import Move
from game.rules.words import N_, MalformedMove, Problem

MAX_BYTES: Final = MEGABYTE
MAX_MOVES: Final = 20_000
_INNER_KEYS: Final = (*BODIES, "supplies", "demand", "supply")


class RecordError(Problem):
    """A record that cannot be used. `move` counts from 1, and is None if the file itself is at fault."""

    def __init__(self, file: Path | str, reason: Problem, move: int | None = None, text: str = "") -> None:
        if move is None:
            super().__init__(N_("{file}: {reason}"), file=plain(str(file)), reason=plain_problem(reason))
        else:
            super().__init__(
                N_('{file}: move {move}, "{text}": {reason}'),
                file=plain(str(file)),
                move=move,
                text=excerpt(text),
                reason=plain_problem(reason),
            )
        self.move = move


class NewerRecord(RecordError, NewerFormat):
    """A record written by a later release."""


def read_record(path: Path | str) -> Record:
    """The record in a file, proved legal by replaying it. Raises RecordError."""
    return read_game(path)[0]


def read_game(path: Path | str) -> tuple[Record, Game]:
    """The record in a file and the position that it leads to. Raises RecordError."""
    try:
        data = read_bytes(Path(path), MAX_BYTES)
    except FileNotFoundError:
        raise RecordError(path, Problem(N_("There is no such file."))) from None
    except (OSError, ValueError) as error:  # ValueError: a name that no file can have
        cause = getattr(error, "strerror", None) or str(error)
        raise RecordError(path, Problem(N_("The file cannot be read ({cause})."), cause=cause)) from None
    return parse_game(data, path)


def parse_game(data: bytes, file: Path | str) -> tuple[Record, Game]:
    """Like read_game, for a file's content. `file` is only its name in messages."""
    try:
        record, entries = _outline(data)
        state = new_game(record.game, record.setup)
    except NewerFormat as problem:
        raise NewerRecord(file, problem) from None
    except Problem as problem:
        raise RecordError(file, problem) from None
    for number, entry in enumerate(entries, 1):
        try:
            if not isinstance(entry, str):
                raise MalformedMove(N_("A move must be text in quotation marks."))
            if not "".join(entry.split()).isprintable():
                raise MalformedMove(N_("It contains an invisible character."))
            move = Move.parse(entry)
            state.play(move)
        except Problem as problem:
            text = entry if isinstance(entry, str) else json.dumps(entry)
            raise RecordError(file, _with_nearest(problem, text, state), number, text) from None
        record.moves.append(move)
    return record, state


def setup_warnings(record: Record) -> list[Problem]:
    """For keys of the set-up that are not read, and look as if they were meant to be."""
    return list(misspelt(record.setup, GAMES[record.game].SETUP_KEYS))


def _outline(data: bytes) -> tuple[Record, list[Any]]:
    """The record without its moves, and the moves as they are written."""
    document = parse_document(data, KEYS, MAX_BYTES)
    for key in KEYS:
        if key not in document:
            raise Problem(N_('The key "{key}" is missing, so this is not a game record.'), key=key)
    _, game, setup, entries = (document.pop(key) for key in KEYS)
    if not isinstance(game, str) or tidy(game) not in GAMES:
        raise Problem(
            N_('"game" must be one of {games}, not {value}.'), games=", ".join(GAMES), value=excerpt(json.dumps(game))
        )
    if not isinstance(setup, dict):
        raise Problem(N_('"setup" must be a JSON object.'))
    if not isinstance(entries, list):
        raise Problem(N_('"moves" must be a list.'))
    if len(entries) > MAX_MOVES:
        raise Problem(N_("The record has more than {limit} moves."), limit=MAX_MOVES)
    return Record(tidy(game), normalise(setup, (*GAMES[tidy(game)].SETUP_KEYS, *_INNER_KEYS)), [], document), entries


def _with_nearest(problem: Problem, text: str, state: Game) -> Problem:
    legal = {str(move).lower(): move for move in state.legal_moves()}
    typed = " ".join(text.lower().split())[:80]
    for nearest in get_close_matches(typed, legal, n=1, cutoff=0.5):
        return Problem(N_('{reason} The nearest legal move is "{move}".'), reason=problem, move=str(legal[nearest]))
    return problem
