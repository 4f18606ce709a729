"""Completing a frozen folder with what a player reads and clicks, and packing it."""

import re
import subprocess
import tarfile
import zipfile
from pathlib import Path

from game import __version__
from game.ui.screens.settings.menu_entry import entry_text, quoted
from tools.package import pictures

_BESIDE = quoted('exec "$(dirname -- "${1#file://}")/plutocracy"')
"""A shell's command that starts the program in the folder of the entry, wherever that has been unpacked."""
_README = """Plutocracy {version}

Three small space games for one room: Plutocracy, Passengers Solo and Micro Space Empire.

{start}

Choose "Learn to play" for the first lesson. A gamepad, the keyboard, the mouse or a touch screen is enough.
Every move is saved in {data}, and the logs of any errors are there too.
To update, replace this folder. To remove the game, delete it.

In Steam, choose Games > Add a Non-Steam Game to My Library, and browse to the program.
The folder "steam" has the pictures for the library.

This is an unofficial adaptation, not endorsed by the designers or publishers. Plutocracy and Passengers are by
Claudio Bierig, published by Doppeldenkspiele. Micro Space Empire is by Robert Bartelli.
The folder "licences" has the licences of the game and of all that comes with it.
"""
_START = {
    "windows": """Extract the whole archive, then double-click plutocracy.exe. It needs Windows 10 or later.
The program is not signed, so Windows may warn of an unknown publisher: choose "More info", then "Run anyway".
plutocracy.com is the same program for a terminal: type plutocracy --help in this folder.""",
    "linux": """Double-click plutocracy, or plutocracy.desktop. It needs glibc {glibc} or later. It is not signed.
Settings > Display puts it in the applications menu. In a terminal, ./plutocracy --help lists its commands.""",
    "macos": """Double-click plutocracy.app. It is not signed: allow it under System Settings > Privacy & Security.
In a terminal, plutocracy.app/Contents/MacOS/plutocracy --help lists its commands.""",
}
_DATA = {
    "windows": r"%LOCALAPPDATA%\plutocracy",
    "linux": "~/.local/share/plutocracy",
    "macos": "~/Library/Application Support/plutocracy",
}


def oldest_glibc(folder: Path) -> str:
    """The newest version that any of the programs and libraries asks for."""
    files = [folder / "plutocracy", *folder.rglob("*.so"), *folder.rglob("*.so.*")]
    headers = subprocess.run(["objdump", "-p", *files], capture_output=True, check=True).stdout
    return "{}.{}".format(*max((int(a), int(b)) for a, b in re.findall(rb"GLIBC_(\d+)\.(\d+)", headers)))


def complete(folder: Path, system: str) -> None:
    start = _START[system].format(glibc=oldest_glibc(folder) if system == "linux" else "")
    readme = _README.format(version=__version__, start=start, data=_DATA[system])
    (folder / "README.txt").write_text(readme, "utf-8", newline="\r\n" if system == "windows" else "\n")
    pictures.steam(folder / "steam")
    if system == "linux":
        # A sixth of the download would be debugging symbols. strip can break a library that patchelf has edited.
        python = (*folder.glob("_internal/libpython*"), *folder.glob("_internal/python3*/lib-dynload/*.so"))
        wheels = (*folder.glob("_internal/pymunk/*.so"), *folder.glob("_internal/regex/*.so"))
        subprocess.run(["strip", "--strip-debug", *python, *wheels], check=True)
        entry = folder / "plutocracy.desktop"
        entry.write_text(entry_text(f"/bin/sh -c {_BESIDE} sh %k"), "utf-8")
        entry.chmod(0o755)


def _anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    member.mode = 0o755 if member.mode & 0o100 else 0o644
    return member


def pack(folder: Path, system: str, machine: str, into: Path) -> Path:
    """The archive holds one folder, whose name stays from release to release so that shortcuts survive an update."""
    complete(folder, system)
    into.mkdir(exist_ok=True)
    file = into / f"plutocracy-{__version__}-{system}-{machine}.{'zip' if system == 'windows' else 'tar.gz'}"
    unfinished = folder.with_name(file.name)
    if system == "windows":
        with zipfile.ZipFile(unfinished, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as packed:
            for path in sorted(folder.rglob("*")):
                packed.write(path, path.relative_to(folder.parent))
    else:
        with tarfile.open(unfinished, "w:gz", compresslevel=9) as tar:
            tar.add(folder, folder.name, filter=_anonymous)
    return unfinished.replace(file)
