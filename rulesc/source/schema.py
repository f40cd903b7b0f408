"""Validation against a JSON Schema.

jsonschema-rs gives a quick yes or no. jsonschema is imported only to explain a no.
"""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, Any

from rulesc.model.game import Json

if TYPE_CHECKING:
    from jsonschema import ValidationError

MAX_ERRORS = 200

_TEXT_AS_TYPED = ("number", "boolean")
NAME = "^\\$?[a-z0-9]+(-[a-z0-9]+)*$"
"""A value's, or a place's."""
VALUE_NAME = NAME.replace("$?", "$")
_KEYS_AS_TYPED = ("^<<$", "^0[0-9]+$", NAME, VALUE_NAME)


def _once_read(part: Any) -> Any:
    """Take out what a schema allows only because an editor sees a file as it was typed.

    To an editor, `name: 1984` holds a number, and `<<` and "07" are keys. The parser leaves none,
    and the names of values are filled in before any check.
    """
    if not isinstance(part, dict):
        return part
    strict = {key: _once_read(inner) for key, inner in part.items()}
    if isinstance(types := part.get("type"), list) and {"string", *_TEXT_AS_TYPED} <= set(types):
        strict["type"] = [name for name in types if name not in _TEXT_AS_TYPED]
    if isinstance(pattern := part.get("pattern"), str):
        strict["pattern"] = "|".join(p for p in pattern.split("|") if p not in _KEYS_AS_TYPED)
        if not strict["pattern"]:
            del strict["pattern"]
            types = [name for name in part["type"] if name != "string"]
            strict["type"] = types if types[1:] else types[0]
    return strict


class Schema:
    def __init__(self, schema: Json) -> None:
        self.json: Json = _once_read(schema)
        self._validators: dict[object, Any] = {}

    def accepts(self, data: object, part: str | None = None) -> bool:
        """Say whether `data` fits the schema, or the part of it that a reference names."""
        return bool(self._quick({"$ref": part} if part else self.json, part).is_valid(data))

    def _quick(self, part: Json, key: object) -> Any:
        if key not in self._validators:
            from jsonschema_rs import Draft202012Validator

            self._validators[key] = Draft202012Validator(
                {"$defs": self.json.get("$defs", {})} | part
            )
        return self._validators[key]

    def errors(self, data: object) -> list["ValidationError"]:
        if self.accepts(data):
            return []
        errors = []
        for error in islice(self._explainer.iter_errors(data), MAX_ERRORS):
            errors.append(error)
            # A list or map that is far too long is refused without a look at each entry.
            if error.validator in ("maxItems", "maxProperties") and len(error.instance) > 100:
                break
        return errors

    @cached_property
    def keys(self) -> frozenset[str]:
        """Every key that the schema names, at any depth."""

        def named(part: Any) -> Iterator[str]:
            if isinstance(part, dict):
                yield from part.get("properties", ())
                for inner in part.values():
                    yield from named(inner)

        return frozenset(named(self.json))

    @cached_property
    def _explainer(self) -> Any:
        from jsonschema import Draft202012Validator, ValidationError, validators

        follow = Draft202012Validator.VALIDATORS["$ref"]

        def ref(validator: Any, to: str, value: Any, schema: Json) -> Iterator[ValidationError]:
            # Skipping the sound parts keeps one fault in a huge file quick to explain.
            if not self.accepts(value, to):
                yield from follow(validator, to, value, schema)

        def items(validator: Any, each: Json, value: Any, _: Json) -> Iterator[ValidationError]:
            fits = self._quick(each, id(each)).is_valid
            for index, item in enumerate(value if isinstance(value, list) else ()):
                if not fits(item):
                    yield from validator.descend(item, each, path=index)

        def pattern(_: Any, regex: str, value: Any, schema: Json) -> Iterator[ValidationError]:
            # Unlike JSON Schema's, Python's "$" also matches before a last newline.
            if isinstance(value, str) and not re.fullmatch(regex, value):
                yield ValidationError("does not match")

        extend: Any = validators.extend
        return extend(Draft202012Validator, {"$ref": ref, "items": items, "pattern": pattern})(
            self.json
        )
