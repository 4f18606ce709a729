"""All lists of scenes as one, and a scene to stand for each kind of screen."""

from importlib import import_module
from pathlib import Path

_FILES = sorted(Path(__file__).parent.glob("*_scenes.py"))
_LISTS = [import_module(f"tests.support.{file.stem}") for file in _FILES if file.stem != "all_scenes"]
SCENES = {name: scene for module in _LISTS for name, scene in module.SCENES.items()}

_IN_BOTH_LAYOUTS = {
    "Title": "title",
    "PlayScreen plutocracy": "turn-of-4",
    "Inspector": "inspector",
    "Overview": "overview",
    "Pause": "pause",
    "SeatsAndDevices": "seating",
    "LostPadCard": "lost-pad",
    "EndingScreen ConcededSummary": "conceded",
    "EndingScreen PlutocracySummary": "results",
    "ReviewScreen": "review",
    "Demo": "demo",
    "PlayScreen passengers-solo": "solo-turn",
    "EndingScreen SoloSummary": "solo-lost",
}
_QUESTIONS = ("favor-choice", "alchemy-card", "hand-over", "consent")
SCREENS = {
    **{kind: f"{name}-couch" for kind, name in _IN_BOTH_LAYOUTS.items()},
    "Dialog": "concede-couch",
    "SettingsScreen": "settings-game",
    "Remap": "remap",
    "GuideCard": "guide-optional",
    "DeviceCheck": "devices-connected",
    "Help": "help-pad",
    "SavedGames": "saves-unfinished",
    "Scenarios": "scenarios-orion",
    "EmpireMenu": "empire-menu",
    "PlayScreen micro-space-empire": "empire-build",
    "EndingScreen EmpireSummary": "empire-results",
    **{kind: name for module in _LISTS for kind, name in getattr(module, "SCREENS", {}).items()},
}
"""By `tools.monkey.kind_of`."""
AT_A_TABLE = [f"{name}-short" for name in (*_IN_BOTH_LAYOUTS.values(), *_QUESTIONS)]
