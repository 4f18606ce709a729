"""What run.py does: keep .venv in step with pyproject.toml, then start the game, the tests or a build in it.

This runs before anything is installed, so it uses only the standard library. It speaks on standard error, because
standard output may be JSON for another program.
"""

import contextlib
import json
import math
import os
import re
import shutil
import signal
import subprocess
import sys
import sysconfig
import tempfile
import tomllib
from pathlib import Path
from typing import IO

from game.records.lock import locked

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
_INSTALLED = VENV / "installed.json"
_UNFINISHED = VENV / "unfinished"
_LOCK = VENV / "setup.lock"

_NO_VENV = (
    "This Python cannot make a virtual environment: its venv or ensurepip module is missing or failed.\n"
    "On Debian or Ubuntu, run `sudo apt install python3-venv`, then try again."
)
_NO_PACKAGES = (
    "pip could not install the libraries; its reason is above. This step needs the internet and some free disk space.\n"
    "Nothing is lost: run the same command again to retry."
)
_NO_WHEEL = (
    "pip finds no ready-made wheel of {library} for this machine ({machine}), and will now try to compile it.\n"
    "That needs a C compiler and development headers, and can take an hour on a small computer. Ctrl-C stops it.\n"
    "There are wheels for 64-bit Linux (x86 and ARM), 64-bit Windows on x86, and macOS; for a new Python they come "
    "late."
)


class SetupError(Exception):
    """Why the environment cannot be made, and what to do about it."""


def main(arguments: list[str]) -> int:
    command, rest = arguments[:1], arguments[1:]
    try:
        if command == ["package"]:
            prepare("package")
            return _become("tools.package", *rest)
        if command == ["test"] and "--wine" in rest:
            prepare()
            return _become("tools.wine", *(word for word in rest if word != "--wine"))
        if command == ["test"]:
            prepare("test")
            os.chdir(ROOT)
            return _become("pytest", "-n", "auto", "--maxprocesses=8", *rest)
        prepare()
        return _become("game", *arguments)
    except SetupError as error:
        say(str(error))
    except OSError as error:
        say(f"The environment in {VENV} cannot be set up or started: {error}")
    except KeyboardInterrupt:
        say("Interrupted. The next start finishes the set-up.")
        return 130
    return 1


def prepare(*extras: str) -> None:
    """Make sure that .venv holds the dependencies and these extras. Once it does, this needs no network."""
    wanted = requirements(extras)
    if wanted <= _installed():
        return
    with contextlib.ExitStack() as stack:
        try:
            lock = stack.enter_context(locked(_LOCK, timeout=0))
        except TimeoutError:
            say("Another start is setting up the environment. Waiting for it ...")
            lock = stack.enter_context(locked(_LOCK, timeout=math.inf))
        installed = _installed()
        if wanted <= installed:
            return
        if not installed:
            _create(lock)
        _UNFINISHED.touch()
        say(f"Installing {', '.join(sorted(wanted - installed))} ...")
        if not _install(sorted(wanted), lock):
            # pip fetches everything before it changes anything, so what worked before still works.
            if installed:
                _UNFINISHED.unlink()
            raise SetupError(_NO_PACKAGES)
        still_declared = installed & requirements(None)
        stamp = {"python": _interpreters(), "requirements": sorted(wanted | still_declared)}
        _INSTALLED.write_text(json.dumps(stamp), encoding="utf-8")
        _UNFINISHED.unlink()
        say("Ready.")


def _install(wanted: list[str], lock: int) -> bool:
    """Wheels first, so that nothing is compiled unannounced."""
    pip = [str(PYTHON), "-I", "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    with tempfile.TemporaryFile() as complaint:
        if _call([*pip, "--only-binary", ":all:", *wanted], lock, complaint):
            return True
        complaint.seek(0)
        said = complaint.read().decode(errors="replace")
    lacking = re.search(r"No matching distribution found for ([\w.-]+)", said)
    if not lacking or re.search("Retrying|Could not fetch URL", said):  # Offline, pip finds no wheel either.
        say(said.rstrip())
        return False
    machine = f"{sysconfig.get_platform()}, Python {sys.version_info.major}.{sys.version_info.minor}"
    say(_NO_WHEEL.format(library=lacking[1], machine=machine))
    return _call([*pip, "--prefer-binary", *wanted], lock)


def requirements(extras: tuple[str, ...] | None) -> set[str]:
    """The dependencies with the given extras, or for None with all of them."""
    try:
        project = tomllib.loads(ROOT.joinpath("pyproject.toml").read_text(encoding="utf-8-sig"))["project"]
    except (OSError, ValueError, KeyError) as error:
        raise SetupError(f"{ROOT / 'pyproject.toml'} cannot be read: {error}") from None
    optional = project["optional-dependencies"]
    return set(project["dependencies"]).union(*(optional[name] for name in (optional if extras is None else extras)))


def _installed() -> set[str]:
    """What the environment holds: nothing if it is unfinished, or if its Python has been removed or replaced."""
    with contextlib.suppress(OSError, ValueError, LookupError, TypeError):
        stamp = json.loads(_INSTALLED.read_text(encoding="utf-8"))
        own, base = stamp["python"]
        if not _UNFINISHED.exists() and PYTHON.resolve(strict=True) == Path(own) and Path(base).exists():
            return set(stamp["requirements"])
    return set()


def _interpreters() -> list[str]:
    # On Windows the environment's python.exe is no link but a stub, which needs the Python that made it.
    return [str(PYTHON.resolve()), str(Path(sys.base_prefix).resolve())]


def _create(lock: int) -> None:
    if _UNFINISHED.exists() or _INSTALLED.exists():  # Any other .venv is the user's own, and is only added to.
        say(f"The environment in {VENV} is unfinished or out of date. Making it again ...")
        _UNFINISHED.touch()
        for entry in set(VENV.iterdir()) - {_LOCK, _UNFINISHED}:
            if entry.is_dir() and not entry.is_symlink():
                shutil.rmtree(entry)
            else:
                entry.unlink()
    else:
        say(f"First start: making a private Python environment in {VENV} ...")
        _UNFINISHED.touch()
    # This very Python may have belonged to the environment that was just emptied.
    if not _call([getattr(sys, "_base_executable", sys.executable), "-P", "-m", "venv", str(VENV)], lock):
        raise SetupError(_NO_VENV)


def _call(command: list[str], lock: int, errors: IO[bytes] | None = None) -> bool:
    # The child shares the lock, so that if it outlives this process, the next start waits for it.
    shared = () if sys.platform == "win32" else (lock,)
    status = subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr, stderr=errors, pass_fds=shared)
    if status < 0:  # Ended by a signal, perhaps halfway through writing.
        raise KeyboardInterrupt
    return status == 0


def _become(module: str, *arguments: str) -> int:
    # -P keeps the current folder off the path, where some other `game` might lie.
    command = [str(PYTHON), "-P", "-m", module, *arguments]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if sys.platform != "win32":
        os.execv(PYTHON, command)
    # On Windows exec returns to the shell at once. Ctrl-C reaches the child too, which decides what to do.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
