"""Install the game as a user would, and run each of its games from another folder: `python -m tools.check_wheel`.

By default a wheel is built from the checkout. With --pipx, the last commit is installed from its git URL.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import venv
from collections.abc import Callable
from functools import partial
from pathlib import Path

from tools.package.contents import ROOT, SHIPPED, require

_GAMES = ("plutocracy", "passengers-solo", "micro-space-empire")
_SCRIPTS = "Scripts" if sys.platform == "win32" else "bin"
_PNG = b"\x89PNG"


def _run(*command: str | Path, cwd: Path = ROOT, **variables: str) -> str:
    # With the checkout on the path, a file missing from the installation would be found all the same.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"} | variables
    result = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, encoding="utf-8", errors="replace")
    require(result.returncode == 0, f"{' '.join(map(str, command))}\n{result.stdout}{result.stderr}")
    return result.stdout


def _install_wheel(scratch: Path) -> Path:
    environment = scratch / "environment"
    venv.create(environment, with_pip=True)
    pip = (environment / _SCRIPTS / "python", "-m", "pip")
    _run(*pip, "wheel", "--no-deps", "--wheel-dir", scratch, ROOT)
    _run(*pip, "install", "--no-compile", *scratch.glob("*.whl"))
    return environment


def _install_with_pipx(scratch: Path) -> Path:
    folders = {name: str(scratch / name) for name in ("PIPX_HOME", "PIPX_BIN_DIR", "PIPX_MAN_DIR")}
    _run(sys.executable, "-m", "pipx", "install", f"git+{ROOT.as_uri()}", cwd=ROOT, **folders)
    return scratch / "PIPX_HOME" / "venvs" / "plutocracy"


def _check_files(environment: Path) -> None:
    packages = next(environment.rglob("plutocracy-*.dist-info")).parent
    tracked = _run("git", "ls-files", "-z", "--", *SHIPPED).split("\0")[:-1]
    missing = [name for name in tracked if not (packages / name).is_file()]
    require(not missing, f"not installed: {', '.join(missing)}")
    print(f"All {len(tracked)} tracked files are installed.")


def check_games(plutocracy: Callable[..., str], folder: Path) -> None:
    """`plutocracy` runs the installed command in this folder, and returns what it printed."""
    for game in _GAMES:
        record = json.loads((ROOT / "tests" / "fixtures" / "format-1" / f"{game}.json").read_bytes())
        # Cut in mid-game, just before a player's choice.
        cut = next(n for n, move in enumerate(record["moves"]) if n >= 25 and not move.startswith(("draw", "roll")))
        (folder / "game.json").write_text(json.dumps(record | {"moves": record["moves"][:cut]}), encoding="utf-8")
        require(json.loads(plutocracy("replay", "--json", "game.json"))["turn"], f"{game}: nobody has the move")
        require(json.loads(plutocracy("suggest", "game.json", "--seconds", "0.2")), f"{game}: no move is suggested")
        pictures = set()
        for language in ("en", "de"):
            plutocracy("screenshot", "game.json", "shot.png", "--size", "1280x720", "--language", language)
            pictures.add((folder / "shot.png").read_bytes())
        require(all(picture.startswith(_PNG) for picture in pictures), f"{game}: the screenshot is no PNG")
        require(len(pictures) == 2, f"{game}: the German screenshot is in English")
        print(f"{game}: replay, suggest and screenshot work.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pipx", action="store_true", help="install with pipx (the `package` extra provides it)")
    install = _install_with_pipx if parser.parse_args().pipx else _install_wheel
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        environment = install(scratch)
        program = environment / _SCRIPTS / "plutocracy"
        print(_run(program, "--version", cwd=scratch), end="")
        _check_files(environment)
        check_games(partial(_run, program, cwd=scratch, PLUTOCRACY_HOME=str(scratch / "home")), scratch)


if __name__ == "__main__":
    main()
