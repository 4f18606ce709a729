"""What import-linter cannot check: that the rules are pure, that classes stay shallow, and that names are distinct."""

import ast
from collections import Counter
from importlib import import_module
from pathlib import Path

import pytest

from game.rules.plutocracy import Plutocracy

ROOT = Path(__file__).resolve().parents[1]
SHIPPED = ("game", "sprites", "sounds", "controllers")
MOST_ANCESTORS = 3
NOT_TO_IMPORT = ("controllers.firmware", "game.__main__")
# A list of what is pure, because a list of what is not could never be complete.
PURE = {
    *("__future__", "abc", "bisect", "collections", "copy", "dataclasses", "enum", "fractions", "functools"),
    *("heapq", "itertools", "math", "operator", "re", "string", "types", "typing"),
}


def sources(*folders):
    paths = [path for folder in folders for path in (ROOT / folder).rglob("*.py")]
    assert paths
    return {".".join(path.relative_to(ROOT).with_suffix("").parts): path.read_bytes() for path in paths}


def nodes(source, *kinds):
    return [node for node in ast.walk(ast.parse(source)) if isinstance(node, kinds)]


def impurities(source):
    modules = [alias.name for node in nodes(source, ast.Import) for alias in node.names]
    modules += [node.module for node in nodes(source, ast.ImportFrom) if not node.level]
    found = [module for module in modules if module.partition(".")[0] not in {*PURE, "game"}]
    return found + [node.id for node in nodes(source, ast.Name) if node.id == "open"]


def too_deep(classes):
    def ours(cls):
        return [base for base in cls.__mro__[1:] if base.__module__.partition(".")[0] in SHIPPED]

    return sorted({cls.__name__ for cls in classes if len(ours(cls)) > MOST_ANCESTORS})


def test_the_rules_use_no_clock_file_or_randomness():
    assert [(module, each) for module, source in sources("game/rules").items() for each in impurities(source)] == []


@pytest.mark.parametrize("source", ["import random", "def f():\n from time import time", "open('x')"])
def test_an_impurity_is_found(source):
    assert impurities(source)


def test_no_class_is_built_from_more_than_three_of_ours():
    names = [name.removesuffix(".__init__") for name in sources(*SHIPPED) if not name.startswith(NOT_TO_IMPORT)]
    classes = [value for name in names for value in vars(import_module(name)).values() if isinstance(value, type)]
    assert Plutocracy in classes
    assert too_deep(classes) == []
    assert too_deep([type("Deeper", (Plutocracy,), {})]) == ["Deeper"]


def test_no_class_name_is_used_twice():
    names = Counter(
        node.name.lstrip("_") for source in sources(*SHIPPED).values() for node in nodes(source, ast.ClassDef)
    )
    assert names["Viewer"] == 1
    assert [name for name, count in names.items() if count > 1] == []


def test_no_words_or_screens_keep_a_global_variable():
    assert [
        module for module, source in sources("game/text", "game/seat", "game/ui").items() if nodes(source, ast.Global)
    ] == []
