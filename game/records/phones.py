"""phones.json: what lets phones and watchers back in after a restart. It holds no names, and no seat's secret."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from typing import Any

from game.records import shapes
from game.records.disk import Disk
from game.records.document import FORMAT, Document, parse_document


@dataclass
class KnownPhone:
    digest: str = ""
    """Of the secret in its link."""
    person: str = ""
    """The id of whoever last played on it."""


@dataclass
class PhoneList:
    host: str = ""
    port: int = 0
    outside: str = ""
    """Where the server last listened, and its address from outside. The port is 0 once it has been switched off."""
    address: str = ""
    """The computer's own at that time. With another, it is on another network."""
    watch: str = ""
    """The last part of the link that only watches."""
    phones: dict[str, KnownPhone] = field(default_factory=dict)
    """By device, the newest last."""
    notes: dict[str, Any] = field(default_factory=dict)


def _parse(data: bytes) -> PhoneList:
    document = parse_document(data, [each.name for each in fields(PhoneList)])
    document.pop("format", None)
    return shapes.from_json(PhoneList, document)


class PhonesFile:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._path = disk.folder / "phones.json"

    def load(self) -> PhoneList:
        return self._disk.load(self._path, _parse) or PhoneList()

    def change(self, edit: Callable[[PhoneList], object]) -> None:
        """Edit what the file holds at this moment, so that another running copy loses nothing."""

        def merge(current: PhoneList | None) -> Document:
            edit(current := current or PhoneList())
            return {"format": FORMAT, **shapes.to_json(current)}

        self._disk.update(self._path, _parse, merge)
