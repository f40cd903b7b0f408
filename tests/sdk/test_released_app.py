"""An app on the client and the engine of 6e77ffe, which the fixtures hold. Never edit those."""

import json
import re
from pathlib import Path

from rulesc.project.resources import engine_source
from tests.second_engine.node import drive
from tests.support import REPO

BASE = """
players: {min: 2, max: 2}
coins: {starting: 10}
balance: {reward_percent: 100}
counters: {stars: {one: star, many: stars}}
dice: {die: {faces: [1, 2]}}
tiles: {spot: {name: Spot, tags: [spot]%(tile)s}}
board: {shape: track, size: 4, spaces: {1: {effects: [%(effect)s]}, 3: spot}%(board)s}
play: {turn: [move: 1]%(play)s}
%(rest)s
"""
MARKER = ", markers: {star: {name: Star, starts: 1, among: spot}}"
CONTEST = "contests: {race: {name: Race, prizes: [5]}}"
FACTORS = {"counter": "stars", "rolled": "rolled", "round": "round"}
FACTORS |= {"level": "level", "owned": "owned"}
TESTS = {"owner": "nobody", "level": 1, "owned": 1, "marker": "star"}

# By its name in `requires`. Each game has nothing else that is new, but what the addition needs.
ADDITIONS = {
    "paths": {"board": ", paths: {1: [2, 3]}"},
    "markers": {"board": MARKER},
    "relocate": {"board": MARKER, "effect": "relocate: star"},
    "contest": {"rest": CONTEST, "effect": "contest: race"},
    "round_end": {"play": ", round_end: [everyone_gains: 1]"},
    "claim": {"effect": "claim: here"},
    "upgrade": {"effect": "upgrade: 1"},
    "free": {"effect": "free: here"},
    "win": {"effect": "win: now"},
    "retire": {"effect": "retire: now"},
    "at_finish:retire": {"play": ", at_finish: retire"},
    "ranking:owned": {"play": ", at_finish: retire, ranking: [owned]"},
    "who:owner": {"effect": "pay: {amount: 1, to: owner}"},
    "for:if": {"effect": "for: {who: others, do: [if: {from_round: 2, then: [gain: 1]}]}"},
    "per": {"effect": "lose: {amount: {stars: 1}, per: round}"},
    **{f"per:{of}": {"effect": f"gain: {{amount: 2, per: {per}}}"} for of, per in FACTORS.items()},
    **{
        f"if:{test}": {"effect": f"if: {{{test}: {value}, then: [gain: 1]}}"}
        | ({"board": MARKER} if test == "marker" else {})
        for test, value in TESTS.items()
    },
}


def seen_by_the_app(studio, games):
    for id, parts in games.items():
        plain = {"effect": "gain: 1", "tile": "", "board": "", "play": "", "rest": ""}
        studio.draft("1.0.0", BASE % (plain | parts), game=id)
        studio.run("release", "1.0.0", "--game", id)
    studio.run("build")
    return drive(Path(__file__).parent / "released-app.mjs")


def supported(source):
    return set(re.search(r"SUPPORTS = Object.freeze\(\s*`([^`]*)`", source)[1].split())


RELEASED = supported((REPO / "tests/fixtures/released-client/rules-engine.mjs").read_text())


def test_every_name_that_the_engine_has_gained_is_tried():
    assert supported(engine_source()) - RELEASED == {*ADDITIONS, "cut_off"}


def test_it_refuses_each_addition_that_changes_play(studio):
    ids = {name: re.sub("[:_]", "-", name) for name in ADDITIONS}
    said = seen_by_the_app(studio, {ids[name]: parts for name, parts in ADDITIONS.items()})
    for name, id in ids.items():
        new = set(json.loads(Path(f"site/{id}/latest.json").read_text())["requires"]) - RELEASED
        assert name in new
        assert said[id]["client"].startswith(f"This app can run no rules of {id}. 1.0.0:")
        assert said[id]["engine"] in {
            f'This engine does not know the requirement "{each}".' for each in new
        }


def test_it_plays_named_values_a_jump_to_a_tag_and_the_look(studio):
    parts = {
        "effect": "{gain: $prize}, {go_to: spot}",
        "tile": ', colour: "#4c9be8", icon: ★',
        "board": ", grid: [[0, 1, 2], [5, 4, 3]]",
        "rest": "values: {prize: 7}",
    }
    said = seen_by_the_app(studio, {"test": parts})["test"]
    assert (said["client"], said["engine"]["space"], said["engine"]["coins"]) == ("1.0.0", 3, 17)
