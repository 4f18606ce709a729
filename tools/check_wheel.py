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
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
_SHIPPED = ("game", "sprites", "sounds", "controllers")
_GAMES = ("plutocracy", "passengers-solo", "micro-space-empire")
_SCRIPTS = "Scripts" if sys.platform == "win32" else "bin"
_PNG = b"\x89PNG"


def _run(*command: str | Path, cwd: Path = ROOT, **variables: str) -> str:
    # With the checkout on the path, a file missing from the installation would be found all the same.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"} | variables
    result = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, encoding="utf-8", errors="replace")
    _require(result.returncode == 0, f"{' '.join(map(str, command))}\n{result.stdout}{result.stderr}")
    return result.stdout


def _require(condition: object, failure: str) -> None:
    if not condition:
        raise SystemExit(f"FAILED: {failure}")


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
    tracked = _run("git", "ls-files", "-z", "--", *_SHIPPED).split("\0")[:-1]
    missing = [name for name in tracked if not (packages / name).is_file()]
    _require(not missing, f"not installed: {', '.join(missing)}")
    print(f"All {len(tracked)} tracked files are installed.")


def _check_game(program: Path, game: str, folder: Path) -> None:
    def plutocracy(*arguments: str) -> str:
        return _run(program, *arguments, cwd=folder, PLUTOCRACY_HOME=str(folder / "home"))

    record = json.loads((ROOT / "tests" / "fixtures" / "format-1" / f"{game}.json").read_bytes())
    # Cut in mid-game, just before a player's choice.
    cut = next(n for n, move in enumerate(record["moves"]) if n >= 25 and not move.startswith(("draw", "roll")))
    (folder / "game.json").write_text(json.dumps(record | {"moves": record["moves"][:cut]}), encoding="utf-8")
    _require(json.loads(plutocracy("replay", "--json", "game.json"))["turn"], f"{game}: replay gives nobody the move")
    _require(json.loads(plutocracy("suggest", "game.json", "--seconds", "0.2")), f"{game}: no move is suggested")
    pictures = set()
    for language in ("en", "de"):
        plutocracy("screenshot", "game.json", "shot.png", "--size", "1280x720", "--language", language)
        pictures.add((folder / "shot.png").read_bytes())
    _require(all(picture.startswith(_PNG) for picture in pictures), f"{game}: the screenshot is no PNG")
    _require(len(pictures) == 2, f"{game}: the German screenshot is in English")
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
        for game in _GAMES:
            _check_game(program, game, scratch)


if __name__ == "__main__":
    main()
