"""Programs that a tool needs, what to say if one is missing, and Pythons from conda-forge."""

import shutil
import subprocess
import sys
from pathlib import Path

from tools.launcher import say

_HOW_TO_GET = {
    "wine": "64-bit Wine 8 or later. On Debian or Ubuntu: sudo apt install wine wine64",
    "micromamba": "it fetches Python from conda-forge. See https://mamba.readthedocs.io/en/latest/installation/",
    "Xvfb": "a screen in memory. On Debian or Ubuntu: sudo apt install xvfb",
    "xdotool": "it presses keys in a window. On Debian or Ubuntu: sudo apt install xdotool",
    "chromium": "the browser in which the phones' page is played. On Debian: sudo apt install chromium",
    "objdump": "it reads what libraries need. On Debian or Ubuntu: sudo apt install binutils",
    "strip": "it makes libraries smaller. On Debian or Ubuntu: sudo apt install binutils",
    "lipo": "one of Apple's command line tools. Run: xcode-select --install",
}


class Stopped(Exception):
    """Why a tool cannot go on, and what to do about it."""


def require(purpose: str, *programs: str) -> None:
    """Names all that are missing, so that one round of installing is enough."""
    if missing := [program for program in programs if not shutil.which(program)]:
        lines = (f"  {program}: {_HOW_TO_GET[program]}" for program in missing)
        raise Stopped("\n".join([f"{purpose} needs what is not on the PATH:", *lines]))


def conda_python(folder: Path, platform: str = "") -> None:
    """Make sure that the folder holds Python 3.11, for this machine or for a platform such as win-64."""
    done = folder / "fetched"
    if done.exists():
        return
    say(f"Fetching Python into {folder} ...")
    shutil.rmtree(folder, ignore_errors=True)
    command = ["micromamba", "create", "--yes", "--quiet", "--prefix", str(folder), "--override-channels"]
    command += ["--channel", "conda-forge", *(("--platform", platform) if platform else ()), "python=3.11"]
    if subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        raise Stopped("micromamba could not fetch Python; its reason is above. This step needs the internet.")
    if platform.startswith("win"):
        # It holds only pip, laid out as for Linux, and Windows could not tell it from the standard library's Lib.
        shutil.rmtree(folder / "lib", ignore_errors=True)
    done.touch()
