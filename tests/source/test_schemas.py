import json
import runpy

import pytest
import yaml
from jsonschema import Draft202012Validator

from rulesc.project import resources
from rulesc.source.scalars import TEXT_KEYS
from tests.support import REPO

SCHEMAS = {path.name: json.loads(path.read_text()) for path in (REPO / "schemas").iterdir()}


def properties(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", {}).items()
        for key, inner in schema.items():
            for part in inner.values() if key in ("properties", "$defs") else [inner]:
                yield from properties(part)


@pytest.mark.parametrize("name", sorted(SCHEMAS))
def test_a_schema_is_valid_and_describes_every_key(name):
    Draft202012Validator.check_schema(SCHEMAS[name])
    keys = list(properties(SCHEMAS[name]))
    assert keys
    assert [key for key, schema in keys if not schema.get("description")] == []


@pytest.mark.parametrize("name", ["rules", "bundle"])
def test_a_schema_is_as_the_tables_make_it(name):
    made = runpy.run_path(REPO / "scripts/update_schemas.py")["current"](name)
    assert json.loads(made) == SCHEMAS[f"{name}.schema.json"], "Run make schemas."


def test_the_parser_knows_every_key_that_holds_only_text():
    keys = [
        key for name in ("rules", "settings") for key in properties(resources.schema(name).json)
    ]
    only_text = {
        key
        for key, schema in keys
        if schema.get("type") in ("string", ["string"], ["string", "null"])
        or schema.get("$ref") in ("#/$defs/version", "#/$defs/tag")
    }
    assert only_text == TEXT_KEYS


@pytest.mark.parametrize("path", sorted((REPO / "rules").glob("*/*.yaml")), ids=str)
def test_an_editor_accepts_whole_and_partial_files_but_not_gaps(path):
    validator = Draft202012Validator(SCHEMAS["rules.schema.json"])
    data = json.loads(json.dumps(yaml.safe_load(path.read_text())))
    assert validator.is_valid(data)
    assert not validator.is_valid({k: v for k, v in data.items() if k not in ("extends", "board")})
