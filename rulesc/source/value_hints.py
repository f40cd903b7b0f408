"""Guesses what was meant by a number or a version that cannot be read."""

import math
import re
from typing import Any

from rulesc.model.forms import FORMS, keys_holding
from rulesc.model.versions import is_version
from rulesc.source.lookalikes import as_ascii, named
from rulesc.source.scalars import typed
from rulesc.text import quoted

_TAKE_SHARES = keys_holding("percent")
_CURLY = re.compile("[\u2018\u2019\u201c\u201d\u201e]")
_CURLY_HINT = "It is inside curly quotes, as a word processor types them. Delete them."
_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}([,._' \u2019]\d{3})+")
_BACKWARDS = re.compile(r"^-|back|minus|behind", re.IGNORECASE)
OPPOSITES = {form.key: form.opposite for form in FORMS if form.opposite}


def ungrouped(text: str) -> str:
    """Return 1000 for 1,000 or 1.000, and any other text as it is."""
    return re.sub(r"[^-\d]", "", text) if _THOUSANDS.fullmatch(text) else text


def unit_hint(value: str) -> str | None:
    """For an amount that is typed with its unit, such as "1 star"."""
    has_unit = re.fullmatch(r"\d+ [a-z-]+", value)
    return "For coins, write only the number. A counter goes in braces." if has_unit else None


def number_hint(key: str, value: Any, is_whole: bool = True) -> str:
    is_percent = key.endswith("_percent") or key == "penalty_step"
    is_fraction = is_percent and isinstance(value, float) and 0 < value < 10
    if is_fraction and math.isclose(value, round(value, 2)):
        return f"For {value:.0%}, write {key}: {round(value * 100)}"
    if key in _TAKE_SHARES and isinstance(value, float) and 0.01 <= value < 1:
        return f"For a share of the coins, write {key}: {round(value * 100)}%"
    if key in _TAKE_SHARES and str(value).lower() in ("all", "everything"):
        return f"For all the coins, write {key}: 100%"
    if isinstance(value, float) and is_whole:
        return "Write a whole number, without a point."
    if not isinstance(value, str):
        return "Write one number, with digits only."
    plain = as_ascii(value[:80])
    if re.match(r"\$[a-z]", plain):
        return "A named value stands only in an effect, a test or a prize. Write the number here."
    if (digits := ungrouped(plain)) != plain:
        if is_whole or type(typed(plain)) is str:
            return f"Write it with digits only: {digits}"
        return f"Drop the quotes: write {digits}, or {typed(plain)} if the point starts decimals."
    if _CURLY.search(value):
        return _CURLY_HINT
    if is_whole and isinstance(fraction := typed(plain), float):
        return number_hint(key, fraction)
    odd = next((character for character in value[:80] if not character.isascii()), None)
    if odd and type(typed(plain)) in (int, float):
        return f"It holds {named(odd)}. Type it again: {plain}"
    if type(typed(value)) in (int, float):
        return f"Drop the quotes: write {value[:80]}"
    if is_percent and (found := re.fullmatch(r"(\d+) ?%", plain)):
        return f"Leave out the % sign: {key}: {found[1]}"
    if plain.endswith("%") and key == "weight":
        return "Write a whole number: a wedge's chance is its weight over all the weights together."
    if plain.endswith("%") and not is_percent:
        return "This cannot be a percentage."
    return _direction_hint(key, plain) or "Write one number, with digits only."


def _direction_hint(key: str, text: str) -> str | None:
    """Keep the direction that words or a minus give, which digits alone would lose."""
    steps = found[0] if (found := re.search(r"[0-9]+", text)) else "2"
    place = re.fullmatch(r"\D*\bto (?:space )?([0-9]+|start)", text.lower())
    if key in ("move", "go_to") and place:
        return f"To go to a space, write go_to: {place[1]}"
    if key in ("move", "go_to") and found and _BACKWARDS.search(text):
        return f"To move back, write a minus: move: -{steps}"
    if key == "move":
        return f"Write one number: {steps} to move forward, or -{steps} to move back."
    if key in OPPOSITES and text.startswith("-"):
        return f"For the opposite, write {quoted(OPPOSITES[key])} and a number without a minus."
    return None


def version_hint(value: str) -> str | None:
    if _CURLY.search(value):
        return _CURLY_HINT
    core, dash, label = value.strip().lstrip("vV").partition("+")[0].partition("-")
    numbers = [part.lstrip("0") or "0" for part in core.split(".")]
    better = ".".join([*numbers, "0", "0"][: max(3, len(numbers))]) + dash + label
    reason = 'A "+build" part is not allowed. ' if "+" in value else ""
    return f"{reason}Did you mean {better}?" if is_version(better) else reason or None
