"""Make the pictures and typefaces of the phones' page, in sprites/rendered/web: `python -m tools.web_art`.

It needs the `fonts` extra. The orrery there comes from `python -m tools.art orrery round`.
"""

import argparse
from math import tau
from pathlib import Path

import pygame
from fontTools import subset, ttLib
from PIL import Image

from game.web.html.orrery import RINGED
from sprites import baked, bodies, ships, sun, theme
from sprites.pixels import blank, stamp
from sprites.scripts import FOLDER as FONTS

_GLOBE = 88
_LATIN = (*range(0x20, 0x180), *range(0x2010, 0x2027), 0x202F, 0x20AC, 0x2212)
_TYPEFACES = {
    "barlow-medium": ("BarlowSemiCondensed-Medium.ttf", _LATIN),
    "barlow-bold": ("BarlowSemiCondensed-Bold.ttf", _LATIN),
    "federo": ("Federo-Regular.ttf", None),  # Its name is reserved, so it is only packed.
}


def _save(picture: pygame.Surface, file: Path, size: tuple[int, int] | None = None, quality: int = 70) -> None:
    image = Image.frombytes("RGBA", picture.size, pygame.image.tobytes(picture, "RGBA"))
    image.resize(size or image.size, Image.Resampling.LANCZOS).save(
        file.with_suffix(".webp"), quality=quality, alpha_quality=55, method=6
    )


def _centred(picture: pygame.Surface, side: float) -> pygame.Surface:
    square = blank(round(side), round(side))
    stamp(square, picture, side / 2, side / 2)
    return square


def pictures(out: Path) -> None:
    """game/web/html/orrery.py relies on the margins round the globes and the Sun."""
    for body in theme.BODIES:
        _save(_centred(bodies.body(body, _GLOBE), _GLOBE * (2.2 if body in RINGED else 1.3)), out / f"globe-{body}")
    _save(_centred(sun.sun(48, 0), 192), out / "sun", quality=55)
    for corporation in theme.CORPORATIONS:
        _save(_centred(ships.ship(corporation, 200, -tau / 8), 216), out / f"ship-{corporation}", (104, 104))
    logo = baked.load("salon/logo.webp")
    logo = logo.subsurface(logo.get_bounding_rect(24))
    _save(logo, out / "logo", (560, round(560 * logo.height / logo.width)), quality=55)


def typefaces(out: Path) -> None:
    for name, (file, letters) in _TYPEFACES.items():
        font = ttLib.TTFont(FONTS / file, recalcTimestamp=False)
        if letters:
            cutter = subset.Subsetter(subset.Options(hinting=False, name_IDs=["*"], layout_features=["kern", "tnum"]))
            cutter.populate(unicodes=letters)
            cutter.subset(font)
        font.flavor = "woff2"
        font.save(out / f"{name}.woff2")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=baked.FOLDER / "web")
    out = parser.parse_args().out
    pictures(out)
    typefaces(out)


if __name__ == "__main__":
    main()
