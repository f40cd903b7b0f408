"""What an unquoted value means: YAML 1.2, except that text stays text where only text fits."""

import math
import re
from functools import lru_cache

from rulesc.model.forms import IDS, keys_holding
from rulesc.model.written import KeyPath

TEXT_KEYS = frozenset(
    {
        *("name", "title", "text", "note", "notes", "heading", "card_name", "take_turn"),
        *("one", "many", "tag", "per", "among", "marker", "colour", "icon"),
        *("version", "extends", "min_app_version"),
        *keys_holding(*IDS) - {"roll"},
        *("base_url", "default_game", "logo", "accent"),
    }
)
NULLS = ("", "null", "~")

_ID_MAPS = (
    *("tiles", "decks", "cards", "dice", "variants", "counters", "wheels", "wedges"),
    *("markers", "contests"),
)
_COUNT_MAPS = frozenset({"has", "goal", "values", *keys_holding("counted")})
_PAYMENTS = keys_holding("counted") - {"amount"}
_ID_LISTS = ("tags", "ranking")
_PLACE_KEYS = frozenset({"at", *keys_holding("tagged")})
MAY_TAKE_TEXT = TEXT_KEYS | _PLACE_KEYS | {"roll"}
_WORDS = {
    **dict.fromkeys((*NULLS, "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}
_INTEGER = re.compile(r"[-+]?[0-9]+")
_OTHER_BASE = re.compile(r"0x[0-9a-fA-F]{1,20}|0o[0-7]{1,20}")
_FLOAT = re.compile(r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?")
_PADDED = re.compile(r"0[0-9]{1,10}")
# Leading zeros, or a colour that happens to read as a power of ten.
_CODE = re.compile(r"[-+]?0[0-9]+|(?=.{6}$)[0-9]+[eE][0-9]+")
_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2}\.000")
_NOT_FINITE = re.compile(r"[-+]?\.(inf|Inf|INF|nan|NaN|NAN)")


@lru_cache(maxsize=512)
def typed(text: str) -> object:
    """Return the value of an unquoted scalar. 010 is ten, and 8.0 is the whole number 8."""
    if _INTEGER.fullmatch(text):
        # Python refuses thousands of digits, and any such number is past every limit anyway.
        return int(text) if len(text) < 40 else int(max(-1e40, min(1e40, float(text))))
    if text in _WORDS:
        return _WORDS[text]
    if _OTHER_BASE.fullmatch(text):
        return int(text, 0)
    if _FLOAT.fullmatch(text) and math.isfinite(number := float(text)):
        return int(number) if number.is_integer() else number
    return text


def fits_json(text: str) -> bool:
    """Say whether every app would read this unquoted scalar back unchanged from JSON."""
    value = typed(text)
    if isinstance(value, str):
        return not (_NOT_FINITE.fullmatch(text) or _FLOAT.fullmatch(text))
    return not isinstance(value, int) or abs(value) < 2**53


def looks_like_a_code(text: str) -> bool:
    """Say whether this unquoted scalar is read as a number but was probably meant as typed."""
    return _CODE.fullmatch(text) is not None


def looks_like_thousands(text: str) -> bool:
    """In much of the world 1.000 is a thousand. To YAML it is one."""
    return _THOUSANDS.fullmatch(text) is not None


def space_number(key: str) -> str:
    """Return "7" for "07", and any other key as it is."""
    return str(int(key)) if _PADDED.fullmatch(key) else key


def is_id_map(path: KeyPath) -> bool:
    """Say whether the designer chooses the keys of the map at `path`."""
    return is_count_map(path) or (bool(path) and path[-1] in _ID_MAPS and not is_id_map(path[:-1]))


def is_count_map(path: KeyPath) -> bool:
    """Say whether the map at `path` gives so many of each thing, as in {stars: 1}."""
    if not path:
        return False
    if path[-1] in _COUNT_MAPS:
        return not is_id_map(path[:-1]) or (path[-1] == "amount" and is_payment(path[:-1]))
    return type(path[-1]) is int and lists_prizes(path[:-1])


def is_payment(path: KeyPath) -> bool:
    """Say whether the map at `path` holds either one counter, or an `amount` and its `per`."""
    return len(path) > 1 and path[-1] in _PAYMENTS and type(path[-2]) is int


def lists_prizes(path: KeyPath) -> bool:
    return path[-1:] == ("prizes",) and path[-3:-2] == ("contests",)


def lists_text(path: KeyPath) -> bool:
    """Say whether the scalars in the list at `path` are text."""
    return is_space_map(path) or (bool(path) and path[-1] in _ID_LISTS)


def takes_text(path: KeyPath, key: str, scalar: str) -> bool:
    """Say whether a scalar under this key of the map at `path` is text, whatever it looks like."""
    if key in _PLACE_KEYS:
        # A tag holds a letter, as 1e3 and true do.
        return scalar.islower() and not is_count_map(path)
    return key in MAY_TAKE_TEXT and not is_id_map(path)


def is_space_map(path: KeyPath) -> bool:
    return path[-2:] == ("board", "spaces")


def is_by_space(path: KeyPath) -> bool:
    """Say whether the keys of the map at `path` are the numbers of spaces."""
    return is_space_map(path) or path[-2:] == ("board", "paths")


def in_app(path: KeyPath) -> bool:
    """Say whether `path` leads to an `app` map or into one."""
    return "app" in path and any(
        key == "app" and not is_id_map(path[:index]) for index, key in enumerate(path)
    )
