"""Dataclasses to JSON values and back, by their annotations. A field called `notes` takes the unknown keys."""

import json
from dataclasses import is_dataclass
from functools import cache
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from game.records.plain import excerpt
from game.records.spelling import as_number, spelt
from game.rules.words import N_, Problem

T = TypeVar("T")

LARGEST = 10**9
_fields = cache(get_type_hints)


def from_json(kind: type[T], data: object, key: str = "") -> T:
    """Missing keys take their defaults. Raises Problem for a value of the wrong kind, which names its `key`."""
    value: T = _read(kind, data, key)
    return value


def _read(kind: Any, data: object, key: str) -> Any:
    origin = get_origin(kind)
    if kind in (str, bool) and isinstance(data, kind):
        return data
    if kind in (int, float) and type(number := as_number(data)) in (int, kind) and abs(number) <= LARGEST:
        return kind(number)
    if origin is list and isinstance(data, list):
        return [_read(get_args(kind)[0], item, key) for item in data]
    if origin is dict and isinstance(data, dict):
        return {name: _read(get_args(kind)[1], item, name) for name, item in data.items()}
    if is_dataclass(kind) and isinstance(kind, type) and isinstance(data, dict):
        return _read_fields(kind, data)
    written = excerpt(json.dumps(data, ensure_ascii=False))
    raise Problem(N_('"{key}" cannot be {value}.'), key=excerpt(key), value=written)


def _read_fields(kind: type, data: dict[str, Any]) -> object:
    known = {name: shape for name, shape in _fields(kind).items() if name != "notes"}
    given = spelt(data, known)
    values = {name: _read(shape, given.pop(name), name) for name, shape in known.items() if name in given}
    return kind(**values, notes=given) if "notes" in _fields(kind) else kind(**values)


def to_json(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(to_json, value))
    if isinstance(value, dict):
        return {key: to_json(item) for key, item in value.items()}
    if not is_dataclass(value):
        return value
    fields = dict(vars(value))
    notes = fields.pop("notes", {})
    return {**to_json(fields), **{key: note for key, note in notes.items() if key not in fields}}
