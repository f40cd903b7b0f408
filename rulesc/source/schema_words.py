"""What a schema's complaint means, in a designer's words."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from rulesc.model.forms import BY_KEY, FORMS, keys_holding
from rulesc.model.play import settings_of
from rulesc.model.written import KeyPath
from rulesc.source.decode import character_name
from rulesc.source.finding import Finding, owner, suggest
from rulesc.source.lookalikes import as_ascii
from rulesc.source.misfits import PER_OF_A_COUNTER, misfit
from rulesc.source.scalars import is_by_space, is_count_map, is_id_map, is_payment, is_space_map
from rulesc.source.value_hints import OPPOSITES, number_hint, ungrouped, unit_hint, version_hint
from rulesc.text import closest, listing, quoted

if TYPE_CHECKING:
    from jsonschema import ValidationError

_KINDS = {
    "integer": "a whole number",
    "number": "a number",
    "string": "text",
    "boolean": "true or false",
    "array": "a list",
    "object": "a group of keys",
}
_EFFECT_LISTS = {"effects", "on_pass", *settings_of("effects"), *keys_holding("effects")}
_OPTION_LISTS = keys_holding("options")
_PERCENT_KEYS = keys_holding("percent")
# What the keys take that take more than one kind of value.
_TAKES = {
    **dict.fromkeys(keys_holding("counted"), "a whole number, or a counter such as {stars: 1}"),
    **dict.fromkeys(_PERCENT_KEYS, "a whole number, a percentage, or a counter such as {stars: 1}"),
    "move": "a whole number, rolled or again",
    "starts": "the number of a space, start or finish",
    **dict.fromkeys(("go_to", "advance_to", "at"), "the number of a space, start, or a tag"),
    "roll": "a die's id, or a group such as {die: d6, needs: [6], then: [move: 1]}",
}
_EXAMPLES = {
    **{form.key: f"{form.key}: {form.example}" for form in FORMS if form.example},
    "has": "has: {coins: 50, stars: 1}",
    "goal": "goal: {coins: 500} or goal: {stars: 5}",
}
_VERSION_KEYS = ("version", "extends", "min_app_version")
_SHARE = "a share, such as 3% or 0.03"
_FORMS = {
    "base_url": "an address such as https://example.com/rules/",
    "default_game": "a game's id",
    **dict.fromkeys(("accent", "colour"), 'a colour in quotes, such as "#0b6e4f"'),
    "icon": "one emoji or a few letters",
    "starts": _TAKES["starts"],
}
_NO_SHARED_LOSS = "To take coins from every player, write for: {who: everyone, do: [lose: 5]}"
# The effect whose name is nearest to each of these does something else.
_FALSE_FRIENDS = {
    **dict.fromkeys(("everyone_loses", "everyone_lose", "everyone_pays"), _NO_SHARED_LOSS),
    **dict.fromkeys(("move_back", "go_back"), "To move back, write a minus, as in move: -2"),
    "move_to": 'Did you mean "go_to"?',
    "steal": "To take from another player, write take: {amount: 10, from: richest}",
    "give": "To give to another player, write pay: {amount: 10, to: next}",
    **dict.fromkeys(("then", "else"), 'It belongs inside the "if" or the "roll", beside the test.'),
    "do": 'It belongs inside the "for", beside "who".',
}
_NOT_ON_A_WEDGE = {
    "copies": 'For a wedge that comes up more often, write "weight".',
    "chain": "A wedge's move belongs to whatever spun the wheel: set its chain instead.",
}
_ONLY_IN_FOR = '"everyone" includes the player, so only "for" takes it. The rest are "others".'
_WRONG_CHOICES = {
    ("from", "everyone"): _ONLY_IN_FOR,
    ("to", "everyone"): _ONLY_IN_FOR,
    **{
        ("swap", many): "A piece changes places with just one other."
        for many in ("others", "everyone")
    },
    ("from", "bank"): "For coins from the bank, write gain instead of take.",
    ("to", "bank"): "For coins to the bank, write lose instead of pay.",
}
_UNITS = {
    **dict.fromkeys(("size", "spaces"), "spaces"),
    **dict.fromkeys(("faces", *keys_holding("faces")), "faces"),
    **dict.fromkeys((*keys_holding("amount"), "starting", "start_bonus"), "for an amount"),
    **{key: key for key in ("variants", "copies", "rounds", "counters", "wedges")},
    **{key: key for key in ("values", "markers", "contests", "prizes")},
    "grid": "rows",
}


def explain(error: "ValidationError") -> Iterator[Finding]:
    path: KeyPath = tuple(error.absolute_path)
    value: Any = error.instance
    bound: Any = error.validator_value
    schema: Any = error.schema
    what = _what(path)
    if "propertyNames" in error.absolute_schema_path:
        yield _bad_id(path, value)
        return
    match error.validator:
        case "additionalProperties":
            yield from _unknown_keys(path, value, schema)
        case "required":
            yield from (_missing(path, key) for key in bound if key not in value)
        case "type" | "pattern" if fault := misfit(path, value, error.validator == "pattern"):
            yield fault
        case "type":
            yield _wrong_type(path, value, schema)
        case "const":
            yield _wrong_format(path, value)
        case "enum":
            choices = [choice for choice in bound if choice]
            message = f"{what} must be {listing(choices, 'or')}, not {_shown(value)}."
            yield Finding("wrong-value", path, message, _choice_hint(_key(path), value, choices))
        case "pattern" if _key(path) in ("move", *_PERCENT_KEYS):
            yield _wrong_number(path, value, schema)
        case "pattern" | "maxLength":
            yield _wrong_text(path, value, schema.get("description"))
        case "minimum":
            yield _too_low(path, value, bound)
        case "maxProperties" if is_count_map(path):
            message = f"{what} takes one counter, not {len(value)}."
            yield Finding("wrong-value", path, message, "Write one effect for each.")
        case "maxProperties" if bound == 1:
            yield from _two_effects(path, value, schema)
        case "maximum" | "maxItems" | "maxProperties":
            unit = _unit(path)
            message = f"{what} is over the limit of {f'{bound:,} {unit}'.strip()}."
            yield Finding("limit", path, message, on_key=error.validator != "maximum")
        case _:
            yield Finding(
                "empty-value", path, f"{what} cannot be empty.", schema.get("description")
            )


def is_effect(path: KeyPath) -> bool:
    if len(path) < 2 or not isinstance(path[-1], int):
        return False
    return path[-2] in _EFFECT_LISTS or _is_option(path[:-1])


def _is_option(path: KeyPath) -> bool:
    return len(path) > 1 and path[-2] in _OPTION_LISTS and isinstance(path[-1], int)


def _key(path: KeyPath) -> str:
    """Return the last key, unless the designer chose it: a counter may be called "move"."""
    return "" if not path or is_id_map(path[:-1]) else str(path[-1])


def _unit(path: KeyPath) -> str:
    if path[-2:-1] == ("players",) and _key(path) in ("min", "max") and not is_id_map(path[:-2]):
        return "players"
    if is_by_space(path[:-1]):
        return "exits"
    if path[-3:-2] == ("dice",) and _key(path) == "count":
        return "dice"
    return _UNITS.get(_key(path), "")


def _choice_hint(key: str, value: Any, choices: list[str]) -> str | None:
    if key == "wait" and type(value) is int:
        return f"To miss a number of turns, write skip_turns: {value}"
    return _WRONG_CHOICES.get((key, str(value))) or suggest(str(value), choices, "choices")


def _what(path: KeyPath) -> str:
    if is_effect(path):
        return "An effect"
    if _is_option(path):
        return "An option of a choice"
    if is_space_map(path[:-1]):
        return "A space"
    key = next((key for key in reversed(path) if isinstance(key, str)), "This file")
    return f"Each entry of {quoted(key)}" if path and isinstance(path[-1], int) else quoted(key)


def _shown(value: Any) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a group of keys"
    if value is None or isinstance(value, bool):
        return "empty" if value is None else str(value).lower()
    return quoted(value) if isinstance(value, str) else str(value)


def _as_written(effects: dict[str, Any]) -> str:
    parts = [f"{k}: {'...' if isinstance(v, list | dict) else v}" for k, v in effects.items()]
    return f"[{', '.join(parts)[:200]}]"


def _unknown_keys(path: KeyPath, value: dict[str, Any], schema: Any) -> Iterator[Finding]:
    known, patterns = schema["properties"], schema.get("patternProperties", {})
    noun = "effect" if is_effect(path) else "key"
    unknown = [k for k in value if k not in known and not any(re.fullmatch(p, k) for p in patterns)]
    for key in unknown[:50]:
        message = f"{quoted(key)} is not a known {noun}{'' if is_effect(path) else ' here'}."
        hint = suggest(key, known, f"{noun}s")
        if is_effect(path):
            hint = _FALSE_FRIENDS.get(re.sub("[ -]", "_", key.lower()), hint)
        elif is_payment(path) and isinstance(value[key], int):
            hint = PER_OF_A_COUNTER
        elif "weight" in known:
            hint = _NOT_ON_A_WEDGE.get(key, hint)
        if odd := re.search(r"[^\S ]|[\u200b-\u200f\ufeff]", key):
            hint = f"It holds a {character_name(odd[0])}. Type it again."
        elif path[-1:] == ("set",) and path[:-2] == ("variants",) and "Did you" not in str(hint):
            message = f"A variant cannot set {quoted(key)}."
        yield Finding(f"unknown-{noun}", (*path, key), message, hint, on_key=True)


def _missing(path: KeyPath, key: str) -> Finding:
    who = owner(path)
    if is_effect(path[:-1]) and path[-1] in BY_KEY:
        who = f"{'An' if str(path[-1])[0] in 'aeiou' else 'A'} {path[-1]}"
    hints = {
        "format": "Start the file with format: 1",
        "players": "Add a line such as players: {min: 2, max: 4}",
        "board": "Add a line such as board: {shape: track, size: 30}",
        "shape": "Add shape: ring or shape: track",
        "size": "Add the number of spaces, as in size: 30",
        **dict.fromkeys(("one", "many"), "Give both words, as in {one: star, many: stars}"),
        "wedges": "Add them, as in wedges: {two: {effects: [move: 2]}}",
        "from": "Say who gives it, as in from: richest",
        "to": "Say who gets it, as in to: others",
        "starts": "Say which space it lies on at first, as in starts: 9",
        "prizes": "List them from first place down, as in prizes: [10, 5]",
        **dict.fromkeys(("amount", "per") * is_payment(path), PER_OF_A_COUNTER),
        "text": 'A section needs "text", "show" or both.',
    }
    return Finding("missing-key", (*path, key), f"{who} is missing {quoted(key)}.", hints.get(key))


def _bad_id(path: KeyPath, key: str) -> Finding:
    if is_by_space(path):
        message = f"{quoted(key)} is not the number of a space."
        how = "Write a plain number, such as 7, and give each space its own entry."
        return Finding("wrong-id", (*path, key), message, how, on_key=True)
    better = "-".join(re.findall(r"[a-z0-9]+", re.sub(r"(?<=[a-z])(?=[A-Z])", "-", key).lower()))
    message = f"{quoted(key)} cannot be an id: ids are a to z and digits, with hyphens, up to 100."
    hint = f"Try {quoted(better)}." if better and better != key and key.isascii() else None
    return Finding("wrong-id", (*path, key), message, hint, on_key=True)


def _wrong_format(path: KeyPath, value: Any) -> Finding:
    if type(value) is int and value > 1:
        message = f"This file is in format {value}, and this rulesc reads only format 1."
        return Finding("newer-format", path, message, "Upgrade rulesc.")
    hint = "Drop the quotes: format: 1" if value == "1" else "Write format: 1"
    return Finding(
        "wrong-value", path, f'"format" must be the number 1, not {_shown(value)}.', hint
    )


def _wrong_type(path: KeyPath, value: Any, schema: Any) -> Finding:
    types = [schema["type"]] if isinstance(schema["type"], str) else schema["type"]
    expected = listing([_KINDS[name] for name in types if name != "null"], "or")
    key = _key(path)
    hint: str | None = None
    if is_effect(path):
        expected, hint = "a name and a value, such as gain: 10", _effect_hint(value, schema)
    elif str(schema.get("$ref")).endswith("_bounds"):
        hint = "Write bounds like this: {min: 1%, max: 3%, players: [4]}"
    elif path[-3:-1] == ("assume", "choices"):
        hint = "Give a choice's whole path and an option's number: {tiles.fork.effects.0: 1}"
    elif key in _EXAMPLES:
        hint = f"Write it like this: {_EXAMPLES[key]}"
    elif key in _TAKES:
        expected = _TAKES[key]
        if key == "move" or key in keys_holding("amount"):
            hint = number_hint(key, value)
    elif "number" in types and "string" in types:
        expected = _SHARE
    elif "array" in types and value is not None:
        hint = _list_hint(key, value)
    elif "boolean" in types:
        hint = "Write true or false, without quotes."
    elif "integer" in types or "number" in types:
        hint = number_hint(key, value, is_whole="number" not in types)
    elif types[0] == "string" and not is_space_map(path[:-1]):
        hint = "If it is meant as text, put it in quotes."
    message = f"{_what(path)} must be {expected}, not {_shown(value)}."
    return Finding("wrong-type", path, message, hint or schema.get("description"))


def _wrong_number(path: KeyPath, value: str, schema: Any) -> Finding:
    """Explain text where a number is usual, and only a percentage or a few words may stand."""
    key, plain = _key(path), as_ascii(value[:80])
    if key in _PERCENT_KEYS and plain.endswith("%"):
        message = f"A percentage must be a whole number from 1% to 100%, not {quoted(value)}."
        hint = None
        if re.fullmatch(schema["pattern"], plain):
            hint = f"It holds a character that only looks right. Type it again: {plain}"
        elif key in OPPOSITES and plain[0] == "-" and re.fullmatch(schema["pattern"], plain[1:]):
            hint = f"For the opposite, write {OPPOSITES[key]}: {plain[1:]}"
        return Finding("wrong-value", path, message, hint)
    fault = _wrong_type(path, value, schema)
    if key == "move" and (word := closest(value, ["rolled", "again"])):
        return fault._replace(hint=f"Did you mean {quoted(word)}?")
    if key in _PERCENT_KEYS and (unit := unit_hint(plain)):
        return fault._replace(hint=unit)
    return fault


def _list_hint(key: str, value: Any) -> str:
    first = next(iter(value), "") if isinstance(value, dict) else value
    if isinstance(first, str) and re.match(r"-[^\W\d]", first):
        return 'Put a space after the hyphen of each entry: "- ".'
    if key in _EFFECT_LISTS and isinstance(value, str):
        example = "contest: minigame" if key == "round_end" else "gain: 10"
        return f"Write a list of effects, each with a name and a value: {key}: [{example}]"
    entries = _as_written(value) if isinstance(value, dict) else f"[{str(value)[:80]}]"
    return f"Write it as a list, in square brackets: {entries}"


def _effect_hint(value: Any, schema: Any) -> str:
    found = re.fullmatch(r"(\w+)[ :=]*(\S*)", value[:80]) if isinstance(value, str) else None
    if found and found[1] in schema["properties"]:
        value = BY_KEY[found[1]][0].word or ungrouped(as_ascii(found[2])) or "and its value"
        return f"Write {found[1]}: {value}, with a colon and then a space."
    return "Write effects like this: [gain: 10, move: 2]"


def _wrong_text(path: KeyPath, value: str, description: str | None) -> Finding:
    key = path[-1]
    if key in _VERSION_KEYS:
        message = f"{quoted(value)} is not a version: a version has three numbers, such as 1.2.0."
        return Finding("wrong-version", path, message, version_hint(value))
    if key in ("app_effect", "tag", "among") or path[-2:-1] == ("tags",):
        fault = _bad_id(path[:-1], value)
        return fault._replace(path=path, on_key=False)
    if key == "go_to":
        message = f"{quoted(key)} must be {_TAKES['go_to']}, not {quoted(value)}."
        hint = f"Write {key}: start" if value.lower() == "start" else number_hint(str(key), value)
        return Finding("wrong-value", path, message, hint)
    if key in ("min", "max"):
        message = f"{quoted(key)} must be {_SHARE}, not {quoted(value)}."
        hint = "Write it without quotes, and with a point for decimals: 2.5%"
        return Finding("wrong-value", path, message, hint)
    if form := _FORMS.get(str(key)):
        return Finding("wrong-value", path, f"{quoted(key)} must be {form}, not {quoted(value)}.")
    return Finding("wrong-value", path, f"{_what(path)} cannot be {quoted(value)}.", description)


def _too_low(path: KeyPath, value: Any, least: int) -> Finding:
    if least < 0:
        return Finding("limit", path, f"{_what(path)} is below the limit of {least:,}.")
    opposite = OPPOSITES.get(_key(path)) if value < 0 else None
    hint = f"For the opposite, write {opposite}: {-value}" if opposite else None
    if is_count_map(path[:-1]) and (opposite := OPPOSITES.get(str(path[-2]))):
        hint = f"For the opposite, write {opposite}: {{{path[-1]}: {-value}}}"
    if _key(path) == "everyone_gains":
        hint = _NO_SHARED_LOSS
    message = f"{_what(path)} must be at least {least}, not {value}."
    return Finding("wrong-value", path, message, hint)


def _two_effects(path: KeyPath, value: dict[str, Any], schema: Any) -> Iterator[Finding]:
    effects = {name: inner for name, inner in value.items() if name in schema["properties"]}
    if len(effects) > 1:
        message = f"{listing([quoted(name) for name in effects])} are written as one effect."
        hint = f'Start each on its own line with "- ", or write {_as_written(effects)}'
        yield Finding("joined-effects", path, message, hint)
