"""Spells a new value as a designer would have typed it."""

import json
import re
from typing import Any

from rulesc.model.written import KeyPath
from rulesc.source.scalars import fits_json, is_id_map, is_space_map, typed

_PLAIN = re.compile(r"\$?\w([\w .'%!()/-]*[\w.'%!)])?")
# To YAML 1.1, which many editors follow, these are not text.
_OLD_WORDS = ("yes", "no", "on", "off")
_WIDEST = 90


def inline(value: Any, is_json: bool, in_list: bool = False) -> str:
    if isinstance(value, dict):
        pairs = [f"{key_of(key, is_json)}: {inline(held, is_json)}" for key, held in value.items()]
        return (
            pairs[0] if in_list and len(pairs) == 1 and not is_json else f"{{{', '.join(pairs)}}}"
        )
    if isinstance(value, list):
        return f"[{', '.join(inline(held, is_json, in_list=True) for held in value)}]"
    if not isinstance(value, str):
        return json.dumps(value)
    is_text = typed(value) == value and fits_json(value) and value.lower() not in _OLD_WORDS
    return value if is_text and _PLAIN.fullmatch(value) and not is_json else double_quoted(value)


def key_of(key: str, is_json: bool) -> str:
    return key if re.fullmatch(r"[1-9][0-9]*", key) and not is_json else inline(key, is_json)


def double_quoted(text: str) -> str:
    def escaped(character: str) -> str:
        is_safe = character.isprintable() or ord(character) > 0xFFFF
        return json.dumps(character, ensure_ascii=not is_safe)[1:-1]

    return f'"{"".join(map(escaped, text))}"'


def after_colon(value: Any, path: KeyPath, new_line: str) -> str:
    """Spell the value of a key in a block. `new_line` leads to that key's own column."""
    short, inner = inline(value, is_json=False), new_line + "  "
    if not value or not isinstance(value, dict | list):
        return f" {short}"
    is_table = len(path) == 1 or is_id_map(path) or is_space_map(path)
    if not is_table and len(short) <= _WIDEST - len(new_line):
        return f" {short}"
    if isinstance(value, list):
        return "".join(f"{inner}- {inline(held, False, in_list=True)}" for held in value)
    return "".join(
        f"{inner}{key_of(key, False)}:{after_colon(held, (*path, key), inner)}"
        for key, held in value.items()
    )
