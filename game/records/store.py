"""Everything that the game keeps between sittings. A bad disk raises nothing here: it becomes a notice."""

from pathlib import Path

from game.records.clock import ClockFile
from game.records.disk import Disk
from game.records.folder import kiosk_folder, remove_abandoned
from game.records.people import People
from game.records.saves import Saves
from game.records.scores import Scores
from game.records.settings import SettingsFile
from game.rules.words import Problem


class Store:
    def __init__(self, folder: Path, kiosk: bool = False) -> None:
        self.kiosk = kiosk
        self.folder = kiosk_folder(folder) if kiosk else folder
        self._disk = Disk(self.folder)
        self._disks = [self._disk, Disk(folder)] if kiosk else [self._disk]
        self._settings_file = SettingsFile(self._disks[-1])
        self.settings = self._settings_file.settings
        self.is_new = self._settings_file.is_new
        """No settings have been kept yet."""
        self.saves = Saves(self._disk)
        self.scores = Scores(self._disk)
        self.people = People(self._disk)
        self.clock = ClockFile(self._disk)

    def save_settings(self) -> None:
        self._settings_file.save()

    def take_notices(self) -> list[Problem]:
        """The warnings for the screen that have come up since the last call."""
        return [notice for disk in self._disks for notice in disk.take_notices()]

    def flush(self) -> None:
        """Try again whatever the disk refused, and wait until everything would survive a power cut."""
        self.saves.retry()
        for file in (self._settings_file, self.scores, self.people, self.clock):
            if file.unsaved:
                file.save()
        for disk in self._disks:
            disk.backups.flush()

    def close(self) -> None:
        self.flush()
        self.clock.release()
        for folder in (self.folder, self.saves.folder):
            remove_abandoned(folder)
