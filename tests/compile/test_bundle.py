import json

import pytest
from jsonschema import Draft202012Validator

from rulesc.model.bundle import canonical, read_game, with_variant
from rulesc.project import resources
from tests.support import bundle_of, game_of

BUNDLE = Draft202012Validator(resources.schema("bundle").json)


@pytest.mark.parametrize("args", [["1.0.0"], ["1.1.0"], ["--game", "wwb"]])
def test_a_shipped_bundle_is_canonical_and_fits_its_schema(shipped, args):
    content = shipped.run("show", "--format", "json", *args).stdout_bytes
    BUNDLE.validate(json.loads(content))
    assert canonical(json.loads(content)) == content
    assert b"assume" not in content


def test_a_scaled_amount_has_one_form_everywhere():
    bundle = bundle_of("""
        balance: {penalty_percent: 200, penalty_step: 5}
        play: {turn: [choice: [[lose: 10]]]}
    """)
    [[effect]] = bundle["play"]["turn"][0]["options"]
    assert effect["amount"] == {"listed": 10, "pays": {"2": 20, "3": 20, "4": 19}}


def test_requires_names_effects_shape_and_unusual_settings():
    bundle = bundle_of("""
        play: {turn: [choice: [[move: 1]]], chain: true, collision: bump, at_zero: stay, rounds: 3}
    """)
    assert bundle["requires"] == ["chain", "choice", "collision:bump", "move", "ring", "rounds"]
    assert set(bundle["play"]) == {"turn", "chain", "collision", "at_zero", "rounds"}


def test_assume_and_targets_never_reach_the_bundle():
    assert bundle_of("assume: {play: {rounds: 3}}\ntargets: {turns: {max: 9}}") == bundle_of()


def test_the_order_of_tiles_does_not_matter():
    one, other = "a: {name: A}, b: {name: B}", "b: {name: B}, a: {name: A}"
    assert canonical(bundle_of(f"tiles: {{{one}}}")) == canonical(bundle_of(f"tiles: {{{other}}}"))


@pytest.mark.parametrize(
    "change", ["coins: null", "players: {min: 5, max: 6}", "play: {chain: true}", "name: Other"]
)
def test_a_variant_is_the_game_that_its_set_makes(change):
    game = game_of(f"variants: {{v: {{text: Hi, set: {{{change}}}}}}}")
    BUNDLE.validate(game.bundle)
    assert with_variant(game, game.variants[0]).bundle | {"variants": []} == bundle_of(change)


def test_app_keys_pass_through(studio):
    studio.draft("1.0.0")
    studio.draft("1.1.0", "tiles: {a: {name: A, app: {name: 7, z: [1.5, null, no]}}}", "1.0.0")
    assert studio.bundle()["tiles"]["a"]["app"] == {"name": 7, "z": [1.5, None, "no"]}


def test_a_reader_ignores_keys_that_it_does_not_know():
    bundle = bundle_of("play: {rounds: 3}")
    later = {
        k: v | {"new": 1} if k in ("play", "balance", "board") else v for k, v in bundle.items()
    }
    BUNDLE.validate(later | {"new": 1})
    assert read_game(later).play == read_game(bundle).play


def test_a_null_in_app_is_the_apps_own_unless_it_patches(studio):
    studio.draft("1.0.0", "tiles: {a: {name: A, app: {x: null, y: 1}}}")
    studio.draft("1.1.0", "tiles: {a: {app: {y: null}}}", extends="1.0.0")
    apps = [studio.bundle(version)["tiles"]["a"]["app"] for version in ("1.0.0", "1.1.0")]
    assert apps == [{"x": None, "y": 1}, {"x": None}]
