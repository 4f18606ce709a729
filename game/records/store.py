"""Everything that the game keeps between sittings. A bad disk raises nothing here: it becomes a notice."""

from pathlib import Path

from game.records.disk import Disk
from game.records.folder import remove_abandoned
from game.records.people import People
from game.records.saves import Saves
from game.records.scores import Scores
from game.records.settings import SettingsFile
from game.rules.words import Problem


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._disk = Disk(folder)
        self._settings_file = SettingsFile(self._disk)
        self.settings = self._settings_file.settings
        self.saves = Saves(self._disk)
        self.scores = Scores(self._disk)
        self.people = People(self._disk)

    def save_settings(self) -> None:
        self._settings_file.save()

    def take_notices(self) -> list[Problem]:
        """The warnings for the screen that have come up since the last call."""
        return self._disk.take_notices()

    def flush(self) -> None:
        """Try again whatever the disk refused, and wait until everything would survive a power cut."""
        self.saves.retry()
        for file in (self._settings_file, self.scores, self.people):
            if file.unsaved:
                file.save()
        self._disk.backups.flush()

    def close(self) -> None:
        self.flush()
        for folder in (self.folder, self.saves.folder):
            remove_abandoned(folder)
