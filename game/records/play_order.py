"""The order in which the saves were last played. Files' dates cannot tell it: a machine's clock may be wrong."""

import contextlib
from typing import Final

from game.records import shapes
from game.records.disk import Disk
from game.records.document import FORMAT, MEGABYTE, Document, parse_document, read_bytes

_REMEMBERED: Final = 500


class PlayOrder:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._path = disk.folder / "played.json"
        self._written: tuple[str, bytes | None] = "", None
        """The save that this copy last put first, and what the file held then."""

    def latest_first(self) -> list[str]:
        """Some may have been deleted since."""
        return self._disk.load(self._path, _parse) or []

    def put_first(self, save_id: str) -> None:
        with contextlib.suppress(OSError):
            if self._written == (save_id, read_bytes(self._path, MEGABYTE)):
                return

        def merge(stored: list[str] | None) -> Document:
            return {"format": FORMAT, "saves": [*dict.fromkeys((save_id, *(stored or ())))][:_REMEMBERED]}

        self._written = save_id, self._disk.update(self._path, _parse, merge)


def _parse(data: bytes) -> list[str]:
    return shapes.from_json(list[str], parse_document(data, ["saves"]).get("saves"), "saves")
