"""The player's settings, and the file that keeps them."""

import json
from collections.abc import Callable
from copy import deepcopy
from dataclasses import asdict, dataclass, field, fields
from typing import Any, Final

from game.records.disk import Disk
from game.records.document import FORMAT, Document, parse_document, tidy
from game.records.plain import excerpt
from game.records.portraits import PORTRAITS
from game.records.spelling import misspelt
from game.rules.words import N_, Problem

LANGUAGES: Final = ("en", "fr", "de", "it")
LAYOUTS: Final = ("couch", "table")

Reader = Callable[[Any], Any]
"""Turns a value from the file into the setting, or into None if it is not valid."""


def _one_of(*words: str) -> Reader:
    return lambda value: tidy(value) if isinstance(value, str) and tidy(value) in words else None


def _number(low: float, high: float) -> Reader:
    return lambda value: float(value) if type(value) in (int, float) and low <= value <= high else None


def _whole(low: int, high: int) -> Reader:
    return lambda value: int(value) if _number(low, high)(value) is not None and value == int(value) else None


def _switch(value: Any) -> bool | None:
    return value if isinstance(value, bool) else None


def _text(value: Any) -> str | None:
    return value if isinstance(value, str) else None


def _words(value: Any) -> list[str] | None:
    if isinstance(value, list) and all(isinstance(word, str) for word in value):
        return [word.strip() for word in value]
    return None


def _object(value: Any) -> Document | None:
    return value if isinstance(value, dict) else None


def _setting(default: Any, read: Reader) -> Any:
    return field(default=default, metadata={"read": read})


@dataclass
class Settings:
    language: str = _setting("", _one_of("", *LANGUAGES))
    """Empty to follow the system."""
    layout: str = _setting("couch", _one_of(*LAYOUTS))
    fullscreen: bool = _setting(False, _switch)
    graphics: str = _setting("auto", _one_of("auto", "software", "card"))
    """With "auto", a graphics card draws if there is a real one."""
    monitor: int = _setting(0, _whole(0, 63))
    window_width: int = _setting(1280, _whole(160, 16384))
    window_height: int = _setting(720, _whole(90, 16384))
    safe_margin: int = _setting(0, _whole(0, 8))
    """Percent of the screen left free at each edge."""
    large_text: bool = _setting(False, _switch)
    reduced_motion: bool = _setting(False, _switch)
    speed: float = _setting(1.0, _number(0.5, 4))
    forecasts: bool = _setting(True, _switch)
    keep_map: bool = _setting(False, _switch)
    """The view never comes down to a port."""
    ask_ready: bool = _setting(True, _switch)
    """Before a saved game goes on, and before each person's turn on a shared device."""
    tips: bool = _setting(True, _switch)
    banter: bool = _setting(True, _switch)
    """Whether the rivals talk."""
    person: str = _setting("", _text)
    """The id of whoever last played alone."""
    guest_portrait: str = _setting("", _one_of("", *PORTRAITS))
    """Of a guest who plays alone."""
    seen_tips: list[str] = field(default_factory=list, metadata={"read": _words})
    master_volume: int = _setting(8, _whole(0, 10))
    music_volume: int = _setting(6, _whole(0, 10))
    effects_volume: int = _setting(8, _whole(0, 10))
    bindings: dict[str, Any] = field(default_factory=dict, metadata={"read": _object})
    lobby: dict[str, Any] = field(default_factory=dict, metadata={"read": _object})
    """The last choices made in the lobby."""


_READERS: Final[dict[str, Reader]] = {setting.name: setting.metadata["read"] for setting in fields(Settings)}


class SettingsFile:
    """Saves only what this copy has changed, so that another running copy's changes stay."""

    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._path = disk.folder / "settings.json"
        document = disk.load(self._path, self._parse) or {}
        self.is_new = not document
        self.settings = Settings(**{name: document[name] for name in _READERS if name in document})
        self._saved = asdict(self.settings)
        self.unsaved = False

    def save(self) -> None:
        self.unsaved = not self._disk.update(self._path, self._parse, self._merge)
        if not self.unsaved:
            self._saved = deepcopy(vars(self.settings))

    def _parse(self, data: bytes) -> Document:
        """The file's keys, without the settings whose values are not valid."""
        document = parse_document(data, _READERS)
        for warning in misspelt(document, _READERS):
            self._disk.notify(Problem(N_("{file}: {reason}"), file=self._path.name, reason=warning))
        for name, read in _READERS.items():
            if name not in document:
                continue
            value = read(document[name])
            if value is None:
                template = N_('The setting "{name}" cannot be {value}, so it is back at its default.')
                written = json.dumps(document.pop(name), ensure_ascii=False)
                self._disk.notify(Problem(template, name=name, value=excerpt(written)))
            else:
                document[name] = value
        return document

    def _merge(self, theirs: Document | None) -> Document:
        mine = vars(self.settings)
        merged = {"format": FORMAT, **mine, **(theirs or {})}
        tips = [tip for tip in merged["seen_tips"] if tip not in self._saved["seen_tips"]]
        merged.update({name: value for name, value in mine.items() if value != self._saved[name]})
        merged["seen_tips"] = list(dict.fromkeys([*merged["seen_tips"], *tips]))
        return merged
