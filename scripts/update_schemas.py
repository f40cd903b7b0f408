"""Writes the schemas' effects and play settings from their tables. `make schemas` runs it.

In rules.schema.json it makes `effect` and `play`, and in bundle.schema.json `Play` and every
definition whose name ends in `Effect`. The rest is written by hand.
"""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, assert_never

from rulesc.model.conditions import TEST_KEYS
from rulesc.model.forms import BY_KEY, FORMS, ROLL_FIELDS, Field, Form
from rulesc.model.game import Json
from rulesc.model.play import SETTINGS, Setting
from rulesc.source.schema import NAME, VALUE_NAME

SCHEMAS = Path(__file__).parent.parent / "schemas"

# A hint lists the known keys in the schema's order. These come first, and any others follow.
_EFFECTS_FIRST = [
    *("gain", "everyone_gains", "lose", "spend", "take", "pay", "shield", "move", "move_by"),
    *("go_to", "advance_to", "swap", "draw", "spin", "go_again", "skip_turns", "choice", "roll"),
    *("if", "for", "wait", "app_effect"),
]
_SETTINGS_FIRST = ["turn", "first", "rounds", "ranking", "goal", "max_shields"]

# Apps import the types that are generated from these names. Any other form is named by its type.
_NAMED = {
    "CoinEffect": ("gain everyone_gains lose spend", "Coins change hands."),
    "CountEffect": (
        "shield go_again skip_turns",
        "The player gets shields, more goes or turns to skip.",
    ),
    "MoveEffect": ("move", "The piece moves a fixed distance."),
    "MoveByEffect": ("move_by", "The piece moves what a die shows."),
    "GoToEffect": ("go_to", "The piece jumps, with no start bonus."),
    "DrawEffect": ("draw", "One card's effects run."),
    "ChoiceEffect": ("choice", "The player picks one option that they can pay for."),
    "RollEffect": ("roll", "A die decides between two lists of effects."),
    "PercentEffect": (
        "gain_percent lose_percent",
        "The player gains or loses a share of their coins.",
    ),
    "CounterEffect": (
        "gain_counter lose_counter spend_counter",
        "The player gains, loses or spends a counter.",
    ),
    "TakeEffect": ("take", "The player takes coins."),
    "TakePercentEffect": ("take_percent", "The player takes a share of the giver's coins."),
    "TakeCounterEffect": ("take_counter", "The player takes a counter."),
    "PayEffect": ("pay", "The player pays coins."),
    "PayPercentEffect": ("pay_percent", "The player pays a share of the giver's coins."),
    "PayCounterEffect": ("pay_counter", "The player pays a counter."),
    "BareEffect": (
        "move_rolled move_again wait",
        "A move by the last roll, the last move once more, or waiting for rescue.",
    ),
    "AdvanceEffect": ("advance_to", "The piece moves forward to a space."),
    "AdvanceToTagEffect": ("advance_to_tag", "The piece moves forward to a space with a tag."),
    "SwapEffect": ("swap", "Two pieces change places."),
    "SpinEffect": ("spin", "One wedge's effects run."),
    "RememberEffect": ("roll_remember", "A roll that is only remembered."),
    "ForEffect": ("for", "Each of some players runs a list of effects."),
    "IfEffect": ("if", "Tests decide between two lists of effects."),
    "AppEffect": ("app_effect", "Something that only the app does."),
}


def _about(description: str, schema: Json) -> Json:
    return {"description": description} | schema


def _ref(name: str) -> Json:
    return {"$ref": f"#/$defs/{name}"}


def _whole(least: int, most: int) -> Json:
    return {"type": "integer", "minimum": least, "maximum": most}


def _list(items: Json, **bounds: int) -> Json:
    return {"type": "array", **bounds, "items": items}


def _group(required: list[str], properties: Json) -> Json:
    needs = {"required": required} if required else {}
    return {"type": "object", **needs, "additionalProperties": False, "properties": properties}


def _types(schema: Json) -> list[str]:
    return [schema["type"]] if isinstance(schema["type"], str) else schema["type"]


def _in_order(first: list[str], keys: Iterable[str]) -> Iterable[str]:
    return dict.fromkeys([*first, *keys])


# What a rules file may hold. To an editor, an id such as 1984 is a number.

_TYPES = ("integer", "string", "object", "array", "number", "boolean")
_TEXT: Json = {"type": ["string", "number", "boolean"]}
_AMOUNT, _COUNT, _TOTAL = _whole(0, 10**9), _whole(1, 1000), _whole(-(10**7), 10**7)
_EACH = "With per: a listed amount of coins, or a counter such as {stars: 1}."
_TESTS = {
    "has": _about(
        "The player holds at least this many of each: coins, shields or a counter. Never scaled.",
        {"type": "object", "minProperties": 1, "additionalProperties": _AMOUNT},
    ),
    "at": _about(
        "The piece is on the space with this number, on start, or on a space with this tag.",
        {"type": ["integer", *_TEXT["type"]]},
    ),
    "rolled": _about(
        "The total of this turn's last roll is one of these.",
        _list(_TOTAL, minItems=1, maxItems=1000),
    ),
    "shows": _about(
        "The dice of this turn's last roll show exactly these faces, in any order.",
        _list(_TOTAL, minItems=1, maxItems=10),
    ),
    "doubles": _about(
        "Each of this turn's last so many rolls was of several dice that all showed the same face.",
        _COUNT,
    ),
    "from_round": _about("This is that round, or a later one.", _COUNT),
    "is": _about("No other player has more coins, or fewer.", {"enum": ["richest", "poorest"]}),
    "owner": _about("Who owns this space.", {"enum": ["nobody", "player", "other"]}),
    "level": _about("The level of this space is at least this.", _COUNT),
    "owned": _about("The player owns at least this many spaces.", _whole(1, 10_000)),
    "marker": _about("The marker with this id is on this space.", _TEXT),
}


def _written_field(field: Field) -> Json:
    match field.holds:
        case "amount":
            return _AMOUNT
        case "percent":
            return {"type": "string", "pattern": "^(100|[1-9][0-9]?) ?%$"}
        case "counted":
            one = {"minProperties": 1, "maxProperties": 1}
            return {"type": "object", **one, "additionalProperties": _AMOUNT}
        case "count":
            return _COUNT
        case "steps":
            return _whole(-(10**6), 10**6)
        case "space":
            return {"type": ["integer", "string"], "pattern": "^start$"}
        case "tagged":
            count = _about("Which of the spaces ahead with that tag. Default: 1.", _COUNT)
            keys = {"tag": _about("The tag.", _ref("tag")), "count": count}
            return _either([_TEXT, _group(["tag"], keys)])
        case "faces":
            return _list(_whole(-(10**6), 10**6), minItems=1, maxItems=1000)
        case "who":
            return {"enum": list(field.choices)}
        case "tests":
            return {key: _TESTS[key] for key in TEST_KEYS}
        case "die" | "deck" | "wheel" | "marker" | "contest" | "factor":
            return _TEXT
        case "app_id":
            return _TEXT | {"pattern": "^[a-z0-9]+(-[a-z0-9]+)*$", "maxLength": 100}
        case "effects":
            return _list(_ref("effect"))
        case "options":
            option = _about("One option: a list of effects.", _list(_ref("effect")))
            return _list(option, minItems=1)
    assert_never(field.holds)


def _written_form(form: Form) -> Json:
    if len(form.fields) == 1 and form.fields[0].key is None:
        return _written_field(form.fields[0])
    properties: Json = {}
    for field in form.fields:
        own = _written_field(field)
        properties |= {field.key: _about(field.about, own)} if field.key else own
    # A branch may be left out.
    required = [f.key for f in form.fields if f.key and f.key not in ("then", "else")]
    return _group(required, properties)


def _either(schemas: list[Json]) -> Json:
    """Merge schemas into one. An `anyOf` would blur the error messages and the completion."""
    if all(schema == schemas[0] for schema in schemas):
        return schemas[0]
    merged: Json = {}
    for schema in schemas:
        merged |= schema
    types = {name for schema in schemas for name in _types(schema)}
    merged["type"] = sorted(types, key=_TYPES.index) if len(types) > 1 else types.pop()
    if any("string" in _types(schema) and "pattern" not in schema for schema in schemas):
        merged.pop("pattern", None)
    groups = [schema["properties"] for schema in schemas if "properties" in schema]
    if groups:
        merged["properties"] = {key: _either([its[key] for its in groups]) for key in groups[0]}
    return merged


def _written_effect(forms: tuple[Form, ...]) -> Json:
    plain = [form for form in forms if "factor" not in form.holds]
    # The usual form of a key is its last.
    schemas = [_written_form(form) for form in plain[-1:] + plain[:-1] if form.fields]
    words = [form.word for form in forms if form.word]
    if words and schemas:
        schemas.append({"type": "string", "pattern": f"^({'|'.join(words)})$"})
    schema = _either(schemas) if schemas else {"enum": words}
    if multiplied := [_written_form(form) for form in forms if form not in plain]:
        schema = _with_per(schema, _either(multiplied[::-1]))
    return _about(
        forms[0].about, _with_names(schema, NAME if "space" in forms[-1].holds else VALUE_NAME)
    )


def _with_per(plain: Json, per: Json) -> Json:
    """Alone, `amount` or `per` may be a counter's id."""
    own = per["properties"]
    own["amount"] = own["amount"] | {"description": _EACH}
    if "properties" in plain:
        no_percent = {"properties": {"amount": _about(_EACH, {"type": own["amount"]["type"]})}}
        keys = {"properties": plain["properties"] | {"per": own["per"]}}
        return plain | keys | {"if": {"required": ["per"]}, "then": no_percent}
    counted = ("minProperties", "maxProperties", "additionalProperties")
    has_per = {"minProperties": 2, "anyOf": [{"required": [key]} for key in own]}
    return {key: value for key, value in plain.items() if key not in counted} | {
        # An editor proposes the keys of `then` only once both are there.
        "defaultSnippets": [{"label": "amount, per", "body": {"amount": "^$1", "per": "^$2"}}],
        "if": has_per,
        "then": {key: value for key, value in per.items() if key != "type"},
        "else": {key: plain[key] for key in counted},
    }


def _with_names(schema: Any, name: str) -> Any:
    """Let an editor take `$name` for any number. rulesc fills those in before it checks."""
    if not isinstance(schema, dict):
        return schema
    named = {key: _with_names(inner, name) for key, inner in schema.items()}
    types = _types(schema) if "type" in schema else []
    if "integer" not in types or ("string" in types and "pattern" not in schema):
        return named
    pattern = "|".join(filter(None, [schema.get("pattern"), name]))
    return named | {"type": sorted({*types, "string"}, key=_TYPES.index), "pattern": pattern}


def _or_null(schema: Json) -> Json:
    """In a file that extends another, null removes a key."""
    if "enum" in schema:
        return schema | {"enum": [*schema["enum"], None]}
    return schema | {"type": [*_types(schema), "null"]}


def _written_setting(setting: Setting) -> Json:
    match kind := setting.kind:
        case "effects":
            return _list(_ref("effect"), minItems=1)
        case "roll":
            keys = {f.name: _about(f.about, _or_null(_written_field(f))) for f in ROLL_FIELDS}
            return _group([], keys)
        case "count":
            return _COUNT
        case "limit":
            return _whole(0, 1000)
        case "flag":
            return {"type": "boolean"}
        case "goal":
            amount = _or_null(_whole(1, 10**9))
            return {"type": "object", "minProperties": 1, "additionalProperties": amount}
        case "ids":
            return _list(_TEXT, minItems=1, maxItems=34)
    return {"enum": [value.word for value in kind]}


def _rules(defs: Json) -> Json:
    defs["effect"]["properties"] = {
        key: _written_effect(BY_KEY[key]) for key in _in_order(_EFFECTS_FIRST, BY_KEY)
    }
    defs["play"]["properties"] = {
        key: _about(SETTINGS[key].about, _or_null(_written_setting(SETTINGS[key])))
        for key in _in_order(_SETTINGS_FIRST, SETTINGS)
    }
    return defs


# What a bundle holds.

_INTEGER, _STRING = {"type": "integer"}, {"type": "string"}


def _compiled_field(field: Field) -> Json:
    match field.holds:
        case "amount":
            return _about("How many.", {"anyOf": [_ref("Amount")]})
        case "percent":
            return _about("From 1 to 100. Never scaled; halves round up.", _INTEGER)
        case "counted":
            return _about("How many of which counter.", {"anyOf": [_ref("Counted")]})
        case "count":
            return _about("How many.", _INTEGER)
        case "steps":
            return _about("How far. Negative is backward.", _INTEGER)
        case "space":
            return _about("Where to. Start is 1 on a ring and 0 on a track.", _INTEGER)
        case "tagged":
            return _about("Where to.", {"anyOf": [_ref("Tagged")]})
        case "faces":
            return _about("The totals that succeed.", _list(_INTEGER))
        case "who":
            return _about(field.about or "With whom.", {"enum": list(field.choices)})
        case "tests":
            return _about("All must hold.", _list(_ref("Test")))
        case "die":
            return _about("A key of dice.", _STRING)
        case "factor":
            return _about("What the amount is for each of.", {"anyOf": [_ref("Factor")]})
        case "deck" | "wheel" | "marker" | "contest":
            return _about(f"The id of a {field.holds}.", _STRING)
        case "app_id":
            return _about("Which. It is in requires as app:<id>.", _STRING)
        case "effects":
            return _about(field.about, _list(_ref("Effect")))
        case "options":
            option = _about("One option.", _list(_ref("Effect")))
            return _about("The options, in order.", _list(option))
    assert_never(field.holds)


def _record(properties: Json) -> Json:
    return {"type": "object", "required": list(properties), "properties": properties}


def _compiled_setting(setting: Setting) -> Json:
    match kind := setting.kind:
        case "effects":
            about = f"{setting.about} An app must run it when it is there."
            return _about(about, _list(_ref("Effect")))
        case "roll":
            return _record({field.name: _compiled_field(field) for field in ROLL_FIELDS})
        case "count" | "limit":
            return _INTEGER
        case "flag":
            return {"type": "boolean"}
        case "goal":
            return {"type": "object", "additionalProperties": _INTEGER}
        case "ids":
            return _list(_STRING)
    return {"enum": [value.word for value in kind]}


def _bundle(defs: Json) -> Json:
    forms = {form.type: form for form in FORMS}
    groups = {
        name: ([forms.pop(type) for type in types.split()], about)
        for name, (types, about) in _NAMED.items()
    }
    for type, form in forms.items():
        groups[f"{type.title().replace('_', '')}Effect"] = [form], form.about
    effects = {}
    for name, (members, about) in groups.items():
        which = _about("Which one it is.", {"enum": [form.type for form in members]})
        fields = {field.name: _compiled_field(field) for field in members[0].fields}
        effects[name] = {"title": name} | _about(about, _record({"type": which} | fields))
    defs["Effect"]["anyOf"] = [_ref(name) for name in effects]
    defs["Play"]["properties"] = {
        key: _about(setting.about, _compiled_setting(setting)) for key, setting in SETTINGS.items()
    }
    return {name: own for name, own in defs.items() if not re.match(".+Effect$", name)} | effects


def _laid_out(value: Any, indent: str = "") -> str:
    """Return JSON in which a part with no description and no parts of its own takes one line."""
    inner = indent + "  "
    if isinstance(value, list) and len(value) > 2 and isinstance(value[0], dict):
        return "[\n" + ",\n".join(inner + _laid_out(each, inner) for each in value) + f"\n{indent}]"
    if isinstance(value, dict) and (
        "description" in value or any(isinstance(each, dict) for each in value.values())
    ):
        lines = (f"{inner}{json.dumps(key)}: {_laid_out(v, inner)}" for key, v in value.items())
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    return json.dumps(value, ensure_ascii=False)


def current(name: str) -> str:
    """Return the schema "rules" or "bundle" as the tables make it."""
    schema = json.loads((SCHEMAS / f"{name}.schema.json").read_bytes())
    make = {"rules": _rules, "bundle": _bundle}[name]
    return _laid_out(schema | {"$defs": make(schema["$defs"])}) + "\n"


if __name__ == "__main__":
    for name in ("rules", "bundle"):
        (SCHEMAS / f"{name}.schema.json").write_bytes(current(name).encode())
