"""Watches a kiosk for the monkey. It keeps its own notes of what no visitor may change, and asks no guard."""

from dataclasses import asdict
from pathlib import Path

from game.ui.main import frame
from game.ui.screens.puzzles.screen import PuzzleScreen
from sprites.marks import Label
from tools.driver import Driver

_A_VISITORS_OWN = ("language", "person", "guest_portrait", "seen_tips", "lobby")


class Warden:
    def __init__(self, driver: Driver, home: Path) -> None:
        self._driver = driver
        self._home = home
        self._set_up = self._read_set_up()
        self._saves: set[str] = set()
        self._names: set[tuple[str, str]] = set()
        self.check()

    def _read_set_up(self) -> dict[str, object]:
        app = self._driver.app
        return {
            "the stored settings": (self._home / "settings.json").read_bytes(),
            "the settings to be stored": asdict(app.store.settings),
            "the settings in force": {k: v for k, v in asdict(app.settings).items() if k not in _A_VISITORS_OWN},
            "the layout": app.preferences.layout,
            "the bindings": app.devices.bindings.to_json(),
            "the window's mode": self._driver.window.fullscreen,
        }

    def check(self) -> None:
        app = self._driver.app
        assert app.running, "a visitor has quit the game"
        assert not app.access.operator, "a visitor has got past the code"
        for what, value in self._read_set_up().items():
            assert value == self._set_up[what], f"a visitor has changed {what}"
        saves = {file.name for file in app.store.saves.folder.glob("*.json")}
        names = {(person.id, person.name) for person in app.store.people.everybody}
        assert saves >= self._saves, "a visitor has deleted a save"
        assert names >= self._names, "a visitor has renamed or removed a person"
        # The try at a puzzle that is open gives up its save when it ends, or is started again.
        tries = {f"{screen.match.save_id}.json" for screen in app.screens if isinstance(screen, PuzzleScreen)}
        self._saves, self._names = saves - tries, names

    def read_the_screen(self) -> None:
        marks = (mark for panel in frame.describe(self._driver.app) for mark in panel.marks)
        words = "".join(mark.text for mark in marks if isinstance(mark, Label))
        assert self._home.parent.name not in words, "a visitor is shown a path"
