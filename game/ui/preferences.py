"""The settings in force: the stored ones, and what the command line says for this sitting."""

from typing import Final

from game.records.store import Store
from game.ui import i18n
from game.ui.options import PlayOptions
from sounds.audio import Audio

_LARGE_TEXT: Final = 1.25
LOUDEST: Final = 10


class Preferences:
    def __init__(self, store: Store, options: PlayOptions, audio: Audio) -> None:
        self._store = store
        self._audio = audio
        self.settings = store.settings
        self.layout = options.layout or self.settings.layout
        self.language = options.language or self.settings.language
        self._apply()

    @property
    def magnify(self) -> float:
        return _LARGE_TEXT if self.settings.large_text else 1.0

    @property
    def table(self) -> bool:
        return self.layout == "table"

    def change(self, **values: object) -> None:
        """Change settings, put them into effect and save them. A choice made here outranks the command line."""
        for key, value in values.items():
            setattr(self.settings, key, value)
        if "language" in values:
            self.language = self.settings.language
        if "layout" in values:
            self.layout = self.settings.layout
        self._apply()
        self._store.save_settings()

    def _apply(self) -> None:
        i18n.set_language(self.language)
        volumes = (self.settings.master_volume, self.settings.music_volume, self.settings.effects_volume)
        self._audio.set_volumes(*(volume / LOUDEST for volume in volumes))
