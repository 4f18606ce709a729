"""Putting a frame together. Most of it is the same as the last one, and is left as it is."""

from collections.abc import Callable, Sequence
from typing import Final

import pygame

from game.ui.kit.painter import Layer, Placed, Stage, draw_marks
from sprites import theme
from sprites.pixels import WHITE, Inked

_MANY: Final = 24
"""Mending a picture in more places than this is slower than mending all that lies between them."""


class Canvas:
    """Remembers what it drew on a surface, which nothing else may draw on.

    Whatever is live or see-through is wiped and drawn again in each frame. A solid picture stays, and is only mended
    where something was wiped or drawn beneath it.
    """

    def __init__(self) -> None:
        self._setting: tuple[object, ...] = ()
        self._standing: dict[Placed, pygame.Rect] = {}
        self._passing: Inked = []

    def show(
        self,
        surface: pygame.Surface,
        stage: Stage,
        ground: pygame.Surface,
        layers: Sequence[Layer],
        *,
        sky: Callable[[pygame.Surface], Inked] | None = None,
        shade: float = 0.0,
        stale: Sequence[pygame.Rect] = (),
    ) -> Inked:
        """The ground, darkened by `shade` and changed in `stale`; then the sky and the layers. Returns what changed."""
        left, top = stage.pixels[:2]
        standing = {layer: _rect(layer, left, top) for layer in layers if isinstance(layer, Placed) and layer[0].solid}
        stayed = [placed for placed in standing if placed in self._standing]
        setting = (surface, surface.get_size(), stage, ground, shade)
        if setting == self._setting and stayed == [placed for placed in self._standing if placed in standing]:
            gone = [rect for placed, rect in self._standing.items() if placed not in standing]
            changed = [*self._passing, *gone, *stale]
        else:
            changed = [surface.get_rect()]
        _wipe(surface, ground, shade, changed)
        passing = sky(surface) if sky else []
        changed += passing
        inside = surface.subsurface(stage.pixels)
        for layer in layers:
            if not isinstance(layer, Placed):
                inked = draw_marks(inside, stage.scale, layer)
                inked = [rect.move(left, top) for rect in inked] if left or top else inked
            elif layer in standing and layer in self._standing:
                _mend(inside, layer, standing[layer], changed)
                continue
            else:
                layer.picture.put(inside, layer.x, layer.y)
                inked = [_rect(layer, left, top)]
            changed += inked
            passing += [] if layer in standing else inked
        self._setting, self._standing, self._passing = setting, standing, passing
        return changed


def _rect(placed: Placed, left: int, top: int) -> pygame.Rect:
    return pygame.Rect((placed.x + left, placed.y + top), placed.picture.surface.get_size())


def _wipe(surface: pygame.Surface, ground: pygame.Surface, shade: float, rects: Inked) -> None:
    if not shade:
        surface.blits([(ground, rect, rect) for rect in rects], False)
        return
    tint, whole = theme.mix(WHITE, (0, 0, 0), shade), surface.get_rect()
    for rect in map(whole.clip, rects):
        surface.blit(ground, rect, rect)
        surface.fill(tint, rect, pygame.BLEND_RGB_MULT)


def _mend(inside: pygame.Surface, placed: Placed, rect: pygame.Rect, changed: Inked) -> None:
    hurt = [changed[index] for index in rect.collidelistall(changed)]
    if len(hurt) > _MANY:
        hurt = [hurt[0].unionall(hurt).clip(rect)]
        changed += hurt
    if hurt:
        placed.picture.mend(
            inside, placed.x, placed.y, [part.move(placed.x - rect.x, placed.y - rect.y) for part in hurt]
        )
