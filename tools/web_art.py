"""Make the pictures and typefaces of the phones' page, in sprites/rendered/web: `python -m tools.web_art`.

It needs the `fonts` extra. The orrery there comes from `python -m tools.art orrery round`.
"""

import argparse
from math import tau

import pygame
from fontTools import subset, ttLib
from PIL import Image

from game.web.html.orrery import RINGED
from sprites import baked, bodies, ships, sun, theme
from sprites.pixels import blank, stamp
from sprites.scripts import FOLDER as FONTS

OUT = baked.FOLDER / "web"
_GLOBE = 88
_LATIN = (*range(0x20, 0x180), *range(0x2010, 0x2027), 0x202F, 0x20AC, 0x2212)
_TYPEFACES = {
    "barlow-medium": ("BarlowSemiCondensed-Medium.ttf", _LATIN),
    "barlow-bold": ("BarlowSemiCondensed-Bold.ttf", _LATIN),
    "federo": ("Federo-Regular.ttf", None),  # Its name is reserved, so it is only packed.
}


def _save(picture: pygame.Surface, name: str, size: tuple[int, int] | None = None, quality: int = 70) -> None:
    image = Image.frombytes("RGBA", picture.size, pygame.image.tobytes(picture, "RGBA"))
    image.resize(size or image.size, Image.Resampling.LANCZOS).save(
        OUT / f"{name}.webp", quality=quality, alpha_quality=55, method=6
    )


def _centred(picture: pygame.Surface, side: float) -> pygame.Surface:
    square = blank(round(side), round(side))
    stamp(square, picture, side / 2, side / 2)
    return square


def pictures() -> None:
    """game/web/html/orrery.py relies on the margins round the globes and the Sun."""
    for body in theme.BODIES:
        _save(_centred(bodies.body(body, _GLOBE), _GLOBE * (2.2 if body in RINGED else 1.3)), f"globe-{body}")
    _save(_centred(sun.sun(48, 0), 192), "sun", quality=55)
    for corporation in theme.CORPORATIONS:
        _save(_centred(ships.ship(corporation, 200, -tau / 8), 216), f"ship-{corporation}", (104, 104))
    logo = baked.load("salon/logo.webp")
    logo = logo.subsurface(logo.get_bounding_rect(24))
    _save(logo, "logo", (560, round(560 * logo.height / logo.width)), quality=55)


def typefaces() -> None:
    for name, (file, letters) in _TYPEFACES.items():
        font = ttLib.TTFont(FONTS / file, recalcTimestamp=False)
        if letters:
            cutter = subset.Subsetter(subset.Options(hinting=False, name_IDs=["*"], layout_features=["kern", "tnum"]))
            cutter.populate(unicodes=letters)
            cutter.subset(font)
        font.flavor = "woff2"
        font.save(OUT / f"{name}.woff2")


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    pictures()
    typefaces()
    print(f"{OUT}: {sum(file.stat().st_size for file in OUT.iterdir()) // 1000} kB")


if __name__ == "__main__":
    main()
