"""Everything that the game keeps between sittings. A bad disk raises nothing here: it becomes a notice."""

from collections.abc import Collection, Generator
from functools import cached_property
from pathlib import Path

from game.career.people import People
from game.career.seasons import Seasons
from game.records import erasure
from game.records.book import roster, scores
from game.records.book.database import Book
from game.records.book.scores import ScoreTable
from game.records.clock import ClockFile
from game.records.disk import Disk
from game.records.folder import kiosk_folder, remove_abandoned
from game.records.phones import PhonesFile
from game.records.posters import Posters
from game.records.saves import Saves
from game.records.settings import Settings, SettingsFile
from game.rules.words import Problem


class Store:
    def __init__(self, folder: Path, kiosk: bool = False) -> None:
        self.kiosk = kiosk
        self.folder = kiosk_folder(folder) if kiosk else folder
        self._disk = Disk(self.folder)
        self._disks = [self._disk, Disk(folder)] if kiosk else [self._disk]
        self.saves = Saves(self._disk)
        self.book = Book(self._disk)
        self.people = People(self.book)
        self.seasons = Seasons(self.book, self.people)
        self.posters = Posters(self.folder, kiosk)
        self.clock = ClockFile(self._disk)
        self.phones = PhonesFile(self._disk)
        self._held: set[str] = set()

    @cached_property
    def _settings_file(self) -> SettingsFile:
        """The commands that only print results never read it."""
        return SettingsFile(self._disks[-1])

    @property
    def settings(self) -> Settings:
        return self._settings_file.settings

    @property
    def is_new(self) -> bool:
        """No settings have been kept yet."""
        return self._settings_file.is_new

    def save_settings(self) -> None:
        self._settings_file.save()

    def scores(self, game: str, board: str | None = None, marked: str = "") -> ScoreTable:
        """Of one of a game's boards, or of all. `marked` is the id of a result whose rank is wanted."""
        return self.book.read(lambda db: scores.table(db, game, board, marked))

    def hold(self, save_id: str) -> None:
        """The disk has refused its result, so this save is all that would be left of it."""
        self._held.add(save_id)

    def is_held(self, save_id: str) -> bool:
        if not self.book.unsaved:
            self._held.clear()
        return save_id in self._held

    def remove_people(self, people: Collection[str]) -> None:
        """`erase_names` has to follow."""
        self.people.record(lambda db: roster.remove(db, people))

    def erase_names(self) -> Generator[None, None, None]:
        """Take the names of those who have been removed out of the saves and the settings, in short steps."""
        removed = self.book.read(roster.still_in_saves)
        if not removed:
            return
        seats = self.settings.lobby.get("seats")
        if isinstance(seats, dict) and erasure.erase_in(seats.values(), removed):
            self.save_settings()
        posters_gone = self.posters.erase(removed)
        if (yield from self.saves.erase_names(removed)) and posters_gone:
            self.book.jot(lambda db: roster.note_erased(db, removed))

    def take_notices(self) -> list[Problem]:
        """The warnings for the screen that have come up since the last call."""
        return [notice for disk in self._disks for notice in disk.take_notices()]

    def flush(self) -> None:
        """Like `retry`, and wait for the book's backup too, which is slow if the book is large."""
        self.retry()
        self.book.flush()

    def retry(self) -> None:
        """Try again whatever the disk refused, and wait until everything would survive a power cut."""
        self.saves.retry()
        self.people.refresh()
        for file in (self._settings_file, self.clock):
            if file.unsaved:
                file.save()
        for disk in self._disks:
            disk.backups.flush()

    def close_book(self) -> None:
        self.book.flush()
        self.people.refresh()
        self.people.keep_checkpoint()

    def close(self) -> None:
        self.retry()
        self.close_book()
        self.clock.release()
        for folder in (self.folder, self.saves.folder):
            remove_abandoned(folder)
