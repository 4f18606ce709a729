"""A dusky strip of each rendered port, for the heading of its card on the exchange. Render the ports first."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw

from game.rules.board import BODIES
from tools.art.studio import Studio

_SIZE = 540, 84
_CUT = 22
_VIEW = 0.27, 0.13, 1.0, 0.38
"""The part of a port's picture, in shares of its width and height."""
_BRIGHTEST = 0.115
"""In luminance. White words keep a contrast of 4.5:1 on it."""


def bake(studio: Studio, parts: Sequence[str]) -> None:
    for world in parts or BODIES:
        with Image.open(studio.folder / "ports" / f"{world}.jpg") as port:
            view = [share * side for share, side in zip(_VIEW, port.size * 2, strict=True)]
            light = (np.asarray(port.resize(_SIZE, Image.LANCZOS, view)) / 255) ** 2.2
        luminance = light @ (0.2126, 0.7152, 0.0722)
        light *= (_BRIGHTEST / np.maximum(luminance, np.percentile(luminance, 92)))[..., None]
        light *= np.interp(np.linspace(0, 1, _SIZE[0]), (0, 0.4, 0.62, 0.8, 1), (0.1, 0.3, 1, 0.3, 0.12))[None, :, None]
        strip, outline = Image.fromarray((light.clip(0, 1) ** (1 / 2.2) * 255).astype(np.uint8)), Image.new("L", _SIZE)
        right, bottom = _SIZE
        corners = (0, _CUT), (_CUT, 0), (right - _CUT, 0), (right, _CUT), (right, bottom), (0, bottom)
        ImageDraw.Draw(outline).polygon(corners, 255)
        strip.putalpha(outline)
        studio.save(strip, f"skylines/{world}.webp")
