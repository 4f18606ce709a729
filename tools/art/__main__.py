"""Render the pictures in sprites/rendered. Blender's Python module is installed into build/art on the first run."""

import argparse
import importlib
import importlib.util
import pkgutil
import subprocess
import sys
import venv
from pathlib import Path

from tools.art import subjects

ROOT = Path(__file__).resolve().parents[2]
_BLENDER = ("bpy==5.0.1", "pillow")
"""It needs Python 3.11 and an older numpy than the game, and so has an environment of its own."""


def _python_with_blender() -> Path:
    folder = ROOT / "build" / "art"
    python = folder / ("Scripts" if sys.platform == "win32" else "bin") / "python"
    if not folder.exists():
        venv.create(folder, with_pip=True)
    subprocess.run([python, "-m", "pip", "install", "--quiet", *_BLENDER], check=True)
    return python


def main() -> None:
    names = [module.name for module in pkgutil.iter_modules(subjects.__path__)]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("subject", choices=names)
    parser.add_argument("parts", nargs="*", help="only these of the subject's pictures, such as a world's name")
    parser.add_argument("--draft", action="store_true", help="quickly, at half the size")
    parser.add_argument("--out", type=Path, default=ROOT / "sprites" / "rendered")
    options = parser.parse_args()
    if importlib.util.find_spec("bpy") is None:
        sys.exit(subprocess.run([_python_with_blender(), "-m", "tools.art", *sys.argv[1:]], check=False).returncode)
    from tools.art.studio import Studio

    subject = importlib.import_module(f"{subjects.__name__}.{options.subject}")
    subject.bake(Studio(options.out, options.draft), options.parts)


if __name__ == "__main__":
    main()
