"""The playtest page's opponents, without the page."""

import pytest

from tests.second_engine.node import drive
from tests.support import REPO, bundle_of

SLOW_PHONE = 33_000
STARS = "counters: {stars: {one: star, many: stars}}\n"
DIE = "dice: {die: {faces: [1, 2, 3, 4, 5, 6]}}\n"
ALONE = "players: {min: 1, max: 1}\n"
TRACK = "board: {shape: track, size: 20}\n"


def example(name):
    return bundle_of((REPO / f"examples/{name}.yaml").read_text("utf-8"))


def table(*players, round=1, seat=0, **more):
    return {"start": {"seat": seat, "round": round, "players": players, **more}}


def answers(bundle, players=2, steps=SLOW_PHONE, **job):
    """Return the different answers that it gives for several seeds."""
    found = drive("look-ahead.mjs", bundle=bundle, players=players, steps=steps, **job)
    return {value for answer in found for value in answer.values()}


# In each game, the second of the three options is the right one.
CHOICES = {
    "the most coins": "play: {rounds: 3, turn: [choice: [[gain: 1], [gain: 3], [gain: 2]]]}",
    "the first of the ranking": STARS
    + """play: {rounds: 3, ranking: [stars, coins],
        turn: [choice: [[gain: 50], [spend: 20, gain: {stars: 1}], []]]}""",
    "the most spaces": """play: {rounds: 3, ranking: [owned],
        turn: [choice: [[gain: 50], [claim: here], []], move: 1]}""",
    "a win now": "play: {turn: [choice: [[gain: 50], [win: now], []]]}",
    "staying in": """play: {at_zero: out, rounds: 5,
        turn: [choice: [[lose: 100], [lose: 10], [lose: 100%]]]}""",
    "a race that ends out of sight": """board: {shape: track, size: 900}
play: {turn: [choice: [[move: 1], [move: 3], [gain: 50]]]}""",
    "a goal out of sight": STARS
    + "play: {goal: {stars: 900}, turn: [choice: [[gain: 50], [gain: {stars: 1}], []]]}",
    "an endless game": "play: {turn: [choice: [[], [gain: 1], [lose: 1]]]}",
    "no turn that runs away": """play: {rounds: 3, turn: [if: {has: {coins: 150},
        then: [go_again: 1], else: [choice: [[gain: 50, go_again: 1], [], [lose: 1]]]}]}""",
    "alone, the finish soon": ALONE
    + TRACK
    + "play: {turn: [choice: [[move: 1, gain: 50], [move: 10], [move: 2]]]}",
    "alone, the goal soon": ALONE
    + "play: {goal: {coins: 120}, turn: [choice: [[gain: 2], [gain: 10], [gain: 1]]]}",
    "alone, the most": ALONE + "play: {rounds: 3, turn: [choice: [[], [gain: 9], [gain: 1]]]}",
}


@pytest.mark.parametrize("rules", CHOICES.values(), ids=CHOICES)
def test_it_takes_the_right_option(rules):
    bundle = bundle_of(rules)
    assert answers(bundle, bundle["players"]["min"]) == {1}


def test_it_plays_by_the_variant():
    rules = "play: {rounds: 1, turn: [choice: [[gain: 9], [claim: here]]]}\n"
    bundle = bundle_of(rules + "variants: {land: {name: Land, set: {play: {ranking: [owned]}}}}")
    assert (answers(bundle), answers(bundle, variant="land")) == ({0}, {1})


@pytest.mark.parametrize(("rival", "option"), [(104, 0), (110, 1)])
def test_it_gambles_only_when_it_must(rival, option):
    gamble = "roll: {die: die, needs: [1, 2, 3, 4], then: [gain: 900]}"
    bundle = bundle_of(DIE + f"play: {{rounds: 1, turn: [choice: [[gain: 5], [{gamble}]]]}}")
    assert answers(bundle, **table({"coins": rival}, {}, seat=1)) == {option}


def test_it_takes_from_the_player_who_would_win():
    bundle = bundle_of("play: {rounds: 1, turn: [take: {amount: 10, from: chosen}]}")
    assert answers(bundle, 4, **table({}, {"coins": 115}, {}, {}, seat=3)) == {1}


def test_it_buys_a_key_that_pays_only_if_it_is_used_well():
    bundle = bundle_of(
        DIE
        + """counters: {keys: {one: key, many: keys, max: 1}}
play: {turn: [move_by: die], rounds: 20}
board: {shape: ring, size: 8, spaces: {
  2: {name: Shop, effects: [choice: [[spend: 10, gain: {keys: 1}], []]]},
  6: {name: Vault, on_pass: [choice: [
    [spend: {keys: 1}, gain: 24], [spend: {keys: 1}, gain: 1], [spend: {keys: 1}, gain: 2]]]}}}"""
    )
    assert answers(bundle, inputs=[{"faces": [1]}]) == {0}


@pytest.mark.parametrize(
    ("space", "star", "answer"), [(7, 8, 0), (4, 8, 5), (4, 23, 21), (14, 17, 15), (14, 27, 25)]
)
def test_it_buys_the_star_and_takes_the_short_way_to_it(space, star, answer):
    start = table({"space": space, "coins": 28}, {"space": 11}, round=5, markers={"star": star})
    assert answers(example("party-board"), inputs=[{"faces": [2]}], **start) == {answer}


@pytest.mark.parametrize(("stake", "option"), [(0, 0), (30, 1)])
def test_it_stops_in_time_at_pig(stake, option):
    start = table({"counters": {"points": 0, "stake": stake}}, {})
    assert answers(example("pig"), inputs=[{"faces": [2]}], **start) == {option}


def test_it_beats_random_players():
    job = {"players": 2, "matches": 20, "steps": SLOW_PHONE // 4}
    assert drive("look-ahead.mjs", bundle=example("party-board"), **job) >= 0.8


@pytest.mark.parametrize(
    "turn",
    [
        "[choice: [[gain: 1], [gain: 2]], if: {has: {coins: 1}, then: [go_again: 1]}]",
        "[choice: [[move: 1], [move: 2]]]",
    ],
    ids=["runaway", "endless"],
)
@pytest.mark.parametrize("steps", [-1, 10**9])
def test_it_answers_with_no_time_and_with_no_clock(turn, steps):
    assert answers(bundle_of(f"play: {{turn: {turn}}}"), steps=steps) in ({0}, {1}, {0, 1})
