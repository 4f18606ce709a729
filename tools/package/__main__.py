"""Build the archive that players download, in dist/."""

import argparse
import os
import shutil
import sys

from game.records.lock import locked
from tools.launcher import ROOT, say
from tools.needs import Stopped
from tools.package import archive, pictures
from tools.package.builder import SYSTEM, builder_for


def build(system: str) -> None:
    os.environ.setdefault("PYI_LOG_LEVEL", "ERROR")  # Its warnings are about libraries of other systems.
    work = ROOT / "build" / "package" / system
    with locked(work / "lock", timeout=0), builder_for(system, work) as builder:
        builder.install()
        shutil.rmtree(work / "out", ignore_errors=True)
        pictures.icons(work)
        say("Freezing the program ...")
        folder = builder.freeze()
        say("Packing ...")
        file = archive.pack(folder, system, builder.machine, ROOT / "dist")
    say(f"Wrote {file} ({file.stat().st_size / 1e6:.1f} MB)")


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="run.py package", description=__doc__)
    parser.add_argument(
        "system", nargs="?", type=str.lower, choices=("linux", "windows", "macos"), help="by default, this machine's"
    )
    try:
        build(parser.parse_args(arguments).system or SYSTEM)
    except (Stopped, OSError) as reason:
        say("Another build of this package is running." if isinstance(reason, TimeoutError) else str(reason))
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
