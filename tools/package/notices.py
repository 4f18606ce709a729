"""The licences of all that a package holds. The recipe runs this in the builder's Python.

A wheel's licence comes from the wheel. pygame-ce's has none for itself or its native libraries, and nor has pyserial's.
Those are in `licences`, unchanged, from the two projects' sources and from Debian's and conda-forge's packages.
"""

import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path, PurePath

from tools.package.contents import ROOT

KEPT = Path(__file__).with_name("licences")
UNKNOWN = "No licence is on record for"
_LGPL = "LGPL-2.1.txt"
_LACKING = {"pygame-ce": (_LGPL, "sdl-gfx.txt", "sse2neon.txt"), "pyserial": ("pyserial.txt",)}
NATIVE = {
    r"SDL2(?!_)": ("SDL", "sdl.txt"),
    r"SDL2_image": ("SDL_image", "sdl-image.txt"),
    r"SDL2_mixer": ("SDL_mixer", "sdl-mixer.txt"),
    r"SDL2_ttf": ("SDL_ttf, under SDL's licence, with FreeType and HarfBuzz", "sdl.txt freetype.txt harfbuzz.txt"),
    r"freetype": ("FreeType, copyright The FreeType Project (www.freetype.org)", "freetype.txt"),
    r"harfbuzz": ("HarfBuzz", "harfbuzz.txt"),
    r"brotli": ("Brotli", "brotli.txt"),
    r"jpeg": ("libjpeg, based in part on the work of the Independent JPEG Group", "libjpeg.txt"),
    r"png": ("libpng, with zlib", "libpng.txt zlib.txt"),
    r"tiff": ("LibTIFF", "libtiff.txt"),
    r"webp|sharpyuv": ("libwebp", "libwebp.txt"),
    r"ogg|vorbis": ("Ogg and Vorbis", "ogg-vorbis.txt"),
    r"opus(?!file)": ("Opus", "opus.txt"),
    r"opusfile": ("opusfile", "opusfile.txt"),
    r"FLAC": ("FLAC", "flac.txt"),
    r"wavpack": ("WavPack", "wavpack.txt"),
    r"xmp": ("libxmp", "libxmp.txt"),
    r"portmidi": ("PortMidi", "portmidi.txt"),
    r"mpg123": ("mpg123, copyright Michael Hipp and others (www.mpg123.de)", _LGPL),
    r"fluidsynth": ("FluidSynth, copyright Peter Hanappe and others (www.fluidsynth.org)", _LGPL),
    r"sndfile": ("libsndfile", f"libsndfile.txt {_LGPL}"),
    r"asound": ("ALSA", f"alsa.txt {_LGPL}"),
    r"ffi": ("libffi", "libffi.txt"),
    r"sqlite3": ("SQLite, which is in the public domain", ""),
    r"crypto": ("OpenSSL", "openssl.txt"),
    r"expat": ("Expat", "expat.txt"),
    r"zlib": ("zlib", "zlib.txt"),
    r"vcruntime|msvcp": ("Microsoft Visual C++ runtime", "visual-c-runtime.txt"),
    r"scipy_openblas|gfortran|quadmath": ("OpenBLAS, LAPACK and GCC's runtime: see numpy", ""),
    r"openjp2|lzma|zstd|xcb|Xau": ("OpenJPEG, XZ, Zstandard, XCB and libXau: see pillow", ""),
    r"python": ("", ""),
}
"""How a native library's file begins, after any "lib"; what it is, and its licences."""
_PREFACE = """What this package holds, and under which licences

Every library is unchanged, but for debugging symbols and modules that are left out. Those under the LGPL are
separate files beside the program, and may be replaced.
The sources of the Python libraries are at https://pypi.org, under the names and versions below; pygame-ce's has
the scripts that fetch and build its native libraries. Python's are at https://www.python.org, and the notices of
the code that it incorporates at https://docs.python.org/3/license.html.
"""


def native_library(file: str) -> tuple[str, str] | None:
    return next((found for start, found in NATIVE.items() if re.match(f"(lib)?({start})", file, re.IGNORECASE)), None)


def _of_python() -> Path:
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    for file in (place / name for place in places for name in ("LICENSE.txt", "LICENSE_PYTHON.txt")):
        if file.is_file():
            return file
    sys.exit(f"The Python in {sys.base_prefix} has no LICENSE.txt, so it cannot be passed on. Use another.")


def _of_wheel(name: str) -> str:
    files = [file for file in metadata.files(name) or () if re.match("LICEN[CS]E|COPYING", file.name)]
    files = sorted((file for file in files if file.parts[0].endswith(".dist-info")), key=lambda file: len(file.parts))
    return "\n\n".join(f"==== {'/'.join(file.parts[1:])}\n\n{file.read_text('utf-8')}" for file in files)


def write(folder: Path, modules: Iterable[str], libraries: Iterable[str]) -> None:
    """`modules` are the names of all Python modules in the package, and `libraries` the places of the native ones."""
    folder.mkdir(parents=True)

    def copy(file: Path, name: str = "") -> str:
        return shutil.copyfile(file, folder / (name or file.name)).name

    index = {"Plutocracy": [copy(ROOT / "LICENSE", "plutocracy.txt")]}
    for file in sorted((ROOT / "sprites" / "fonts").glob("LICENSE-*")):
        index[f"The typeface {file.stem.removeprefix('LICENSE-')}"] = [copy(file, f"font{file.name[7:].lower()}")]
    index[f"Python {sys.version.split()[0]}"] = [copy(_of_python(), "python.txt")]
    owners = metadata.packages_distributions()
    wheels = {name.lower() for module in modules for name in owners.get(module.partition(".")[0], ())}
    unknown = []
    for name in sorted(wheels | {"pyinstaller"}):
        files = index[f"{name} {metadata.version(name)}"] = [copy(KEPT / file) for file in _LACKING.get(name, ())]
        if text := _of_wheel(name):
            (folder / f"{name}.txt").write_text(text, "utf-8")
            files.append(f"{name}.txt")
        unknown += [] if files else [name]
    for file in sorted({PurePath(place).name for place in libraries}):
        if (known := native_library(file)) is None:
            unknown.append(file)
        elif known[0]:
            index[known[0]] = [copy(KEPT / name) for name in known[1].split()]
    lines = [f"{what}: {', '.join(dict.fromkeys(files))}" if files else what for what, files in index.items()]
    if unknown:
        lines.append(f"{UNKNOWN} {', '.join(unknown)}.")
        print(f"{lines[-1]} Add it to tools/package/notices.py before you pass the package on.", file=sys.stderr)
    (folder / "README.txt").write_text("\n".join([_PREFACE, *lines, ""]), "utf-8")
