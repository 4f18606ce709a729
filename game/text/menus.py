"""Words that several menus share."""

from typing import Final

from controllers.intents import Action
from game.text.message import Words, _

MOTTO: Final = _("Trade between moving planets. Buy the Solar System.")
PAD_FAMILIES: Final = {"xbox": "Xbox", "playstation": "PlayStation", "nintendo": "Nintendo"}
ACTION_NAMES: Final = {
    Action.UP: _("Up"),
    Action.DOWN: _("Down"),
    Action.LEFT: _("Left"),
    Action.RIGHT: _("Right"),
    Action.CONFIRM: _("Confirm"),
    Action.BACK: _("Back"),
    Action.PAUSE: _("Pause"),
    Action.LESS: _("Less"),
    Action.MORE: _("More"),
    Action.OTHER: _("Other ways"),
    Action.EXPLAIN: _("Explain"),
    Action.OVERVIEW: _("Overview"),
}
DAILY: Final = "daily"
SCENARIO_NAMES: Final = {
    "orion": _("Orion"),
    "vela": _("Vela"),
    "canis-major": _("Canis Major"),
    "pegasus": _("Pegasus"),
    "late-snake": _("Late Snake"),
    "gamma": _("Gamma"),
    "snake": _("Snake"),
    "carina": _("Carina"),
    "takeover": _("Takeover"),
    "mission-impossible": _("Mission Impossible"),
    "random": _("Random planets"),
    DAILY: _("Daily challenge"),
}


def board_name(board: str) -> Words:
    """The scenario that a score table belongs to, or "" for none."""
    return next((words for key, words in SCENARIO_NAMES.items() if board.startswith(f"{key}-")), "")
