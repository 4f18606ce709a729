"""The code that lets a kiosk's operator in. Only a salted hash of it is kept, with a count of wrong tries."""

import hashlib
import hmac
import re
import secrets
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Final

from game.records import shapes
from game.records.disk import NEWER
from game.records.document import FORMAT, MEGABYTE, NewerFormat, encode_document, parse_document, read_bytes
from game.records.folder import write_atomically
from game.rules.words import N_, Problem

SHORTEST: Final = 6
LONGEST: Final = 12
_ROUNDS: Final = 200_000
_FREE_TRIES: Final = 3
_FIRST_WAIT: Final = 30
_LONGEST_WAIT: Final = 300


@dataclass(frozen=True)
class _Stored:
    salt: str = ""
    hash: str = ""
    wrong: int = 0
    """Tries since the last right one. It is on the disk, or pulling the plug would bring new tries."""


def random_code() -> str:
    return f"{secrets.randbelow(10**SHORTEST):0{SHORTEST}}"


def why_not_code(code: str) -> Problem | None:
    if re.fullmatch(f"[0-9]{{{SHORTEST},{LONGEST}}}", code):
        return None
    return Problem(N_("A code has {least} to {most} digits."), least=SHORTEST, most=LONGEST)


class OperatorCode:
    """`now` is in seconds since the game began, so after a restart a wait begins again."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "operator.json"
        self._read: _Stored | None = None
        self._stored = _Stored()
        """What the file holds, or would if the disk took it."""
        self._tried_at = 0.0
        self.refresh()

    def refresh(self) -> None:
        """Take in a code that the command has set meanwhile. A file that cannot be read lets nobody in."""
        self._is_newer = False
        try:
            document = parse_document(read_bytes(self._path, MEGABYTE), vars(_Stored()))
            found = shapes.from_json(_Stored, document)
        except (OSError, Problem) as error:
            found, self._is_newer = _Stored(), isinstance(error, NewerFormat)
        if found != self._read:
            self._read = self._stored = found

    @property
    def is_set(self) -> bool:
        return bool(self._stored.hash)

    def set(self, code: str) -> None:
        """Raises Problem."""
        if problem := why_not_code(code):
            raise problem
        self.refresh()
        if self._is_newer:
            raise Problem(NEWER, file=self._path.name)
        salt = secrets.token_hex(16)
        stored = _Stored(salt, _hash(code, salt))
        if error := self._write(stored):
            raise Problem(N_("The code cannot be saved ({cause})."), cause=error.strerror or str(error))
        self._stored = stored

    def wait(self, now: float) -> float:
        """The seconds until another try is taken."""
        beyond = self._stored.wrong - _FREE_TRIES
        if beyond < 0:
            return 0.0
        return max(0.0, self._tried_at + min(_LONGEST_WAIT, _FIRST_WAIT << min(beyond, 8)) - now)

    def accepts(self, code: str, now: float) -> bool:
        """While there is a wait, not even the right code is."""
        self.refresh()
        stored = self._stored
        if not self.is_set or self.wait(now):
            return False
        right = hmac.compare_digest(_hash(code, stored.salt).encode(), stored.hash.encode(errors="replace"))
        self._stored = replace(stored, wrong=0 if right else stored.wrong + 1)
        self._tried_at = now
        if self._stored != stored:
            self._write(self._stored)
        return right

    def _write(self, stored: _Stored) -> OSError | None:
        try:
            write_atomically(self._path, encode_document({"format": FORMAT, **vars(stored)}), durable=True)
        except OSError as error:
            return error
        self._read = stored
        return None


def _hash(code: str, salt: str) -> str:
    return hashlib.pbkdf2_hmac("sha256", code.encode(), salt.encode(errors="replace"), _ROUNDS).hex()
