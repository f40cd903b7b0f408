"""Any bytes give diagnostics or a bundle. Any valid game gives a bundle, a page and a diff."""

import copy
import json
import re
import tempfile
from pathlib import Path

import yaml
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from rulesc.diagnostics import fails
from rulesc.diff import compare
from rulesc.drafts.rules import Draft
from rulesc.engine import assemble
from rulesc.model.bundle import read_game
from rulesc.model.settings import Settings
from rulesc.project import resources
from rulesc.publish.rules_page import Edition, version_pages
from rulesc.publish.theme import Theme
from rulesc.source.dump import dump
from rulesc.workflows.show import show
from tests.games import Designer, slots
from tests.support import REPO, game_of

SCHEMA = resources.schema("rules")
SLOW_RULES = Draft202012Validator(SCHEMA.json)
BUNDLE = Draft202012Validator(resources.schema("bundle").json)
THEME = Theme(resources.templates(REPO / "templates"), Settings())
SAMPLES = [
    path.read_bytes()
    for glob in ("rules/*/*.yaml", "examples/*.yaml")
    for path in sorted(REPO.glob(glob))
]
WHEEL, OTHER = (REPO / "rules/wheel/1.0.0.yaml").read_bytes(), game_of()

PIECES = b""": |, |\n|  |\t|- |[|]|{|}|"|'|&a |*a|<<: |!|#|?|>|%|---\n|null|~|\\|1e9|0x"""
PIECES += b"|\xff|\x00|\xc2\xa0"
KEYS = st.sampled_from(
    [*sorted(SCHEMA.keys), "0", "1", "2", "07", "die", "luck", "ash", "a", "B", ""]
)
WORDS = [
    *("red", "stars", "keys", "spinner", "pair", "coins", "shields", "pot", "start", "finish"),
    *("others", "everyone", "leader", "richest", "rolled", "again", "for_rescue", "10%", "0%"),
    *("$toll", "$x", "star", "shrine", "minigame", "owner", "level", "here", "now"),
]
KEYS |= st.sampled_from(WORDS)
TEXTS = (
    KEYS
    | st.text(max_size=6)
    | st.sampled_from(["{gain}", "{name} 5", "{", "ring", "start", "1.0.0"])
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 20) | st.integers() | st.floats() | TEXTS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=6,
)


def put_through(content, suffix=".yaml"):
    """Return the bundle's bytes, or None if the file has errors."""
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "1.0.0.yaml").write_bytes(WHEEL)
        (path := Path(folder) / f"try{suffix}").write_bytes(content)
        draft = Draft(path, None)
        assert all(d.line > 0 and d.column > 0 and d.message for d in draft.diagnostics)
        if fails(draft.diagnostics):
            return None
        bundle = draft.bundle()
    BUNDLE.validate(json.loads(bundle))
    game = read_game(json.loads(bundle))
    assert assemble(game, game.players[-1]).code
    assert all(page for _, page in version_pages(THEME, game, Edition("g/v", "b", "0", None)))
    assert (
        show(game, None, None, markdown=True) and compare(game, OTHER) and not compare(game, game)
    )
    return bundle


@given(st.binary(max_size=40), st.sampled_from([".yaml", ".json"]))
def test_any_bytes(content, suffix):
    assert put_through(content, suffix) is None


@given(st.sampled_from(SAMPLES), st.data())
def test_a_mangled_text(content, data):
    for _ in range(data.draw(st.integers(1, 4))):
        at, cut = data.draw(st.integers(0, len(content))), data.draw(st.integers(0, 12))
        content = (
            content[:at] + data.draw(st.sampled_from(PIECES.split(b"|"))) + content[at + cut :]
        )
    put_through(content)


@given(st.integers(0, 10**6), st.data())
def test_mangled_values(seed, data):
    rules = (
        json.loads(json.dumps(yaml.safe_load(SAMPLES[seed // 2 % len(SAMPLES)])))
        if seed % 2
        else Designer(seed).rules()
    )
    if seed % 4 == 0:
        rules["variants"] = {
            "v": {"text": "{board.size}", "set": {"board": copy.deepcopy(rules["board"])}}
        }
    for _ in range(data.draw(st.integers(1, 3))):
        places = list(slots(rules))
        parent, key = places[data.draw(st.integers(0, len(places) - 1))]
        if isinstance(parent, dict) and data.draw(st.booleans()):
            key = data.draw(KEYS)
        parent[key] = data.draw(VALUES)
    put_through(json.dumps(rules).encode(), ".json")


@given(st.integers(0, 10**6), st.data())
def test_parts_of_another_game(seed, data):
    """These fit the schema, so only the lints stand between them and the compiler."""
    rules, donor = Designer(seed).rules(), Designer(seed + 1).rules()

    def effect_lists(game):
        keys = ("effects", "on_pass", "turn", "do", "then", "else")
        return [parent[key] for parent, key in slots(game) if key in keys and parent[key]]

    if data.draw(st.booleans()):
        key = data.draw(st.sampled_from(["coins", "counters", "wheels", "tiles", "board", "play"]))
        rules = {k: v for k, v in (rules | {key: donor.get(key)}).items() if v is not None}
    else:
        into, other = (data.draw(st.sampled_from(effect_lists(game))) for game in (rules, donor))
        into.append(other[0])
    put_through(json.dumps(rules).encode(), ".json")


@given(st.integers(0, 10**6), st.data())
def test_the_two_validators_agree(seed, data):
    rules = Designer(seed).rules()
    parent, key = data.draw(st.sampled_from(list(slots(rules))))
    parent[key] = data.draw(VALUES.filter(lambda value: not re.search(r"nan|inf|\\n", repr(value))))
    assert SCHEMA.accepts(rules) == SLOW_RULES.is_valid(rules) == (not SCHEMA.errors(rules))


@given(st.integers(0, 10**6), st.text(min_size=1).filter(str.strip))
def test_any_valid_game_in_either_notation(seed, name):
    rules = Designer(seed).game()
    rules["tiles"]["ash"]["name"] = rules["notes"] = rules["name"] = name
    bundle = put_through(json.dumps(rules).encode(), ".json")
    assert bundle is not None
    assert put_through(dump(rules).encode()) == bundle
