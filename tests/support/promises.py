"""What a release promises to programs, in forms that can be written down and compared with a later one's."""

import importlib
import inspect
import pkgutil
import re
import zlib
from collections import defaultdict
from random import Random

from game.match.match import Match
from game.records.reader import read_record
from game.rules.catalog import new_game
from tools import soak

PACKAGES = ("game.rules", "game.opponents")


def public_modules():
    packages = [importlib.import_module(name) for name in PACKAGES]
    below = [found.name for each in packages for found in pkgutil.walk_packages(each.__path__, f"{each.__name__}.")]
    return [importlib.import_module(name) for name in (*PACKAGES, *below, "game.records.reader")]


def _described(name, value):
    if not inspect.isfunction(inspect.unwrap(getattr(value, "__func__", value))):
        return name
    arguments = inspect.signature(value).parameters.values()
    return f"{name}({', '.join(each.name + '=' * (each.default is not each.empty) for each in arguments)})"


def public_api():
    """A line for each function, class and member, with its arguments. A module may pass on another's."""
    for module in public_modules():
        for name, value in vars(module).items():
            if name.startswith("_") or not getattr(value, "__module__", "").startswith("game.") or not callable(value):
                continue
            yield _described(f"{module.__name__}.{name}", value)
            ours = [base for base in getattr(value, "__mro__", ()) if base.__module__.startswith("game.")]
            for member in {member for base in ours for member in vars(base)}:
                if member == "__init__" or not member.startswith("_"):
                    yield _described(f"{module.__name__}.{name}.{member}", getattr(value, member))


def earlier_forms(line):
    """A line of `public_api`, and what it was before each optional argument was added at its end."""
    yield line
    while line.endswith("=)"):
        line = re.sub(r"(, )?\w+=\)$", ")", line)
        yield line


def event_digests():
    """For each mode and kind of event, a checksum of all their fields in some seeded games."""
    digests = defaultdict(int)
    for mode in soak.MODES:

        def note(event, mode=mode):
            key = f"{mode} {event.kind}"
            digests[key] = zlib.crc32(repr(tuple(event)).encode(), digests[key])

        for seed in range(120):
            rng = Random(seed)
            name, setup = soak.random_start(mode, rng)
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
