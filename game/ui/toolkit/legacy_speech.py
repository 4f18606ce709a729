"""TRANSITION: the old ambient language. Nothing may use it in the end."""

from collections.abc import Iterator
from contextlib import contextmanager

_language = ""


@contextmanager
def speaking(language: str) -> Iterator[None]:
    global _language
    before, _language = _language, language
    try:
        yield
    finally:
        _language = before


def current_language() -> str:
    return _language
