"""Text from a file or a device, made safe to put on a screen or in a terminal."""

from game.rules.words import Problem

_LONGEST_VALUE = 200


def plain(text: str) -> str:
    r"""The text on one line, without control or bidirectional characters.

    >>> plain("red\x1b[31m\nalert\u202e")
    'red[31m alert'
    """
    if text.isprintable():
        return text
    # Controls start escape sequences, format characters reverse or hide text, and lone surrogates cannot be encoded.
    return "".join(" " if char.isspace() else char for char in text if char.isprintable() or char.isspace())


def excerpt(value: object, limit: int = 60) -> str:
    """A value from a file as plain text that is short enough to quote."""
    text = str(value)
    return plain(text[:limit]) + ("..." if len(text) > limit else "")


def plain_problem(problem: Problem) -> Problem:
    """The same message, with every text that it quotes made plain and short."""
    return Problem(problem.template, **{key: _plain_value(value) for key, value in problem.values.items()})


def _plain_value(value: object) -> object:
    if isinstance(value, Problem):
        return plain_problem(value)
    return value if isinstance(value, int | float) else excerpt(value, _LONGEST_VALUE)
