"""A dataclass as one NumPy record with the same field names, which is what compiled code uses."""

from dataclasses import is_dataclass
from enum import IntEnum
from functools import cache
from typing import Annotated, Any, TypeAlias, get_args, get_origin, get_type_hints

import numpy as np

from rulesc.analysis.arrays import Array
from rulesc.engine.program import Index

Single: TypeAlias = Annotated[float, "32 bits"]

# Code is compiled for one layout, so lists get the same room in all but gigantic games.
_ROOM = 24_001
_GROWTH = 8


def as_record(value: Any) -> Array:
    """Return an array that holds the one record."""
    room = _ROOM
    while room < _longest(value):
        room *= _GROWTH
    array = np.zeros(1, _type(value.__class__, room))
    _fill(array[0], value)
    return array


def blank_record(kind: type) -> Array:
    return np.zeros(1, _type(kind, _ROOM))


def copy_record(array: Array) -> Array:
    """NumPy copies a record field by field, and plain bytes far more quickly."""
    return array.view(np.uint8).copy().view(array.dtype)


@cache
def _fields(kind: type) -> dict[str, Any]:
    """A tuple is for plain Python alone."""
    hints = get_type_hints(kind, include_extras=True)
    return {name: hint for name, hint in hints.items() if get_origin(hint) is not tuple}


def _parts(value: Any) -> dict[str, Any]:
    return {name: getattr(value, name) for name in _fields(value.__class__)}


def _longest(value: Any) -> int:
    if is_dataclass(value):
        return max(map(_longest, _parts(value).values()))
    return len(value) if isinstance(value, list) else 0


@cache
def _type(hint: Any, room: int) -> Any:
    if hint == Index or (isinstance(hint, type) and issubclass(hint, IntEnum)):
        return np.dtype(np.uint32)
    if hint == Single:
        return np.dtype(np.float32)
    if get_origin(hint) is Annotated:
        return _type(*get_args(hint))
    if get_origin(hint) is list:
        return np.dtype((_type(get_args(hint)[0], room), (room,)))
    if isinstance(hint, type) and is_dataclass(hint):
        layout = [(name, _type(inner, room)) for name, inner in _fields(hint).items()]
        # With the lists last, the compiler can tell that writing to one leaves the rest as it is.
        return np.dtype(sorted(layout, key=lambda field: field[1].kind == "V"), align=True)
    return np.dtype(np.int64 if hint is int else hint)


def _fill(record: Any, value: Any) -> None:
    for name, part in _parts(value).items():
        if is_dataclass(part):
            _fill(record[name], part)
        elif not isinstance(part, list):
            record[name] = part
        elif part and is_dataclass(part[0]):
            for inner in _parts(part[0]):
                column = np.array([getattr(entry, inner) for entry in part])
                record[name][inner][tuple(map(slice, column.shape))] = column
        else:
            record[name][: len(part)] = part
