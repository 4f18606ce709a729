"""Play a package from dist/ as its owner would, with keys in a real window: `python -m tools.check_package`.

It runs on Linux, with no Python on the game's path. The Windows package runs under Wine.
"""

import argparse
import contextlib
import json
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Callable
from itertools import cycle
from pathlib import Path

from PIL import Image

from game import __version__
from game.records.reader import read_record
from game.rules.core import Game
from tools import needs, wine
from tools.check_wheel import check_games
from tools.display import fake_screen
from tools.driver import Driver
from tools.package import contents, notices
from tools.package.contents import require
from tools.package.unpacked import USER, Unpacked, until
from tools.remote_page import RemotePage

_LARGEST_MB = 60
_DECK = (1280, 800)
_WORKER = b"--multiprocessing-fork"
_WINDOWED, _CONSOLE = 2, 3
_EVERYWHERE = re.compile(
    r"ld-linux|lib(c|m|dl|rt|util|pthread|z|gcc_s|stdc\+\+)\.so|api-ms-win-|(advapi32|bcrypt|comctl32|crypt32|gdi32|"
    r"imm32|iphlpapi|kernel32|msvcrt|ole32|oleaut32|rpcrt4|setupapi|shell32|user32|usp10|version|winmm|ws2_32)\.dll"
)
_FLY = ("Tab", "Right", "Return")
_LATE = 50
_WORKER_STARTS = 4
"""In seconds. Under Wine, a worker whose game is killed while it starts leaves an error box open."""
_SETTINGS = {
    **dict.fromkeys(("tips", "ask_ready"), False),
    "speed": 4,
    "lobby": {"seats": {"imperial": {}, "galactica": {"level": "expert"}}},
}


def check_contents(archive: Path, package: Unpacked) -> None:
    size = archive.stat().st_size / 1e6
    require(size < _LARGEST_MB, f"the archive has {size:.1f} MB")
    places = (package.folder / "_internal" / file.relative_to(contents.ROOT) for file in contents.data_files())
    missing = [str(place) for place in places if not place.is_file()]
    require(not missing, f"not in the package: {', '.join(missing)}")
    index = (package.folder / "licences" / "README.txt").read_text("utf-8")
    require(notices.UNKNOWN not in index, index.splitlines()[-1])
    print(f"{archive.name}: {size:.1f} MB, with every data file and a licence for every library.")


def check_libraries(package: Unpacked) -> None:
    """This machine and Wine both have libraries that a player's system may lack, and would hide the gap."""
    files = [file for file in package.folder.rglob("*") if re.search(r"\.(so|dll|pyd|exe)\b", file.name)]
    headers = subprocess.run(["objdump", "-p", *files], capture_output=True, check=True).stdout.decode(errors="replace")
    needed = {name.lower() for name in re.findall(r"(?:NEEDED|DLL Name:) +(\S+)", headers)}
    lacking = [name for name in needed - {file.name.lower() for file in files} if not _EVERYWHERE.match(name)]
    require(needed and not lacking, f"neither in the package nor in every system: {lacking}")
    for suffix, kind in ((".exe", _WINDOWED), (".com", _CONSOLE)) if package.windows else ():
        program = (package.folder / f"plutocracy{suffix}").read_bytes()
        header = int.from_bytes(program[60:64], "little")
        require(program[header + 92] == kind, f"plutocracy{suffix} is of the wrong kind")
        require(f"{__version__}\0".encode("utf-16-le") in program, f"plutocracy{suffix} carries no version")


def check_commands(package: Unpacked) -> None:
    for suffix in (".com", ".exe"):
        said = package.run("--version", suffix=suffix)
        require(said.split() == ["plutocracy", __version__], f"--version prints {said!r}")
    check_games(package.run, package.scratch)


def to_the_title(
    package: Unpacked, first: bool = False, **variables: str
) -> tuple[subprocess.Popen[bytes], str, float]:
    """The process, its window, and the seconds from the command until the title is on the screen.

    At the `first` start, the question who is there lies over it.
    """
    until("an empty screen", lambda: not package.open_windows() and not package.shows_title())
    began = time.perf_counter()
    process = package.start(**variables)
    until("the title", package.shows_a_card if first else package.shows_title)
    seconds = time.perf_counter() - began
    (window,) = until("the window", package.open_windows)
    time.sleep(1)  # The buttons are still gliding in.
    return process, window, seconds


def check_first_start(package: Unpacked, starts: int, keep: Callable[[str], None]) -> None:
    process, window, first = to_the_title(package, first=True, SteamDeck="1")
    keep("first")
    package.press(window, "Escape")
    until("the title", package.shows_title)
    keep("title")
    until("the game to quit", lambda: package.press(window, "BackSpace", "Return") or process.poll() is not None)
    require(process.returncode == 0, f"Quit ends with status {process.returncode}")
    file = package.data / "settings.json"
    settings = json.loads(file.read_bytes())
    require(settings["fullscreen"] and settings["large_text"], "the first start does not suit a Steam Deck")
    file.write_text(json.dumps(settings | _SETTINGS), "utf-8")
    later = []
    for _ in range(starts):
        process, _window, seconds = to_the_title(package)
        later.append(seconds)
        process.kill()
    print(f"To the title: {first:.2f} s the first time, then {statistics.median(later):.2f} s (median of {starts}).")


def _position(save: Path) -> Game:
    return read_record(save).replay()


def _take_a_turn(package: Unpacked, window: str, save: Path) -> None:
    """Fly to the next body. Near the end none may be in reach, so then leave the planner and try the dock's steps."""
    known = len(read_record(save).moves)
    tries = cycle([_FLY, _FLY, ("BackSpace",), *[("Right", "Return")] * 3] if _position(save).now > _LATE else [_FLY])

    def ended() -> bool:
        package.press(window, *next(tries))
        return any(move.verb in ("fly", "retire") for move in read_record(save).moves[known:])

    until("the keys to end a turn", ended)


def play(package: Unpacked, window: str, save: Path, turns: int) -> None:
    """Ends at the person's turn, when all that was played is in the save."""
    for turn in range(turns + 1):
        until("Expert's move", lambda: (state := _position(save)).over or state.turn == 0)
        if turn == turns or _position(save).over:
            return
        _take_a_turn(package, window, save)


def check_play(package: Unpacked, whole: bool, keep: Callable[[str], None]) -> None:
    def saves() -> set[Path]:
        return set(package.data.glob("saves/*.json"))

    process, window, _seconds = to_the_title(package)
    (save,) = until("a game to begin", lambda: package.press(window, "Return") or saves())
    play(package, window, save, 2)
    keep("game")
    require(package.processes(_WORKER), "Expert does not think in a process of its own")
    process.kill()
    until("the worker to end with the game", lambda: not package.processes())
    before = read_record(save).moves
    print(f"Killed after {len(before)} moves against Expert, which thought in a process of its own.")

    process, window, _seconds = to_the_title(package)
    package.press(window, "Return")
    play(package, window, save, 1)
    after = read_record(save).moves
    require(saves() == {save} and after[: len(before)] == before != after, "Continue does not go on with the game")
    print("Continue goes on from the last move.")

    second = package.start("open", shutil.copy(save, package.scratch / "second.json").name)
    (other,) = until("the second copy", lambda: package.open_windows() - {window})
    (its_save,) = until("its save", lambda: package.press(other, *_FLY) or saves() - {save})
    play(package, other, its_save, 1)
    require(read_record(save).moves == after, "the second copy has changed the first one's game")
    second.kill()
    print("A second copy plays a game of its own in the same data folder.")

    until("the second copy to go", lambda: package.open_windows() == {window})
    # The first has paused behind it. Without a window manager, Wine gives the keys back only after a click.
    package.xdotool("mousemove", "5", "400", "click", "1")
    play(package, window, save, 1000 if whole else 1)
    if whole:
        require(_position(save).over, "the game does not end")
        time.sleep(20)
        keep("end")
        print(package.run("replay", shutil.copy(save, package.scratch / "whole.json").name), end="")
    require(process.poll() is None, "the game has ended by itself")
    process.kill()
    until("everything to end", lambda: not package.processes())
    debris = [file.read_text("utf-8") for folder in ("logs", "damaged") for file in package.data.glob(f"{folder}/*")]
    require(not debris, "\n".join(debris))


def check_phones(package: Unpacked, keep: Callable[[str], None]) -> None:
    process = package.start("--phones", "127.0.0.1:0", output=subprocess.PIPE)
    assert process.stdout
    link = process.stdout.readline().decode().split()[-1]
    fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
    require(b"page.js" in fetch(link, timeout=60).read(), "the link leads to no page")
    with contextlib.closing(RemotePage(link)) as phone:
        phone.send("sit", name=USER)
        until("a seat", lambda: "certificate" in phone.read().get("#door", ""))
        time.sleep(1)
        keep("phones")
        (window,) = package.open_windows()
        package.press(window, "BackSpace", "Return")
        until("the game on the phone", lambda: "#map" in phone.read())
    names = {*re.findall(r"static/[\w.-]+", json.dumps(phone.state)), "static/page.css", "static/federo.woff2"}
    require(all(fetch(f"{link.rpartition('/')[0]}/{name}", timeout=60).read() for name in names), "a file is empty")
    time.sleep(_WORKER_STARTS)
    process.kill()
    until("the server to end with the game", lambda: not package.processes())
    print(f"A phone sits down and sees its game, with {len(names)} files from the package.")


def _share_button(record: Path) -> tuple[str, ...]:
    """Where it is on the screen, by the checkout's own layout."""
    with tempfile.TemporaryDirectory() as home, Driver(Path(home), _DECK, large_text=True) as driver:
        driver.app.launch(read_record(record))
        driver.settle()
        driver.wait(1)
        return tuple(str(round(pixel)) for pixel in driver.app.stage.pixel(driver.box("share").centre))


def check_sharing(package: Unpacked, keep: Callable[[str], None]) -> None:
    record = Path(shutil.copy(contents.ROOT / "tests" / "fixtures" / "format-1" / "plutocracy.json", package.scratch))
    package.run("clip", record.name, "clip.gif")
    button, process = _share_button(record), package.start("open", record.name)
    until("the window", package.open_windows)

    def press_share() -> list[Path]:
        package.xdotool("mousemove", *button, "click", "1")
        time.sleep(1)
        return [*package.data.glob("shared/*")]

    (folder,) = until("Share to be pressed", press_share)
    (film,) = until("the film", lambda: [*folder.glob("*.gif")])
    until("the process that made it to end", lambda: not package.processes(_WORKER))
    keep("share")
    process.kill()
    until("everything to end", lambda: not package.processes())
    for file in (package.scratch / "clip.gif", film, film.with_suffix(".png")):
        with Image.open(file) as picture:
            require(picture.format == "PNG" or picture.n_frames > 1, f"{file.name} does not move")
    print("clip writes a film, and Share a poster and a film.")


def check_failure(package: Unpacked, keep: Callable[[str], None]) -> None:
    with package.without("numpy"):
        process = package.start()
        box = until("a message box", package.only_window)
        time.sleep(1)
        keep("failure")
        until("the box to close", lambda: package.press(box, "Return", "Escape") or process.poll() is not None)
    logs = [file.read_text("utf-8") for file in package.data.glob("logs/*.log")]
    require(process.returncode == 1 and len(logs) == 1 and "numpy" in logs[0], f"a failed start leaves {logs}")
    print("A start without numpy ends in a message box and a log.")


def check(options: argparse.Namespace) -> None:
    found = sorted(contents.ROOT.glob(f"dist/plutocracy-{__version__}-{options.system}-*"))
    if not found:
        raise needs.Stopped(f"There is no package to check. Build it with: python3 run.py package {options.system}")
    needs.require(
        "Playing a package", "Xvfb", "xdotool", "objdump", *["wine", "micromamba"] * (options.system == "windows")
    )
    if options.system == "windows":
        needs.conda_python(wine.PYTHON.parent, "win-64")
    with (
        tempfile.TemporaryDirectory() as scratch,
        fake_screen(_DECK) as screen,
        contextlib.closing(Unpacked(found[0], Path(scratch), screen)) as package,
    ):

        def keep(name: str) -> None:
            if options.pictures:
                options.pictures.mkdir(parents=True, exist_ok=True)
                package.picture().save(options.pictures / f"{options.system}-{name}.png")

        try:
            check_contents(found[0], package)
            check_libraries(package)
            check_commands(package)
            check_first_start(package, max(1, options.starts), keep)
            check_play(package, options.whole, keep)
            check_phones(package, keep)
            check_sharing(package, keep)
            check_failure(package, keep)
        finally:
            keep("last")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("system", nargs="?", choices=("linux", "windows"), default="linux")
    parser.add_argument("--whole", action="store_true", help="play the game against Expert to its end")
    parser.add_argument("--starts", type=int, default=1, help="how often to time the start")
    parser.add_argument("--pictures", type=Path, metavar="FOLDER", help="keep screenshots here")
    try:
        check(parser.parse_args())
    except needs.Stopped as reason:
        sys.exit(str(reason))


if __name__ == "__main__":
    main()
