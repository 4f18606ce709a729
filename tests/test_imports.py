"""Imports point one way, so that each layer can be understood and tested without those above it."""

import ast
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
SHIPPED = ("game", "sprites", "sounds", "controllers")
MAY_IMPORT = {
    "game.rules": (),
    "game.records": ("game.rules", "game.__version__"),
    "game.opponents": ("game.rules",),
    "game.match": ("game.rules", "game.records", "game.opponents", "controllers.intents"),
    "sprites": (),
    "sounds": (),
    "controllers": (),
    **dict.fromkeys(("game.ui", "game.commands", "game.cli", "game.__main__", "game.__init__"), SHIPPED),
}
WITHOUT_PYGAME = ("game.rules", "game.records", "game.opponents", "game.match")
# A list of what is pure, because a list of what is not could never be complete.
PURE = {
    *("__future__", "abc", "bisect", "collections", "copy", "dataclasses", "enum", "fractions", "functools"),
    *("heapq", "itertools", "math", "operator", "re", "string", "types", "typing"),
}


def within(name, packages):
    return any(f"{name}.".startswith(f"{package}.") for package in packages)


def imported(module, tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), module.rpartition(".")[0])
            yield from (f"{source}.{alias.name}" for alias in node.names)


def faults(module, source):
    layer = next((layer for layer in MAY_IMPORT if within(module, [layer])), None)
    if layer is None:
        return [f"{module} belongs to no layer"]
    tree = ast.parse(source)
    found = [f"{module} imports {name}" for name in imported(module, tree) if not allowed(layer, name)]
    if layer == "game.rules" and any(isinstance(node, ast.Name) and node.id == "open" for node in ast.walk(tree)):
        found.append(f"{module} opens a file")
    return found


def allowed(layer, name):
    if within(name, (*SHIPPED, "tools", "tests")):
        return within(name, (layer, *MAY_IMPORT[layer]))
    if layer == "game.rules":
        return within(name, PURE)
    return not (layer in WITHOUT_PYGAME and within(name, ("pygame", "pymunk")))


@pytest.mark.parametrize("package", SHIPPED)
def test_imports_point_downwards(package):
    modules = {".".join(path.relative_to(ROOT).with_suffix("").parts): path for path in (ROOT / package).rglob("*.py")}
    assert modules
    assert [fault for module, path in modules.items() for fault in faults(module, path.read_bytes())] == []


@pytest.mark.parametrize(
    ("module", "source"),
    [
        ("game.rules.x", "import random"),
        ("game.rules.x", "def f():\n from time import time"),
        ("game.rules.x", "open('x')"),
        ("game.rules.x", "from ..records import reader"),
        ("game.records.x", "from game import ui"),
        ("game.opponents.x", "import pygame.mixer"),
        ("sounds.x", "from game.rules.words import N_"),
        ("game.ui.x", "import tools.launcher"),
        ("game.stray", ""),
    ],
)
def test_a_wrong_import_is_found(module, source):
    assert faults(module, source)
