"""The one way to vary rules: a merge patch (RFC 7396) that remembers where values came from."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from rulesc.diagnostics import Place
from rulesc.model.game import Json
from rulesc.model.written import KeyPath
from rulesc.source.document import Document
from rulesc.source.scalars import is_id_map, is_space_map

Locate = Callable[[KeyPath, bool], Place]
Origin = Callable[[KeyPath], KeyPath | None]

NOT_INHERITED = ("version", "notes", "extends")
GOALS = (("play", "goal"), ("assume", "play", "goal"))


@dataclass(eq=False, repr=False)
class Source:
    """Rules made of a patch on earlier rules, or on nothing. `data` is never changed."""

    data: Json
    patch: Json
    _locate: Locate
    base: "Source | None"
    _origin: Origin | None = None
    _writers: dict[KeyPath, "Source"] = field(default_factory=dict)

    def place(self, path: KeyPath, on_key: bool = False) -> Place:
        """Return the file and line where the value at `path` was written."""
        while not has_path(self.data, path):
            path, on_key = path[:-1], True
        return self.writer(path)._locate(path, on_key)

    def origin(self, path: KeyPath) -> KeyPath | None:
        """Return something that is the same for the values that share one YAML anchor."""
        origin = self.writer(path)._origin
        return origin(path) if origin else None

    def writer(self, path: KeyPath) -> "Source":
        """Return the rules whose own patch last wrote the value at `path`."""
        writer = self
        while writer.base and not has_path(writer.patch, path):
            writer = writer._writers.get(path, writer.base)
        if writer is not self:
            # Remembered, so that a long chain of versions is not walked once for each of them.
            self._writers[path] = writer
        return writer

    def patched(
        self,
        patch: Json,
        locate: Locate,
        without: tuple[str, ...] = (),
        origin: Origin | None = None,
    ) -> "Source":
        inherited = {key: value for key, value in self.data.items() if key not in without}
        return _apply(inherited, patch, locate, self, origin)

    def patched_from(self, path: KeyPath, patch: Json, without: tuple[str, ...]) -> "Source":
        """Apply a patch that these rules hold themselves, at `path`."""
        return self.patched(
            patch,
            lambda at, on_key: self.place(path + at, on_key),
            without,
            lambda at: self.origin(path + at),
        )


def extend(base: Source | None, document: Document) -> Source:
    if base is None:
        return _apply({}, document.data, document.place, None, document.origin)
    return base.patched(document.data, document.place, NOT_INHERITED, document.origin)


def with_set(source: Source, variant: str) -> Source:
    """Return the whole rules of a variant."""
    patch = source.data["variants"][variant]["set"]
    return source.patched_from(("variants", variant, "set"), patch, without=("variants",))


def assumptions(rules: Json) -> Json:
    """Return the part of `assume` that fills in the rules: what they state themselves wins."""
    unsaid = {
        part: {key: value for key, value in assumed.items() if key not in rules.get(part, {})}
        for part, assumed in rules.get("assume", {}).items()
        if part not in ("choices", "skill")
    }
    return {part: assumed for part, assumed in unsaid.items() if assumed}


def assumed_choices(rules: Json) -> Json:
    """Return the part of `assume` that describes the players, and so is never compiled."""
    choices = rules.get("assume", {}).get("choices")
    return {"choices": choices} if choices else {}


def with_assumptions(source: Source) -> Source:
    return source.patched_from(("assume",), assumptions(source.data), without=("assume",))


def has_path(data: Any, path: KeyPath) -> bool:
    for key in path:
        if isinstance(data, dict) and key in data:
            data = data[key]
        elif isinstance(data, list) and isinstance(key, int) and key < len(data):
            data = data[int(key)]
        else:
            return False
    return True


def _apply(
    inherited: Json, patch: Json, locate: Locate, base: Source | None, origin: Origin | None
) -> Source:
    board = patch.get("board")
    if isinstance(board, dict) and isinstance(spaces := board.get("spaces"), list):
        # From here on, spaces are always a map by number.
        numbered = {str(number): held for number, held in enumerate(spaces, 1)}
        patch = patch | {"board": board | {"size": len(spaces), "spaces": numbered}}
        inherited = _merge(inherited, {"board": {"spaces": None}}, (), whole=False)
    return Source(_merge(inherited, patch, (), whole=base is None), patch, locate, base, origin)


def _merge(base: Any, patch: Json, path: KeyPath, whole: bool) -> Json:
    """A `whole` value patches nothing, so a null in its `app` is the app's own and stays."""
    merged = dict(base) if isinstance(base, dict) else {}
    if path in GOALS and any(amount is not None for amount in patch.values()):
        # A game has one goal, so a new one takes the place of the old.
        merged = {}
    whole = whole or is_space_map(path)
    for key, value in patch.items():
        if value is None:
            merged.pop(key, None)
        elif not isinstance(value, dict) or (key in ("set", "app") and _is_kept(key, path, whole)):
            merged[key] = value
        else:
            merged[key] = _merge(None if whole else merged.get(key), value, (*path, key), whole)
    return merged


def _is_kept(key: str, path: KeyPath, whole: bool) -> bool:
    return path[:-1] == ("variants",) if key == "set" else whole and not is_id_map(path)
