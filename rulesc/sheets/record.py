"""What an export remembers of itself, so that an import can tell what was edited."""

import json
from typing import NamedTuple

from rulesc.model.game import Json


class Record(NamedTuple):
    game: str
    version: str
    rules: Json
    """As `view` gives them."""

    def text(self) -> str:
        return json.dumps({"format": 1, **self._asdict()}, separators=(",", ":"))


def read_record(text: str) -> Record | None:
    """Return None for a text that no export wrote."""
    try:
        stored = json.loads(text)
    except (ValueError, RecursionError):
        return None
    match stored:
        case {"format": 1, "game": str(game), "version": str(version), "rules": dict(rules)}:
            return Record(game, version, rules)
    return None
