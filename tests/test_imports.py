"""Imports point one way and classes stay shallow, so that each part can be understood without those above it."""

import ast
from graphlib import CycleError, TopologicalSorter
from importlib import import_module
from importlib.util import resolve_name
from pathlib import Path

import pytest

from game.rules.plutocracy import Plutocracy

ROOT = Path(__file__).resolve().parents[1]
SHIPPED = ("game", "sprites", "sounds", "controllers")
WITHOUT_PYGAME = ("game.rules", "game.records", "game.opponents", "game.match", "game.career")
MAY_IMPORT = {
    "game.rules": (),
    "game.records": ("game.rules", "game.__version__"),
    "game.opponents": ("game.rules",),
    "game.match": ("game.rules", "game.records", "game.opponents", "controllers.intents"),
    "game.career": ("game.rules", "game.records", "game.opponents", "game.match"),
    "sprites": (),
    "sounds": (),
    "controllers": (),
    "game.ui": (*WITHOUT_PYGAME, "game.__version__", *SHIPPED[1:]),
    **dict.fromkeys(("game.commands", "game.cli", "game.packaged", "game.__main__", "game.__init__"), SHIPPED),
}
MOST_ANCESTORS = 3
NOT_TO_IMPORT = ("controllers.firmware", "game.__main__")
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


def sources(*packages):
    paths = [path for package in packages for path in (ROOT / package).rglob("*.py")]
    assert paths
    return {".".join(path.relative_to(ROOT).with_suffix("").parts): path.read_bytes() for path in paths}


def circle(modules):
    """Imports inside functions and under TYPE_CHECKING count too."""

    def home(name):
        while name and name not in modules and f"{name}.__init__" not in modules:
            name = name.rpartition(".")[0]
        return name if name in modules else f"{name}.__init__"

    graph = {module: set(map(home, imported(module, ast.parse(source)))) for module, source in modules.items()}
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return error.args[1]
    return []


def too_deep(classes):
    def ours(cls):
        return [base for base in cls.__mro__[1:] if within(base.__module__, SHIPPED)]

    return sorted({cls.__name__ for cls in classes if len(ours(cls)) > MOST_ANCESTORS})


@pytest.mark.parametrize("package", SHIPPED)
def test_imports_point_downwards(package):
    assert [fault for module, source in sources(package).items() for fault in faults(module, source)] == []


def test_no_imports_run_in_a_circle():
    assert circle(sources(*SHIPPED, "tools")) == []


@pytest.mark.parametrize(
    "way_back",
    ["import p.a", "from . import a", "def f():\n from p.a import A", "if TYPE_CHECKING:\n from p.a import A"],
)
def test_a_circle_is_found(way_back):
    modules = {"p.__init__": "", "p.a": "from p.q import Q", "p.q.__init__": "from p.b import B", "p.b": ""}
    assert circle(modules) == []
    assert set(circle({**modules, "p.b": way_back})) == {"p.a", "p.b", "p.q.__init__"}


def test_no_class_is_built_from_more_than_three_of_ours():
    names = [name.removesuffix(".__init__") for name in sources(*SHIPPED) if not within(name, NOT_TO_IMPORT)]
    classes = [value for name in names for value in vars(import_module(name)).values() if isinstance(value, type)]
    assert Plutocracy in classes
    assert too_deep(classes) == []
    assert too_deep([type("Deeper", (Plutocracy,), {})]) == ["Deeper"]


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
        ("game.ui.x", "from game.commands import play"),
        ("game.ui.x", "from game import cli"),
        ("game.stray", ""),
    ],
)
def test_a_wrong_import_is_found(module, source):
    assert faults(module, source)
