"""The three lists of scenes as one, and a scene to stand for each kind of screen."""

from tests.support import empire_scenes, game_scenes, menu_scenes

SCENES = {**menu_scenes.SCENES, **empire_scenes.SCENES, **game_scenes.SCENES}

_IN_BOTH_LAYOUTS = {
    "Title": "title",
    "Lobby": "lobby",
    "FavorPicker": "favor-picker",
    "PlayScreen plutocracy": "turn-of-4",
    "FavorChoice": "favor-choice",
    "AlchemyCard": "alchemy-card",
    "Inspector": "inspector",
    "Overview": "overview",
    "Pause": "pause",
    "Seating": "seating",
    "LostPadCard": "lost-pad",
    "ReadyCard": "hand-over",
    "Consent": "consent",
    "Conceded": "conceded",
    "Results": "results",
    "ReviewScreen": "review",
    "PlayScreen tutorial": "lesson-1",
    "Demo": "demo",
    "PlayScreen passengers-solo": "solo-turn",
    "SoloResults": "solo-lost",
}
SCREENS = {
    **{kind: f"{name}-couch" for kind, name in _IN_BOTH_LAYOUTS.items()},
    "Graduation": "graduation-couch",
    "Dialog": "retire-question-couch",
    "SettingsScreen": "settings-game",
    "Remap": "remap",
    "GuideCard": "guide-optional",
    "DeviceCheck": "devices-connected",
    "Help": "help-pad",
    "SavedGames": "saves-unfinished",
    "ClockScreen": "clock-overrun",
    "Scenarios": "scenarios-orion",
    "EmpireMenu": "empire-menu",
    "PlayScreen micro-space-empire": "empire-build",
    "EmpireResults": "empire-results",
}
"""By `tools.monkey.kind_of`."""
AT_A_TABLE = [f"{name}-short" for name in _IN_BOTH_LAYOUTS.values()]
