"""Values that a file writes once, and uses in several places through YAML aliases."""

from collections.abc import Iterator, Sequence
from typing import Any

from rulesc.model.written import KeyPath
from rulesc.source.patch import Source


def sharing(source: Source, keys: Sequence[str]) -> list[tuple[str, ...]]:
    """Return the other places of the number or text at `keys`. An edit of it is one of them all."""
    path: KeyPath = ()
    value: Any = source.data
    for key in keys:
        step = next((step for step, _ in _entries(value) if str(step) == key), None)
        if step is None:
            return []
        path, value = (*path, step), value[step]
    origin = None if isinstance(value, dict | list) else source.origin(path)
    if origin is None:
        return []
    return [
        tuple(map(str, other))
        for other in _places_of(str(value), source.data, ())
        if other != path and source.origin(other) == origin
    ]


def _places_of(text: str, data: Any, path: KeyPath) -> Iterator[KeyPath]:
    for step, value in _entries(data):
        if isinstance(value, dict | list):
            yield from _places_of(text, value, (*path, step))
        elif str(value) == text:
            yield (*path, step)


def _entries(data: Any) -> list[tuple[Any, Any]]:
    if isinstance(data, dict):
        return list(data.items())
    return list(enumerate(data)) if isinstance(data, list) else []
