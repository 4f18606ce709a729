"""JSON files as people save and edit them: any usual encoding, letter case and spacing, within stated limits."""

import errno
import json
import logging
import math
import os
import re
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Any, Final

from game.records.folder import patiently
from game.records.plain import excerpt
from game.rules.words import N_, Problem

FORMAT: Final = 1
MEGABYTE: Final = 1 << 20
MAX_DEPTH: Final = 32
_MAX_DIGITS = 100

_TOO_DEEP = N_("Lists and objects are nested more than {limit} deep.")
_BAD_NUMBER = N_('"{value}" is not a usable number.')

# The reader refuses NaN and infinity, so writing one would replace a good file with one that cannot be opened.
_encode = json.JSONEncoder(allow_nan=False).encode
_encode_tightly = json.JSONEncoder(allow_nan=False, ensure_ascii=False, separators=(",", ":")).encode
_ODD_SPACE = r"[^\S \t\r\n]|[\u200b\u2060\ufeff]"
_TEXT_OR_ODD_SPACE = re.compile(rf'("(?:[^"\\]|\\.)*+"?)|{_ODD_SPACE}')

Document = dict[str, Any]

logging.getLogger("bs4.dammit").disabled = True  # It would print what `_decode` reports.


class NewerFormat(Problem):
    """A file written by a later release. It is not damaged, so it must be left as it is."""


def read_bytes(path: Path, limit: int) -> bytes:
    """The start of a file: just enough to tell whether it is over the limit."""
    allowed = os.access(path, os.R_OK) and path.is_file()
    with patiently(path, lambda: path.open("rb")) if allowed else path.open("rb") as file:
        data = file.read(65536)  # Asking for the whole limit would allocate it for every small file.
        return data + file.read(limit + 1 - len(data)) if len(data) == 65536 else data


def parse_document(data: bytes, keys: Collection[str], limit: int = MEGABYTE) -> Document:
    """The JSON object in a file, with "format" and the given keys in their usual spelling. Raises Problem."""
    if len(data) > limit:
        raise Problem(N_("The file is larger than {limit} MB."), limit=limit // MEGABYTE)
    value = _load(_decode(data))
    _check_depth(value)
    if not isinstance(value, dict):
        raise Problem(N_("The file does not hold a JSON object."))
    known = {"format", *keys}
    document = _unique((tidy(key) if tidy(key) in known else key, item) for key, item in value.items())
    _check_format(document.get("format", FORMAT))
    return document


def encode_document(document: Document, limit: float = math.inf) -> bytes:
    """One key to a line: easy to edit, yet written by the fast encoder, which cannot indent.

    Raises OSError if not even UTF-8 without spaces keeps within the limit, for such a file could not be read.
    """
    lines = (f"  {_encode(key)}: {_encode(value)}" for key, value in document.items())
    data = ("{\n" + ",\n".join(lines) + "\n}\n").encode("ascii")
    if len(data) > limit:
        data = _encode_tightly(document).encode("utf-8", "backslashreplace")
    if len(data) > limit:
        raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
    return data


def tidy(text: str) -> str:
    return text.strip().lower()


def normalise(value: Any, keys: Collection[str]) -> Any:
    """A JSON value with these keys and their strings tidied, and 2.0 as 2. Other keys are notes, and stay so."""
    if isinstance(value, dict):
        pairs = value.items()
        return _unique((tidy(key), normalise(item, keys)) if tidy(key) in keys else (key, item) for key, item in pairs)
    if isinstance(value, list):
        return [normalise(item, keys) for item in value]
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return tidy(value) if isinstance(value, str) else value


def _decode(data: bytes) -> str:
    if data.isascii() and b"\0" not in data:
        return data.decode()
    # It is slow to import, and takes several megabytes.
    from bs4.dammit import UnicodeDammit

    # Older Windows editors save in their own code page, without saying so.
    decoded = UnicodeDammit(data, [json.detect_encoding(data), "cp1252"])
    text = decoded.unicode_markup or ""
    if text and (decoded.contains_replacement_characters or "\0" in text):
        raise Problem(N_("The file is not text in UTF-8 or UTF-16."))
    return text


def _load(text: str) -> Any:
    if not text.strip():
        raise Problem(N_("The file is empty."))
    # Text that was pasted from a web page or a word processor is spaced with what JSON does not know.
    if re.search(_ODD_SPACE, text):
        text = _TEXT_OR_ODD_SPACE.sub(lambda found: found[1] or " ", text)
    try:
        return json.loads(
            text, object_pairs_hook=_unique, parse_int=_whole, parse_float=_finite, parse_constant=_finite
        )
    except RecursionError:
        raise Problem(_TOO_DEEP, limit=MAX_DEPTH) from None
    except json.JSONDecodeError as error:
        rest = text[error.pos :].strip()
        if not rest or error.msg.startswith("Unterminated"):
            raise Problem(N_("The file is cut short at line {line}."), line=error.lineno) from None
        if not text[error.pos].isprintable():
            template = N_("Line {line} has the invisible character {code} in column {column}.")
            code = f"U+{ord(text[error.pos]):04X}"
            raise Problem(template, line=error.lineno, column=error.colno, code=code) from None
        # From Python 3.13 the error points at the comma, and before that at the bracket.
        if "trailing comma" in error.msg or (rest[0] in "]}" and text[: error.pos].rstrip().endswith(",")):
            line = text.count("\n", 0, text.rindex(",", 0, error.pos + 1)) + 1
            raise Problem(N_("Line {line} has a comma too many, before a closing bracket."), line=line) from None
        raise Problem(
            N_('The file is not valid JSON at line {line}, column {column}, near "{text}".'),
            line=error.lineno,
            column=error.colno,
            text=excerpt(rest.splitlines()[0], 20),
        ) from None


def _unique(pairs: Iterable[tuple[str, Any]]) -> Document:
    found: Document = {}
    for key, value in pairs:
        if key in found:
            raise Problem(N_('The key "{key}" appears twice.'), key=excerpt(key))
        found[key] = value
    return found


def _whole(text: str) -> int:
    # Converting digits takes quadratic time.
    if len(text) > _MAX_DIGITS:
        raise Problem(_BAD_NUMBER, value=excerpt(text, 20))
    return int(text)


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise Problem(_BAD_NUMBER, value=excerpt(text, 20))
    return number


def _check_depth(value: Any) -> None:
    level = [value]
    for _ in range(MAX_DEPTH + 1):
        nested = [item.values() if isinstance(item, dict) else item for item in level if isinstance(item, dict | list)]
        if not nested:
            return
        level = [child for children in nested for child in children]
    raise Problem(_TOO_DEEP, limit=MAX_DEPTH)


def _check_format(number: Any) -> None:
    if type(number) not in (int, float) or number < 1 or number != int(number):
        raise Problem(N_('"format" must be a whole number such as 1, not {value}.'), value=excerpt(json.dumps(number)))
    if number > FORMAT:
        raise NewerFormat(
            N_("The file has the newer format {found}. This version reads format {known}: please update the game."),
            found=excerpt(number),
            known=FORMAT,
        )
