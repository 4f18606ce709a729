"""The orrery's small parts: arms, shadows, flags, nameplates, tokens and the dial's hand."""

from collections.abc import Callable, Hashable
from math import cos, pi, sin, tau
from typing import Final, NamedTuple

import numpy as np
import pygame
from pygame import Surface

from sprites import bodies, icons, relief, skin, text, theme
from sprites.cache import cached
from sprites.canvas import Canvas
from sprites.pixels import WHITE, blank, code, ease, faded, from_pixels, from_shapes, grid, length, pack, rgb, stamp
from sprites.projection import Point
from sprites.theme import Colour

FLAG_FRAMES: Final = 12
_WAVES_A_SECOND: Final = 0.8
_SHADOW_STEPS: Final = 32
_HAND_STEPS: Final = 180
_BRASS: Final = (
    '<linearGradient id="b" x1="0" y1="0" x2="1" y2="0"><stop offset="0" stop-color="#8a6128"/>'
    '<stop offset=".28" stop-color="#fff0c0"/><stop offset=".55" stop-color="#d6a04a"/>'
    '<stop offset="1" stop-color="#4a2e12"/></linearGradient>'
)


@cached
def _made(make: Callable[..., Surface], size: int, turns: int, look: tuple[Hashable, ...]) -> Surface:
    picture = make(size, *look)
    return pygame.transform.rotate(picture, -90 * turns) if turns else picture


class Fitting(NamedTuple):
    """The picture `make(size in pixels, *look)`, centred on a point."""

    make: Callable[..., Surface]
    at: Point
    size: float
    look: tuple[Hashable, ...] = ()
    turns: int = 0
    opacity: float = 1.0

    def draw(self, canvas: Canvas) -> None:
        if canvas.sees(self.at, 2 * self.size):
            picture = _made(self.make, canvas.pixels(self.size), self.turns, self.look)
            canvas.sprite(picture, self.at, opacity=self.opacity)


def flag(corporation: str, foot: Point, height: float, seconds: float, side: int = 1) -> Fitting:
    """A pole of this height, from which a corporation's flag waves to the right, or for a `side` of -1 the left."""
    frame = int(seconds * _WAVES_A_SECOND * FLAG_FRAMES) % FLAG_FRAMES
    return Fitting(
        _flag, (foot[0] + 0.44 * height * side, foot[1] - height / 2), height, (corporation, frame, side < 0)
    )


@cached
def _cloth(height: int, corporation: str, mirrored: bool) -> Surface:
    """Swallow-tailed, with a gold hem."""
    outline = f'<path d="M-15 -9.4H15L10.5 0L15 9.4H-15Z" fill="{code(theme.CORPORATIONS[corporation])}"'
    cloth = from_shapes(f'{outline} stroke="#3a2a14" stroke-width="2.2"/>{outline} stroke="#f0c668"/>', height, 16.2)
    emblem = icons.icon(corporation, round(height * 0.48), theme.PANEL)
    stamp(cloth, pygame.transform.flip(emblem, mirrored, False), height * 0.43, height / 2)
    return cloth


def _flag(height: int, corporation: str, frame: int, mirrored: bool) -> Surface:
    """Drawn twice as large, so that the cloth's columns can move by half a pixel."""
    size = 2 * height
    cloth, picture = _cloth(round(size * 0.94), corporation, mirrored), blank(size, size)
    picture.fill((*theme.INK, 0))
    left, strip = round(size * 0.06), max(1, size // 64)
    for x in range(0, cloth.width, strip):
        free, phase = x / cloth.width, tau * (1.25 * x / cloth.width - frame / FLAG_FRAMES)
        column = cloth.subsurface(pygame.Rect(x, 0, strip, cloth.height).clip(cloth.get_rect())).copy()
        column.fill((round(226 + 29 * cos(phase)),) * 3, special_flags=pygame.BLEND_RGB_MULT)
        picture.blit(column, (left + x, round(size * (0.055 * free**0.7 * sin(phase) + 0.03 * free - 0.09))))
    pole = '<rect x="-46.5" y="-44" width="5.5" height="94" fill="url(#b)"/><circle cx="-43.8" cy="-44" r="5.6"'
    picture.blit(from_shapes(f'{_BRASS}{pole} fill="url(#b)"/>', size, 50))
    return pygame.transform.flip(pygame.transform.smoothscale(picture, (height, height)), mirrored, False)


def rod(start: Point, end: Point, thick: float) -> Fitting:
    """Of brass, with round ends."""
    middle, reach, dx, dy = _span(start, end, thick)
    return Fitting(_rod, middle, 2 * reach, (reach, dx, dy, round(thick)))


def _span(start: Point, end: Point, margin: float) -> tuple[Point, int, int, int]:
    """The middle between two points, how far a picture of both must reach, and the step from there to the end."""
    middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
    dx, dy = round(end[0] - middle[0]), round(end[1] - middle[1])
    return middle, round(max(abs(dx), abs(dy)) + margin), dx, dy


def _rod(size: int, reach: int, dx: int, dy: int, thick: int) -> Surface:
    strokes = (("#2c1c0a", 1.0, 0), ("#b9863a", 0.7, 0), ("#ffecb8", 0.22, -0.12 * thick))
    paths = (
        f'<path d="M{aside - dx} {aside - dy}l{2 * dx} {2 * dy}" stroke="{colour}" stroke-width="{share * thick}"/>'
        for colour, share, aside in strokes
    )
    return from_shapes("".join(paths), size, reach)


def shadow(at: Point, diameter: float, heading: float, squash: float, reach: float) -> Fitting:
    """What a globe casts on the plate, away from the Sun. `reach` is its length in diameters."""
    step = round(heading / tau * _SHADOW_STEPS) % _SHADOW_STEPS
    return Fitting(_shadow, at, diameter, (step, round(squash, 1), round(reach * 4) / 4))


def _shadow(diameter: int, step: int, squash: float, reach: float) -> Surface:
    ahead, aside = cos(step * tau / _SHADOW_STEPS), sin(step * tau / _SHADOW_STEPS)
    width, depth = (diameter * float(np.hypot(reach * a, 1.2 * b)) for a, b in ((ahead, aside), (aside, ahead)))
    x, y = grid(round(width / 4) + 2, round(depth * squash / 4) + 2, diameter / 8)
    along, across = (x * ahead + y / squash * aside) / reach, (y / squash * ahead - x * aside) / 1.2
    small = from_pixels(pack(rgb((2, 3, 14)), ease(length(along, across), 1, 0.55) * (0.56 - 0.14 * along)))
    return pygame.transform.smoothscale_by(small, 4)


def ghost(name: str, at: Point, diameter: float, share: float, opacity: float) -> Fitting:
    """A faint, smaller copy of a body of this diameter. Shrinking that is far quicker than lighting another globe."""
    return Fitting(_ghost, at, diameter, (name, share, opacity))


def _ghost(diameter: int, name: str, share: float, opacity: float) -> Surface:
    return faded(pygame.transform.smoothscale_by(bodies.body(name, diameter), share), opacity)


def nameplate(at: Point, width: float, height: float) -> Fitting:
    """Smoked glass, on which a name can be read over anything."""
    return Fitting(_nameplate, at, width, (height / width,))


def _nameplate(width: int, share: float) -> Surface:
    x, y = grid(width, max(1, round(width * share)), width * share / 2)
    away = length(np.maximum(np.abs(x) - 1 / share + 1, 0), y)
    return from_pixels(pack(rgb(theme.SPACE), 0.82 * ease(away, 1, 0.88)))


def cartouche(height: int, number: int, fill: Colour, edge: Colour) -> Surface:
    """A numeral on a plate of this height."""
    figures = text.render(str(number), text.BOLD, round(height * 0.75), theme.TEXT, 4 * height)
    size = max(round(height * 1.1), figures.width + height // 3), height
    picture = skin.plate(skin.Frame(skin.PLAIN, 9, 1.5, round(height / 40, 2)), size, fill, edge).copy()
    stamp(picture, figures, picture.width / 2, picture.height / 2)
    return picture


def token(
    at: Point, diameter: float, icon: str, fill: Colour, ink: Colour | None, edge: Colour | None, turns: int
) -> Fitting:
    """An icon on enamel in a metal ring, or without an `edge` by itself. Without `ink` it has its own colours."""
    return Fitting(_token, at, diameter, (icon, fill, ink, edge), turns)


def _token(diameter: int, icon: str, fill: Colour, ink: Colour | None, edge: Colour | None) -> Surface:
    if edge is None:
        return icons.icon(icon, round(diameter * 0.92), ink)
    picture = relief.stud(max(2, diameter // 2), fill, edge, max(1, round(diameter / 12)))
    if icon:
        stamp(picture, icons.icon(icon, round(diameter * 0.6), ink), picture.width / 2, picture.height / 2)
    return picture


def hand(at: Point, size: float, heading: float) -> Fitting:
    """The pierced point of a clock's hand."""
    return Fitting(_hand, at, size, (round(heading / tau * _HAND_STEPS) % _HAND_STEPS,))


def _hand(size: int, step: int) -> Surface:
    blade = "M48 0L4 -19L-6 -7L-30 -13L-46 0L-30 13L-6 7L4 19Z"
    turned = f'<g transform="rotate({step * 360 / _HAND_STEPS})">'
    stencil = from_shapes(f'{turned}<path d="{blade}" fill="{code(WHITE)}"/></g>', size, 50)
    picture = relief.embossed(stencil, theme.GOLD, max(1, size // 24))
    jewel, heading = relief.stud(max(2, size // 8), (214, 40, 48), theme.BRONZE, 1), step * 2 * pi / _HAND_STEPS
    stamp(
        picture, jewel, picture.width / 2 + 0.08 * size * cos(heading), picture.height / 2 + 0.08 * size * sin(heading)
    )
    return picture
