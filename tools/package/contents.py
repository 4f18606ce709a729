"""What goes into a package and what stays out. The recipe runs this in the builder's Python."""

import importlib
import pkgutil
import re
import sys
from collections.abc import Collection
from pathlib import Path, PurePath

ROOT = Path(__file__).resolve().parents[2]
SHIPPED = ("game", "sprites", "sounds", "controllers")
LEFT_OUT = (
    # Each of these would bring a native library, and nothing here uses it.
    *("ssl", "_ssl", "bz2", "_bz2", "lzma", "_lzma", "_zstd", "tkinter", "readline", "curses"),
    *("_decimal", "_uuid", "pyexpat", "_elementtree", "xml.dom", "xmlrpc"),
    *("setuptools", "pkg_resources", "distutils", "unittest", "doctest", "pydoc", "pdb", "pycparser", "cffi"),
    *("numpy.testing", "numpy.f2py", "numpy.distutils", "pygame.docs", "pygame.examples", "pygame.tests"),
    *("pygame.freetype", "pygame._freetype", "pygame.midi", "pygame.pypm", "pygame.camera", "pygame._camera"),
    *(f"websockets.{part}" for part in ("legacy", "sync", "trio", "cli", "client", "asyncio.client", "asyncio.router")),
    *("htpy.html2htpy", "htpy.django", "htpy.starlette", "segno.cli", "segno.helpers"),
)
_OF_THE_SYSTEM = re.compile(r"lib(stdc\+\+|gcc_s|z|X\w+|xcb|bsd|md)\.so|api-ms-win-|ucrtbase\.dll", re.IGNORECASE)
"""Every system has these. On Linux a copy of ours would also be given to the graphics driver, which may need newer."""
_UNUSED_DATA = re.compile(r"freesansbold|^freetype\.dll$|\.pyi$|\.dist-info/(?!METADATA$)")


def data_files() -> list[Path]:
    """All that is not code, but for the catalogues' sources; and the firmware, which is code only to the Pico."""
    files = (file for package in SHIPPED for file in sorted((ROOT / package).rglob("*")) if file.is_file())
    return [
        file
        for file in files
        if not any(part.startswith((".", "__pycache__")) for part in file.relative_to(ROOT).parts)
        and (file.suffix not in (".py", ".po") or file.parent.name == "firmware")
    ]


def unused_of_pillow() -> list[str]:
    """All that writing a GIF does not import. Its other formats and its fonts would bring several megabytes."""
    importlib.import_module("PIL.GifImagePlugin")
    modules = pkgutil.iter_modules(sys.modules["PIL"].__path__, "PIL.")
    return [module.name for module in modules if module.name not in sys.modules]


def wanted(place: str, found: Collection[str] = ()) -> bool:
    """Whether a file belongs in the package, given all that PyInstaller has `found`."""
    path = PurePath(place)
    # Windows finds a library at the top, from whichever folder it is asked for.
    twice = path.suffix == ".dll" and path.name != place and path.name in found
    return not (twice or _OF_THE_SYSTEM.match(path.name) or _UNUSED_DATA.search(path.as_posix()))


def require(condition: object, failure: str) -> None:
    if not condition:
        raise SystemExit(f"FAILED: {failure}")
