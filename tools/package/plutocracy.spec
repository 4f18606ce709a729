"""PyInstaller's recipe. It supplies the names that are not imported here."""

import re
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules, copy_metadata

sys.path.insert(0, str(Path(SPECPATH).parents[1]))

from game import __version__
from game.records.crash import LIBRARIES
from tools.package import contents, notices

work, out = Path(DISTPATH).parent, Path(DISTPATH)
found = Analysis(
    [str(contents.ROOT / "game" / "packaged.py")],
    pathex=[str(contents.ROOT)],
    datas=[
        *((str(file), str(file.parent.relative_to(contents.ROOT))) for file in contents.data_files()),
        *(entry for library in LIBRARIES for entry in copy_metadata(library)),
    ],
    # pyserial finds the handler of an address such as socket:// by its name.
    hiddenimports=["_cffi_backend", *collect_submodules("serial.urlhandler", lambda name: "cp2110" not in name)],
    runtime_hooks=[str(Path(SPECPATH, "read_once.py"))],
    excludes=[*contents.LEFT_OUT, *contents.unused_of_pillow()],
    # As files, so that it can be replaced as the LGPL asks.
    module_collection_mode={"pygame": "pyc"},
)
places = {place for place, _source, _kind in (*found.binaries, *found.datas)}
# Only a Mac needs the links, and a memory card may not be able to hold them.
files = [
    (place, source, kind)
    for place, source, kind in (*found.binaries, *found.datas)
    if contents.wanted(place, places) and (kind != "SYMLINK" or sys.platform == "darwin")
]
code = PYZ(found.pure)


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    texts = {
        **dict.fromkeys(("FileDescription", "ProductName"), "Plutocracy"),
        **dict.fromkeys(("FileVersion", "ProductVersion"), __version__),
        "InternalName": "plutocracy",
        "OriginalFilename": "plutocracy.exe",
        "LegalCopyright": "MIT licence. An unofficial adaptation.",
    }
    table = info.StringTable("040904B0", [info.StringStruct(*text) for text in texts.items()])
    kids = [info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [0x0409, 1200])])]
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), kids)


def program(name, console):
    looks = {"icon": str(work / "icon.ico"), "version": windows_version()} if sys.platform == "win32" else {}
    return EXE(code, found.scripts, name=name, console=console, exclude_binaries=True, upx=False, **looks)


programs = [program("plutocracy", console=sys.platform == "linux")]
if sys.platform == "win32":
    programs.append(program("terminal", console=True))
folder = COLLECT(*programs, files, name="frozen" if sys.platform == "darwin" else "plutocracy", upx=False)
if sys.platform == "win32":
    # A terminal waits only for a program with a console, and takes a .com before an .exe of the same name.
    (out / "plutocracy" / "terminal.exe").rename(out / "plutocracy" / "plutocracy.com")
if sys.platform == "darwin":
    BUNDLE(folder, name="plutocracy.app", icon=str(work / "icon.icns"), version=__version__)
    (out / "plutocracy").mkdir()
    (out / "plutocracy.app").rename(out / "plutocracy" / "plutocracy.app")

notices.write(
    out / "plutocracy" / "licences",
    [Path(entry[0]).parts[0] for entry in (*found.pure, *files)],
    [place for place, _source, kind in files if kind == "BINARY"],
)
