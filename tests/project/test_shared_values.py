"""A value that YAML aliases share is tuned everywhere, and never split in silence."""

import json
from pathlib import Path

import pytest

from rulesc.drafts.find import find_rules
from rulesc.drafts.prepare import prepare
from rulesc.project.project import Project

DRAFT = "rules/test/1.0.0.yaml"
RULES = """\
format: 1
version: 1.0.0
name: Test
players: {min: &few 2, max: 2}
coins: {starting: 10}
play: {turn: [move: 1], rounds: 5}
tiles:
  one: &tile {name: One, effects: [gain: &prize 10]}
  two: {name: Two, effects: [gain: *prize]}
  merged: {<<: *tile, name: Merged}
  apart: {<<: *tile, name: Apart, effects: [gain: 10]}
  small: {name: Small, effects: [gain: *few]}
board: {shape: ring, spaces: [null, one, two, merged, apart, {name: Own, effects: [gain: *prize]}, small]}
variants:
  rich: {name: Rich, set: {coins: {starting: 50}}}
  even: {name: Even, set: {coins: {starting: *prize, start_bonus: 1}}}
"""  # noqa: E501
GAINS = ["tiles.one", "tiles.two", "tiles.merged", "board.spaces.6"]


def played(*edits, variant=None):
    return prepare(find_rules(Project(Path("rules")), None, None), variant, edits).source.data


def gains(rules):
    tiles = [*rules["tiles"].values(), rules["board"]["spaces"]["6"]]
    return [tile["effects"][0]["gain"] for tile in tiles]


def tune(studio, path, least, *more, status=0):
    options = ["--target", f"final_coins={least}:", "--vary", f"{path}=10:30:10", "--matches", 200]
    return studio.run("tune", *options, "--format", "json", "--write", *more, status=status)


@pytest.fixture
def shared(studio):
    studio.write(DRAFT, RULES)
    return studio


@pytest.mark.parametrize("tile", GAINS)
def test_a_trial_edit_reaches_every_use_and_no_equal_number(shared, tile):
    rules = played(f"{tile}.effects.0.gain=20")
    assert (gains(rules), rules["coins"]["starting"]) == ([20, 20, 20, 10, 2, 20], 10)


def test_a_place_with_its_own_edit_keeps_it(shared):
    rules = played("tiles.one.effects.0.gain=20", "tiles.two.effects.0.gain=30")
    assert gains(rules)[:2] == [20, 30]
    assert gains(played("tiles.apart.effects.0.gain=20")) == [10, 10, 10, 20, 2, 10]


@pytest.mark.parametrize("tile", GAINS)
def test_tuning_changes_the_anchor_and_gives_the_figures_of_what_it_wrote(shared, tile):
    # Four of the five spaces pay the prize, so 20 is enough only if all of them follow.
    result = tune(shared, f"{tile}.effects.0.gain", 95)
    assert shared.read(DRAFT) == RULES.replace("&prize 10", "&prize 20")
    assert "this also changes" in result.stderr and "alias-split" not in result.stderr
    analysis = shared.run("analyze", "--format", "json", "--matches", 200).stdout
    before, after = (json.loads(text)["results"][0] for text in (result.stdout, analysis))
    assert before["metrics"]["final_coins"] == after["metrics"]["final_coins"]


def test_a_draft_that_inherits_the_aliases_gets_every_place(shared):
    shared.run("release", "1.0.0")
    shared.draft("1.1.0", extends="1.0.0")
    tune(shared, "tiles.two.effects.0.gain", 95)
    assert gains(played()) == [20, 20, 20, 10, 2, 20]
    assert shared.read(DRAFT) == RULES


def test_a_variant_takes_inherited_values_into_its_set(shared):
    tune(shared, "tiles.two.effects.0.gain", 135, "--variant", "rich")
    assert gains(played(variant="rich")) == [20, 20, 20, 10, 2, 20]
    assert gains(played()) == [10, 10, 10, 10, 2, 10]


def test_an_alias_in_a_variant_is_followed(shared):
    tune(shared, "coins.starting", 105, "--variant", "even")
    assert shared.read(DRAFT) == RULES.replace("&prize 10", "&prize 20")


def test_one_value_is_not_varied_twice_nor_with_the_players(shared):
    twice = ["--vary", "tiles.two.effects.0.gain=10:20:5"]
    assert "varied twice" in tune(shared, "tiles.one.effects.0.gain", 1, *twice, status=2).stderr
    assert '"players.min"' in tune(shared, "tiles.small.effects.0.gain", 1, status=2).stderr
    assert shared.read(DRAFT) == RULES


@pytest.mark.parametrize(
    ("names", "parted"),
    [
        (["Two"], {"tiles.two.effects.0.gain"}),
        (["Merged"], {"tiles.merged.effects"}),
        (
            ["One", "Two", "Merged"],
            {"board.spaces.5.effects.0.gain", "variants.even.set.coins.starting"},
        ),
        (["Apart"], set()),
    ],
)
def test_an_import_says_which_aliases_it_splits(shared, names, parted):
    shared.run("export", "--out", "sheets")
    lines = shared.read("sheets/Tiles.csv").splitlines()
    edited = [x.replace("10", "25") if set(x.split(",")) & set(names) else x for x in lines]
    shared.write("sheets/Tiles.csv", "\n".join(edited))
    said = shared.run("import", "sheets", "--into", "1.0.0").stderr.splitlines()
    warned = [line.split(" shared ")[0].split()[-1] for line in said if "[alias-split]" in line]
    assert set(warned) == parted
    assert gains(played()).count(25) == len(names)
