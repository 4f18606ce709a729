"""Reading the values of a set-up, each with a message that names what is wrong."""

from collections.abc import Mapping, Sequence
from typing import Any

from game.rules.words import N_, BadSetup


def whole_number(value: object, key: str, low: int, high: int) -> int:
    if type(value) is not int or not low <= value <= high:
        raise BadSetup(N_("“{key}” must be a whole number from {low} to {high}."), key=key, low=low, high=high)
    return value


def one_of(value: object, key: str, choices: Sequence[object]) -> int:
    """The value's index among the choices."""
    if value not in choices:
        raise BadSetup(N_("“{key}” must be one of: {choices}."), key=key, choices=", ".join(map(str, choices)))
    return choices.index(value)


def several_of(value: object, key: str, choices: Sequence[str]) -> tuple[str, ...]:
    if not isinstance(value, list) or any(item not in choices for item in value) or len(set(value)) < len(value):
        raise BadSetup(
            N_("“{key}” must be a list, without repeats, out of: {choices}."), key=key, choices=", ".join(choices)
        )
    return tuple(value)


def table(value: object, key: str) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        raise BadSetup(N_("“{key}” must be present, as names with values in curly brackets."), key=key)
    return value
