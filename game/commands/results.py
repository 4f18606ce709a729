"""`plutocracy results`: a line for each result in the book, in the order in which they were entered."""

import csv
import io
import json
import re
import sys
from collections.abc import Iterator
from functools import partial
from typing import Any, Final

from game.career.store import Store
from game.commands.the_book import report, the_book
from game.match.rivals import RIVALS
from game.records.book import log
from game.records.book.rows import HEAD_START, QUICK, Participant, Result
from game.records.plain import plain
from game.rules.plutocracy.tables import CORPORATIONS

Facts = dict[str, Any]

_PAGE: Final = 2000
_WHEN: Final = ("date", "time")
_COLUMNS: Final = ("game", "kind", "board", "task", "stars", "counts", "reason", "winner")
_OF_A_SEAT: Final = ("player", "place", "points", "left", "helped")
_NOT_TAKEN_FOR_TEXT: Final = re.compile(
    r"[\W\d_]|(true|false|vrai|faux|wahr|falsch|vero|falso)$"
    r"|(gen|jan|f[eé][bv]|m[aä]r|a[pv]r|ma[yig]|ju[nli]|giu|lug|a[oug]|se[pt]|o[ckt]t|nov|d[eéi][cz])\w*\W*\d",
    re.IGNORECASE,
)
"""A spreadsheet would make a formula, a number, a truth value or a date of it."""
_PLAIN_DATE: Final = re.compile(r"\d{4}-\d\d-\d\d|\d\d:\d\d")


def results(form: str, kiosk: bool) -> int:
    """`form` is "json", "csv" or "text"."""
    with the_book(kiosk) as store:
        count = 0
        for count, line in enumerate(_FORMS[form](_all_facts(store)), 1):  # noqa: B007
            sys.stdout.write(line)
        return report(
            store, empty=count <= (form == "csv"), nothing="No game has been finished yet." * (form == "text")
        )


def _all_facts(store: Store) -> Iterator[Facts]:
    """A page at a time, so that a slow reader never holds up a running game."""
    after, last = 0, store.book.read(log.last_number)
    while after < last:
        page, end = store.book.read(partial(log.results_after, after=after, size=_PAGE))
        yield from (_facts(result, store) for result in page)
        after = end if end > after else last


def _facts(result: Result, store: Store) -> Facts:
    players = [_seat(seat, store) for seat in result.seats]
    winners = (player for player in players if player["place"] == 1)
    return {
        "id": result.id,
        "date": result.date,
        "time": result.time,
        "game": result.game,
        "kind": result.kind,
        "board": result.board,
        "task": result.task,
        "stars": len(result.stars),
        "counts": not result.uncounted,
        "reason": result.uncounted,
        "conceded": result.conceded,
        "winner": next(("Computer" if player["left"] else _called(player) for player in winners), None),
        "players": players,
        "quick": result.task == QUICK,
        "season": result.season,
    }


def _seat(seat: Participant, store: Store) -> Facts:
    person = store.people.get(seat.person).name or plain(seat.name)
    return {
        "name": RIVALS[seat.rival].name if seat.rival in RIVALS else person,
        "corporation": seat.corporation,
        "computer": seat.level or None,
        "place": seat.place or None,
        "points": seat.points,
        "won": seat.won,
        "left": seat.left,
        "helped": bool(seat.helped),
        "head_start": seat.helped == HEAD_START,
    }


def _called(player: Facts) -> str:
    return str(player["name"] or ("Computer" if player["computer"] and not player["left"] else "Guest"))


def _as_json(all_facts: Iterator[Facts]) -> Iterator[str]:
    return (f"{json.dumps(facts)}\n" for facts in all_facts)


def _as_text(all_facts: Iterator[Facts]) -> Iterator[str]:
    for facts in all_facts:
        board = "" if facts["season"] else facts["board"]
        what = " ".join(filter(None, (facts["date"], facts["time"], facts["game"], facts["task"] or board)))
        what += f", season {facts['season']}" * bool(facts["season"])
        players = sorted(facts["players"], key=lambda player: player["place"] or len(facts["players"]) + 1)
        parts = [f"{facts['winner']} won" if facts["winner"] else "no winner", ", ".join(map(_in_words, players))]
        parts += [f"stars {facts['stars']}"] * bool(facts["stars"]) + [f"not counted: {facts['reason']}"] * bool(
            facts["reason"]
        )
        yield plain(f"{what}: {'; '.join(parts)}") + "\n"


def _in_words(player: Facts) -> str:
    marks = [player["computer"]] if player["computer"] and not player["left"] else []
    marks += ["left"] * player["left"] + ["head start" if player["head_start"] else "helped"] * player["helped"]
    return f"{_called(player)} {player['points']}" + f" ({', '.join(marks)})" * bool(marks)


def _as_csv(all_facts: Iterator[Facts]) -> Iterator[str]:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    # Excel needs the mark to see that it is UTF-8. Elsewhere it would get in the way of scripts.
    mark = "\ufeff" * (sys.platform == "win32")
    line, seats = io.StringIO(), len(CORPORATIONS)
    writer = csv.writer(line, quoting=csv.QUOTE_NONNUMERIC)
    of_seats = (f"{key}_{seat + 1}" for seat in range(seats) for key in _OF_A_SEAT)
    head_starts = (f"head_start_{seat + 1}" for seat in range(seats))
    yield mark + ",".join([*_WHEN, *_COLUMNS, *of_seats, "others", "quick", "season", *head_starts]) + "\r\n"
    for facts in all_facts:
        players = [{**player, "player": _called(player)} for player in facts["players"]]
        when = [facts[key] if _PLAIN_DATE.fullmatch(facts[key]) else _cell(facts[key]) for key in _WHEN]
        cells = [facts[key] for key in _COLUMNS]
        seated = [*players, *[{}] * seats][:seats]
        cells += (player.get(key) for player in seated for key in _OF_A_SEAT)
        cells += ", ".join(player["player"] for player in players[seats:]), facts["quick"], facts["season"]
        cells += (player.get("head_start") for player in seated)
        writer.writerow([*when, *map(_cell, cells)])
        yield line.getvalue()
        line.seek(0)
        line.truncate()


def _cell(value: object) -> object:
    """A leading apostrophe is the spreadsheets' own sign for text."""
    if not isinstance(value, str):
        return int(value) if isinstance(value, bool) else value
    text = plain(value)
    return f"'{text}" if _NOT_TAKEN_FOR_TEXT.match(text) else text


_FORMS: Final = {"json": _as_json, "csv": _as_csv, "text": _as_text}
