"""The files that a page loads. Only those named here exist, so no path from a request ever reaches the disk."""

import contextlib
import gzip
import zlib
from collections.abc import Callable, Iterable, Mapping
from functools import cache, partial
from pathlib import Path
from typing import Final, NamedTuple

from game.text import LANGUAGES, Translator
from game.text.rules_reference import CHAPTERS
from game.web.html.rules import chapter_file, rules_chapter
from game.web.messages import OfferedFile
from sprites import theme

_SPRITES: Final = Path(theme.__file__).parent
_FOLDERS: Final = (_SPRITES / "svg", _SPRITES / "rendered" / "web")
_OWN: Final = Path(__file__).with_name("static")
_STYLES: Final = ("base.css", "door.css", "game.css", "wide.css")
_TYPES: Final = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}


class StaticFile(NamedTuple):
    kind: str
    data: bytes
    gzipped: bytes


class Download(NamedTuple):
    kind: str
    name: str
    data: bytes


def read_offered(offered: Iterable[OfferedFile], known: Mapping[str, Download]) -> dict[str, Download]:
    """By their keys. Each is read once, since Windows could not delete a file that somebody is fetching."""
    downloads = {}
    for path, key in offered:
        with contextlib.suppress(OSError):
            downloads[key] = known.get(key) or Download(f"image/{path.suffix[1:]}", path.name, path.read_bytes())
    return downloads


def _styles() -> bytes:
    """The game's one palette comes first."""
    named = {name.lower(): value for name, value in vars(theme).items() if name.isupper() and isinstance(value, tuple)}
    colours = "".join(f"--{name.replace('_', '-')}:rgb{colour};" for name, colour in named.items())
    tones = "".join(f".tone-{name}{{--tone:rgb{colour}}}" for name, colour in theme.TONES.items() if name)
    return f":root{{{colours}}}{tones}\n".encode() + b"".join((_OWN / name).read_bytes() for name in _STYLES)


def _rules(chapter: str, language: str) -> bytes:
    return rules_chapter(chapter, Translator(language)).encode()


@cache
def _makers() -> dict[str, Callable[[], bytes]]:
    pictures = (file for folder in _FOLDERS for file in folder.iterdir() if file.suffix in _TYPES)
    return {
        "page.css": _styles,
        "page.js": (_OWN / "page.js").read_bytes,
        **{file.name: file.read_bytes for file in pictures},
        **{chapter_file(key, language): partial(_rules, key, language) for key in CHAPTERS for language in LANGUAGES},
    }


def static_file(name: str) -> StaticFile | None:
    return _made(name) if name in _makers() else None


@cache
def _made(name: str) -> StaticFile:
    data = _makers()[name]()
    return StaticFile(_TYPES[Path(name).suffix], data, gzip.compress(data, mtime=0))


@cache
def edition() -> str:
    """It changes with the script and the styles, so that no browser goes on with an older release's."""
    return f"{zlib.crc32(_made('page.css').data + _made('page.js').data):08x}"
