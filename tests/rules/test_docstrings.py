"""The examples in the rules' docstrings run as shown."""

import doctest
from importlib import import_module
from pkgutil import walk_packages

import game.rules


def test_the_docstring_examples():
    modules = [import_module(found.name) for found in walk_packages(game.rules.__path__, "game.rules.")]
    results = [doctest.testmod(module) for module in modules]
    assert sum(result.attempted for result in results) > 0
    assert sum(result.failed for result in results) == 0
