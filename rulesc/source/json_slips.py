"""Slips in a JSON file, which a YAML parser notices late or takes for something else."""

import json
import re

from rulesc.diagnostics import Diagnostic
from rulesc.source.decode import place_at

_STARTS_A_VALUE = re.compile(r'["{\[0-9-]|true|false|null')


def json_slip(file: str, text: str) -> Diagnostic | None:
    """Return the first fault of a JSON file, if that is a comment or a missing comma."""
    if not file.lower().endswith(".json"):
        return None
    try:
        # Decoding wrote surrogate pairs as YAML's \U. Numbers stay text, as they may be huge.
        json.loads(text.replace("\\U", "\\u"), strict=False, parse_int=str)
    except RecursionError:
        return None
    except json.JSONDecodeError as error:
        if text.startswith(("//", "/*"), error.pos):
            message = "This is a comment, and JSON has no comments."
            return place_at(file, text, error.pos).error("syntax", message, "Delete it.")
        if "',' delimiter" in error.msg and _STARTS_A_VALUE.match(text, error.pos):
            place = place_at(file, text, len(text[: error.pos].rstrip()))
            hint = 'Add it. A quote inside a text is written \\".'
            return place.error("syntax", "A comma is missing here.", hint)
    return None
