"""The ships as they fly over the map: every heading and bank, each a small picture in the ship's own archive."""

import io
import json
import zipfile
from collections.abc import Iterator
from math import atan2, cos, sin, tau

import bpy
from mathutils import Euler, Matrix, Vector
from PIL import Image

from tools.art.studio import Studio
from tools.art.subjects.pieces.lighting import light
from tools.art.subjects.pieces.liners import LINERS

SLANT = 0.85
"""Between the couch's and the table's, so that one set of pictures serves both."""
_CELL = 140
"""In the model's units, of which a ship is 100 long."""
_COLUMNS = 4
_ROLL = 0.34
"""Of a full bank, in radians."""
_BANKS = {0: (32, 190), -1: (20, 116), 1: (20, 116)}
"""How many headings each has, and the ship's length in pixels. A ship is banked only while it moves, and needs less."""
_CAMERA = Matrix.Rotation(SLANT, 3, "X")


def _attitude(heading: float, bank: int) -> Euler:
    """The heading is as it looks on the screen, clockwise from the right."""
    return Euler((bank * _ROLL, 0, atan2(-sin(heading) / cos(SLANT), cos(heading))))


def _frames(studio: Studio, name: str, bank: int) -> Iterator[tuple[Image.Image, list]]:
    """For each heading the picture, and each nozzle's place from its middle and radius, in ship lengths."""
    headings, length = _BANKS[bank]
    rows, cell = headings // _COLUMNS, _CELL * length // 100
    studio.clear((cell * _COLUMNS, cell * rows), 8)
    light(studio)
    studio.scene.view_settings.exposure = 0.2
    model, stage = bpy.data.collections.new("ship"), studio.scene.collection
    lamps = set(stage.objects)
    nozzles = LINERS[name]().nozzles
    for part in set(stage.objects) - lamps:
        stage.objects.unlink(part)
        model.objects.link(part)
    attitudes = [_attitude(index * tau / headings, bank) for index in range(headings)]
    for index, attitude in enumerate(attitudes):
        copy = bpy.data.objects.new("copy", None)
        copy.instance_type, copy.instance_collection, copy.rotation_euler = "COLLECTION", model, attitude
        row, column = divmod(index, _COLUMNS)
        copy.location = _CAMERA @ Vector((column - (_COLUMNS - 1) / 2, (rows - 1) / 2 - row, 0)) * _CELL
        stage.objects.link(copy)
    studio.look_down(_CELL * max(rows, _COLUMNS), SLANT)
    sheet = studio.render().resize((cell * _COLUMNS, cell * rows))
    for index, attitude in enumerate(attitudes):
        top, left = (cell * place for place in divmod(index, _COLUMNS))
        seen = [(_CAMERA.transposed() @ attitude.to_matrix() @ Vector(at), radius) for at, radius in nozzles]
        places = [[round(each / 100, 3) for each in (at.x, -at.y, radius)] for at, radius in seen]
        yield _trimmed(sheet.crop((left, top, left + cell, top + cell))), places


def _trimmed(picture: Image.Image) -> Image.Image:
    """The middle stays the middle."""
    left, top, right, bottom = picture.getchannel("A").point(lambda alpha: alpha > 6).getbbox()
    x, y = min(left, picture.width - right) - 3, min(top, picture.height - bottom) - 3
    return picture.crop((x, y, picture.width - x, picture.height - y))


def archive(studio: Studio, name: str) -> None:
    path = studio.folder / "pieces" / f"ship-{name}.zip"
    path.parent.mkdir(parents=True, exist_ok=True)
    index = {}
    with zipfile.ZipFile(path, "w") as files:
        for bank, (_headings, length) in _BANKS.items():
            if name == "raider" and bank:
                continue
            index[bank] = {"length": length, "nozzles": []}
            for heading, (picture, nozzles) in enumerate(_frames(studio, name, bank)):
                picture.save(data := io.BytesIO(), "WEBP", quality=60 if bank else 76, alpha_quality=30)
                files.writestr(zipfile.ZipInfo(f"{bank}/{heading}.webp"), data.getvalue())
                index[bank]["nozzles"].append(nozzles)
        files.writestr(zipfile.ZipInfo("index.json"), json.dumps(index, separators=(",", ":")))
    print(f"{path}: {path.stat().st_size // 1000} kB")
