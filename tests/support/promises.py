"""What a release promises to programs, in forms that can be written down and compared with a later one's."""

import importlib
import inspect
import pkgutil
import re
import zlib
from collections import defaultdict
from dataclasses import asdict
from functools import cache
from itertools import takewhile
from pathlib import Path
from random import Random
from typing import ClassVar, get_origin

from game.match.match import Match
from game.records.reader import read_record
from game.rules.catalog import new_game
from game.rules.events import Event
from tools import soak

PACKAGES = ("game.rules", "game.opponents")
RECORDED_VARIANTS = ("time-pressure", "initial-auction", "passengers")
"""Those of release 1.0.0. A later one would change the seeded games."""
CHANGELOG = Path(__file__).parents[2] / "CHANGELOG.md"


def public_modules():
    packages = [importlib.import_module(name) for name in PACKAGES]
    below = [found.name for each in packages for found in pkgutil.walk_packages(each.__path__, f"{each.__name__}.")]
    return [importlib.import_module(name) for name in (*PACKAGES, *below, "game.records.reader")]


def _described(name, value):
    if not inspect.isfunction(inspect.unwrap(getattr(value, "__func__", value))):
        return name
    arguments = inspect.signature(value).parameters.values()
    return f"{name}({', '.join(each.name + '=' * (each.default is not each.empty) for each in arguments)})"


def _class_variables(cls):
    return [name for name, hint in inspect.get_annotations(cls).items() if get_origin(hint) is ClassVar]


def public_api():
    """A line for each function, class and member, with its arguments. A module may pass on another's."""
    for module in public_modules():
        for name, value in vars(module).items():
            if name.startswith("_") or not getattr(value, "__module__", "").startswith("game.") or not callable(value):
                continue
            yield _described(f"{module.__name__}.{name}", value)
            ours = [base for base in getattr(value, "__mro__", ()) if base.__module__.startswith("game.")]
            for member in {member for base in ours for member in (*vars(base), *_class_variables(base))}:
                if member == "__init__" or not member.startswith("_"):
                    yield _described(f"{module.__name__}.{name}.{member}", getattr(value, member, None))


def earlier_forms(line):
    """A line of `public_api`, and what it was before each optional argument was added at its end."""
    yield line
    while line.endswith("=)"):
        line = re.sub(r"(, )?\w+=\)$", ")", line)
        yield line


def event_classes():
    found = (value for module in public_modules() for value in vars(module).values() if isinstance(value, type))
    return {cls for cls in found if issubclass(cls, Event) and cls is not Event}


@cache
def upgrade_table(*heading):
    """The rows of the changelog's table with these column headings, as cells without their backticks."""
    rows = [[cell.strip(" `") for cell in line.split("|")[1:-1]] for line in CHANGELOG.read_text("utf-8").splitlines()]
    return list(takewhile(bool, rows[rows.index(list(heading)) + 2 :]))


@cache
def _old_fields(name):
    table = upgrade_table("kind", "class", "name", "number", "amount", "other")
    cells = next(row[2:] for row in table if row[1] == name)
    sources = (cell or blank for cell, blank in zip(cells, ("''", "0", "0", "''"), strict=True))
    return compile(", ".join(sources), CHANGELOG.name, "eval")


def as_tuple(event):
    """The tuple that release 1.0.0 reported for an event, by the changelog's table."""
    return (event.kind, event.who, *eval(_old_fields(type(event).__name__), asdict(event)))


def event_digests():
    """For each mode and kind of event, a checksum of all their fields in some seeded games."""
    digests = defaultdict(int)
    for mode in ("base", *RECORDED_VARIANTS, "passengers-solo", "micro-space-empire"):

        def note(event, mode=mode):
            key = f"{mode} {event.kind}"
            digests[key] = zlib.crc32(repr(as_tuple(event)).encode(), digests[key])

        for seed in range(120):
            rng = Random(seed)
            name, setup = soak.random_start(mode, rng, RECORDED_VARIANTS)
            state = new_game(name, setup)
            for move in soak.random_play(state.copy(), rng):
                state.play(move, note)
    return dict(sorted(digests.items()))


def sequel(path):
    """How a saved game goes on, cards and dice included, if its players move at random."""
    record = read_record(path)
    match = Match(record, new_game(record.game, record.setup))
    rng = Random(1)
    while not match.state.over:
        match.play(rng.choice(match.state.legal_moves()))
    return "; ".join(map(str, match.record.moves[len(record.moves) :]))
