import json
import re
import shutil

import pytest

from tests.analysis.tools import result_of, track
from tests.support import REPO


@pytest.fixture
def season(studio):
    (studio.root / "rules/season").mkdir(parents=True)
    shutil.copy(REPO / "examples/wheel-season.yaml", "rules/season/1.0.0.yaml")
    return studio


def test_the_impact_says_what_the_thief_does(season):
    season.draft("1.1.0", "tiles: {thief: {effects: []}}", extends="1.0.0", game="season")
    said = season.run(
        "diff", "1.1.0", "1.0.0", "--impact", "--players", 2, "--skill", "random"
    ).stdout
    assert re.search(r"Thief \(7, 19\) moves [\d.]+ between players \(was 0\)", said)
    assert "going broke rises" in said


def test_a_counter_has_a_figure_and_may_have_a_target(season):
    season.draft("1.1.0", "targets: {final_stars: {min: 5}}", extends="1.0.0", game="season")
    args = ("analyze", "--matches", 2000, "--players", 2, "--skill", "random")
    assert "Stars at the end" in season.run(*args, status=1).stdout
    [result] = json.loads(season.run(*args, "--format", "json", status=1).stdout)["results"]
    assert 1 < result["metrics"]["final_stars"]["value"] < 5


def test_a_stalemate_never_ends():
    wait = {"effects": [{"wait": "for_rescue"}]}
    metrics = result_of(track(3, [1, 3, 3, 3], {1: wait}), 1, "simulation").metrics
    assert metrics["never_ends"].value == pytest.approx(0.25, abs=0.006)
    assert (metrics["turns"].value, metrics["turns_median"].value) == (None, 1)


def test_the_page_leaves_out_no_rule_that_decides_a_turn(season):
    edit = "tiles: {prize: {effects: [move: 2]}}"
    season.draft("1.1.0", edit, extends="1.0.0", game="season")
    page = season.run("show").stdout
    assert "the space where you arrive has no effect" in page
    assert "A forward move that ends on Start pays the start bonus too." in page


@pytest.mark.parametrize(
    ("edit", "hint"),
    [
        ("tiles: {tax: {effects: [pay: {amount: 0.1, to: pot}]}}", "amount: 10%"),
        ("tiles: {tax: {effects: [take: {amount: all, from: pot}]}}", "amount: 100%"),
        ("wheels: {big: {wedges: {one: {weight: 25%}}}}", "over all the weights"),
        ("tiles: {tax: {effects: [advance_to: thief]}}", "tags: [thief]"),
    ],
)
def test_a_likely_slip_gets_the_hint_that_it_needs(season, edit, hint):
    season.draft("1.1.0", edit, extends="1.0.0", game="season")
    assert hint in season.faults()[0]["hint"]


def test_stars_that_decide_nothing_get_a_warning(season):
    season.draft("1.1.0", "play: {ranking: null, goal: null}", extends="1.0.0", game="season")
    [fault] = season.faults()
    assert fault["message"].startswith('"stars" does nothing here')
