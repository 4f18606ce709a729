"""Run every command that the README and the docs give, in a short form. Needs all the extras, and Xvfb."""

import os
import re
import shlex
import signal
import subprocess
import sys
import tempfile
import time
import zlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools.display import fake_screen

ROOT = Path(__file__).resolve().parents[1]
_START = r"(?:python3? |plutocracy |pipx )"
_COMMAND = re.compile(rf"`({_START}[^`]*|python3 run\.py)`|^ *({_START}[^#\n`]*)", re.MULTILINE)
SHORT = {
    "tools.arena": "--games 1 --seconds 0.002 --release .",
    "tools.art": "--out {scratch}",
    "tools.art_sheet": "",
    "tools.box_latency": "--presses 5",
    "tools.calibrate": "--games 2 --positions 2 --out {scratch}/calibration.json",
    "tools.captures": "{scratch} --frames 24",
    "tools.career_proofs": "full-hold --check",
    "tools.career_rates": "full-hold --tries 1",
    "tools.case": "",
    "tools.catalogues": "",
    "tools.check_wheel": "",
    "tools.empire_par": "--games 2",
    "tools.empire_train": "--steps 2 --out {scratch}/weights.npz",
    "tools.engine_speed": "--rounds 1 --seconds 0.02",
    "tools.four_hands": "--games 1 --touches 200",
    "tools.frames": "--frames 60",
    "tools.head_starts": "--games 2 --amounts 6",
    "tools.history_bench": "--results 20 --rounds 1",
    "tools.kiosk_week": "--days 1 --groups 2 --hours 0.1",
    "tools.kill_test": "--kills 3",
    "tools.loudness": "--seconds 1 --cues 1",
    "tools.memory": "--games 1 --limit 360",  # One game takes 270 to 325 MB, as the heap happens to lie.
    "tools.mine_puzzles": "--count 1 --out {scratch}/puzzles.jsonl",
    "tools.monkey": "--events 500",
    "tools.pacing": "--seconds 0.5 --presses 2 --rates 60 --size 640x360",
    "tools.phone_pages": "--help",  # The tests go through the same pages.
    "tools.phone_speed": "--rounds 1",
    "tools.quick_starts": "--starts 1 --games 2 --players 2",
    "tools.review_notes": "--games 1 --positions 50",
    "tools.review_soak": "--games 1 --screens 0",
    "tools.rival_pace": "--games 1 --players 2",
    "tools.soak": "--games 2",
    "tools.solo_rates": "--games 1 --seconds 0.002",
    "tools.solo_review": "--games 1 --scenarios orion --level easy --effort 0.05 --tries 1",
    "tools.storage_bench": "--kills 3",
    "tools.style_arena": "--games 2 --positions 2 --styles talon",
    "tools.train_plutocracy": "--examples 500 --work {own}",
    "tools.waits": "--starts 1 --seconds 0.2",
    "tools.web_art": "--out {scratch}",
    "pytest": "--collect-only",
}
"""What is added to each module's arguments. Of an option that is given twice, the last counts."""
NOT_RUN = ("box flash", "tools.check_docs", "run.py package", "tools.check_package", "--wine")
"""Flashing would write to any Pico that is plugged in. CI plays the Linux package by itself, and has no Wine."""
_AT_ONCE = 3
_RUNS_ON = 4
"""A command that runs until it is stopped has to last this many seconds."""


def commands() -> list[str]:
    pages = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
    found = (inline or line for page in pages for inline, line in _COMMAND.findall(page.read_text("utf-8")))
    return list(dict.fromkeys(" ".join(command.split()) for command in found))


def short_form(command: str, scratch: Path) -> list[str]:
    """Raises KeyError for a module that has no short form."""
    program, *words = (str(scratch) if word == "FOLDER" else word for word in shlex.split(command))
    if program == "pipx":
        return [sys.executable, "-m", "pipx", *words]
    if program == "plutocracy":
        return [sys.executable, "-m", "game", *words]
    if words[:2] == ["run.py", "test"]:
        return [sys.executable, "run.py", "test", SHORT["pytest"]]
    added = SHORT[words[1]].split() if words[0] == "-m" else []
    # A short run's figures must not replace the real ones.
    words = [word for word in words if word != "--store"]
    own = scratch / f"{zlib.crc32(command.encode()):x}"
    return [sys.executable, *words, *(word.format(scratch=scratch, own=own) for word in added)]


def fault(arguments: list[str], environment: dict[str, str]) -> str:
    """The output of a command that failed, or nothing."""
    ours = arguments[1] == "run.py" or arguments[1:3] == ["-m", "game"]
    runs_on = ours and (
        "--watch" in arguments or not {"test", "devices", "players", "results", "kiosk-code", "--help"} & set(arguments)
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(arguments, cwd=ROOT, env=environment, text=True, **pipes) as process:
        try:
            output, _ = process.communicate(timeout=_RUNS_ON if runs_on else 300)
            good = process.returncode == 0 and not runs_on
        except subprocess.TimeoutExpired:
            process.send_signal(signal.SIGINT)
            output, _ = process.communicate()
            good = runs_on and process.returncode in (0, 130)
    return "" if good and "Traceback" not in output else f"{output}\nexit status {process.returncode}"


def changes() -> bytes:
    """To the files that git tracks."""
    return subprocess.run(["git", "diff", "--binary"], cwd=ROOT, capture_output=True).stdout


def main() -> int:
    # A shell's background job ignores Ctrl-C, and so would the games that this has to stop.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with tempfile.TemporaryDirectory() as folder:
        homes = {name: f"{folder}/{name}" for name in ("PLUTOCRACY_HOME", "PIPX_HOME", "PIPX_BIN_DIR", "PIPX_MAN_DIR")}
        environment = {**os.environ, **homes, "SDL_AUDIODRIVER": "dummy"}

        def fails(command: str) -> bool:
            began, before = time.perf_counter(), changes()
            # A screen each: another command's window would take the focus, and a game without it pauses.
            with fake_screen((1920, 1080)) as screen:
                output = fault(short_form(command, Path(folder)), {**environment, **screen})
            if changes() != before:
                output += "It, or the command beside it, has changed a file of the project."
            line = f"{'FAILED' if output else 'ok':6} {time.perf_counter() - began:4.0f} s  {command}"
            print(f"{line}\n{output}".strip(), flush=True)
            return bool(output)

        with ThreadPoolExecutor(_AT_ONCE) as pool:
            failed = sum(pool.map(fails, (each for each in commands() if not any(name in each for name in NOT_RUN))))
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
