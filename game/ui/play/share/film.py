"""A highlight as a short GIF."""

from collections.abc import Callable
from math import ceil
from typing import Any, Final

import pygame

from game.match.highlight import Highlight
from game.match.match import Match
from game.text import name
from game.ui.play.share.offscreen import Offscreen
from game.ui.play.share.playback import HighlightPlayback
from game.ui.toolkit import CENTRE, Panel, Place, Viewer, prompts
from game.ui.toolkit.stage import Stage
from sprites import theme
from sprites.gif import GifWriter
from sprites.space import SkyBackground
from sprites.text import DISPLAY

SIZE: Final = (960, 540)
MOST_BYTES: Final = 9_500_000
LONGEST: Final = 16.0
"""In seconds. A longer highlight, such as the last election, is played faster."""
_FRAME: Final = 0.08
_STEP: Final = 0.04
_LONGEST_PLAY: Final = 3 * LONGEST
"""Only an edited record has a turn that takes longer. Its film ends there."""
_PAUSE: Final = 1.0


def film_of(match: Match[Any], highlight: Highlight, language: str, report: Callable[[float], object]) -> bytes:
    """`report` is told after each frame what share is done."""
    offscreen = Offscreen(Stage.on(SIZE), language)
    seconds = _rehearse(HighlightPlayback(offscreen, match, highlight, Viewer()))
    frames = ceil(min(seconds, LONGEST) / _FRAME)
    steps = ceil(seconds / frames / _STEP)
    playback, surface = HighlightPlayback(offscreen, match, highlight, Viewer()), pygame.Surface(SIZE)
    gif, maker = GifWriter(SIZE, frames, _FRAME, MOST_BYTES), playback.board.staging.maker
    sky = maker.live("stars")
    sky.add(SkyBackground(0.0))
    credit = maker.kept(
        "credit", Place(offscreen.stage.box.cut_bottom(prompts.HEIGHT)[0]), _draw_credit, match.record.game
    )
    for frame in range(frames):
        offscreen.paint(surface, [sky, *playback.panels(), credit])
        gif.add(surface)
        report((frame + 1) / frames)
        for _step in range(steps):
            playback.update(seconds / frames / steps)
            playback.arrange()
    return gif.finish(_PAUSE)


def _rehearse(playback: HighlightPlayback) -> float:
    """Returns how long it takes."""
    seconds = 0.0
    while not playback.done and seconds < _LONGEST_PLAY:
        playback.update(_STEP)
        playback.arrange()
        seconds += _STEP
    return seconds


def _draw_credit(panel: Panel, game: str) -> None:
    panel.text(name(game), panel.area, 34, theme.GOLD, CENTRE, DISPLAY)
