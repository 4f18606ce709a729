"""Keys and values as people type them: read what is clear, and say what is not."""

import json
import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from typing import Any

from game.records.document import Document, tidy
from game.records.plain import excerpt
from game.rules.moves import Move
from game.rules.words import N_, Problem


def spelt(data: object, keys: Collection[str]) -> Document:
    """An object with these keys in their usual spelling. Of two spellings the usual one counts."""
    given = data if isinstance(data, dict) else {}
    return {
        tidy(key) if tidy(key) in keys else key: value
        for key, value in given.items()
        if key == tidy(key) or tidy(key) not in keys or tidy(key) not in given
    }


def as_number(value: object) -> Any:
    """17, 17.0 and "17" are all 17. Anything else is returned as it is."""
    if isinstance(value, str) and re.fullmatch(r"-?[0-9]{1,30}(\.[0-9]{1,30})?", value.strip()):
        value = float(value) if "." in value else int(value)
    return int(value) if isinstance(value, float) and value.is_integer() else value


def as_switch(value: object) -> Any:
    return {"true": True, "false": False}.get(tidy(value), value) if isinstance(value, str) else value


def as_moves(value: object) -> list[Move]:
    """A list of moves, or an empty one unless all of it is well written. They may still be illegal."""
    if not isinstance(value, list) or not all(isinstance(entry, str) for entry in value):
        return []
    try:
        return [*map(Move.parse, value)]
    except Problem:
        return []


def misspelt(data: Collection[str], keys: Collection[str]) -> Iterator[Problem]:
    """Unknown keys that look like one that is missing. Any other is taken for a note."""
    missing = set(keys) - set(map(tidy, data))
    for key in data:
        for likely in () if tidy(key) in keys else get_close_matches(tidy(key)[:40], missing, n=1, cutoff=0.72):
            yield Problem(N_('The key "{key}" is ignored. Did you mean "{likely}"?'), key=excerpt(key), likely=likely)


def unusable(key: str, value: object) -> Problem:
    written = excerpt(json.dumps(value, ensure_ascii=False))
    return Problem(N_('"{key}" cannot be {value}, so it is ignored.'), key=key, value=written)
