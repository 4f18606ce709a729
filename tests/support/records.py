"""Records for tests: the format 1 fixtures, and files made from them."""

import json
from pathlib import Path

from game.records.reader import read_record

ROOT = Path(__file__).resolve().parents[2]
FIXTURES = ROOT / "tests" / "fixtures" / "format-1"
GAMES = ("plutocracy", "passengers-solo", "micro-space-empire")


def fixture(game="plutocracy"):
    """The file of a finished game."""
    return FIXTURES / f"{game}.json"


def document(game="plutocracy"):
    return json.loads(fixture(game).read_text(encoding="utf-8"))


def record(moves=None, game="plutocracy"):
    """The fixture's first so many moves, or all of them."""
    whole = read_record(fixture(game))
    whole.moves = whole.moves[:moves]
    return whole


def written(folder, content, name="game.json"):
    """A file that holds these bytes, this text or this JSON value."""
    if not isinstance(content, bytes):
        content = (content if isinstance(content, str) else json.dumps(content)).encode()
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return path
