"""Runs first in the packaged program.

PyInstaller opens the program's file again for each of about 700 modules, which is a seventh of the start under Wine.
This reads it once. Should PyInstaller come to read it in another way, this has no effect.
"""

import io
import sys
from functools import cache
from pathlib import Path


@cache
def _contents(file: str) -> bytes:
    return Path(file).read_bytes()


if archive := sys.modules.get("pyimod01_archive"):
    archive.open = lambda file, mode: io.BytesIO(_contents(file))
