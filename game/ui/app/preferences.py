"""The settings in force: the stored ones, and what the command line says for this sitting, and a visitor's choices."""

from copy import deepcopy
from typing import Final

from game.career.store import Store
from game.records.settings import Settings
from game.ui.app.access import Access
from game.ui.app.options import PlayOptions
from game.ui.app.system_language import system_language
from sounds.audio import Audio

_LARGE_TEXT: Final = 1.25
LOUDEST: Final = 10
_OF_A_GROUP: Final = ("person", "guest_portrait", "seen_tips", "lobby")
"""In a kiosk these start empty for each group, and are never stored."""
_OF_A_VISIT: Final = (*_OF_A_GROUP, "language")
"""All that a kiosk's visitors can change, until they leave."""


class Preferences:
    def __init__(self, store: Store, options: PlayOptions, audio: Audio, access: Access) -> None:
        self._store = store
        self._audio = audio
        self._access = access
        self.settings = deepcopy(store.settings) if access.kiosk else store.settings
        self.layout = options.layout or self.settings.layout
        self.language = self._usual_language = options.language or self.settings.language
        self._apply()

    @property
    def magnify(self) -> float:
        return _LARGE_TEXT if self.settings.large_text else 1.0

    @property
    def table(self) -> bool:
        return self.layout == "table"

    def change(self, **values: object) -> None:
        """Change settings, put them into effect and save them. A choice made here outranks the command line."""
        if not self._access.may_set_up:
            values = {key: value for key, value in values.items() if key in _OF_A_VISIT}
        for key, value in values.items():
            setattr(self.settings, key, value)
        if "language" in values:
            self.language = self.settings.language
        if "layout" in values:
            self.layout = self.settings.layout
        self._apply()
        if self._access.may_set_up:
            self._keep({key: value for key, value in values.items() if not (self._access.kiosk and key in _OF_A_GROUP)})

    def _keep(self, values: dict[str, object]) -> None:
        vars(self._store.settings).update(values)
        if "language" in values:
            self._usual_language = self.language
        self._store.save_settings()

    def new_visit(self) -> None:
        """Put a kiosk's settings back to what its operator has set."""
        for key in _OF_A_VISIT:
            setattr(self.settings, key, getattr(Settings() if key in _OF_A_GROUP else self._store.settings, key))
        self.language = self._usual_language
        self._apply()

    def _apply(self) -> None:
        self.spoken = self.language or system_language()
        volumes = (self.settings.master_volume, self.settings.music_volume, self.settings.effects_volume)
        self._audio.set_volumes(*(volume / LOUDEST for volume in volumes))
