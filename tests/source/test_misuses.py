"""Wheels, counters, tags, tests and effects on others: how they are read, and each misuse."""

import pytest

from rulesc.source.edits import with_edit
from tests.support import REPO, checked, rules

STARS = "counters: {stars: {one: star, many: stars, max: 3}}\n"
POT = "coins: {starting: 100, pot: 0}\n"
D6 = "dice: {d: {faces: [1, 2, 3, 4, 5, 6]}}\n"
PAIR = "dice: {d: {faces: [1, 2, 3, 4, 5, 6], count: 2}}\n"
ROLL = "play: {turn: [move_by: d], rounds: 9}\n"
STEP = "play: {turn: [move: 1], rounds: 9}\n"
SOLO = "players: {min: 1, max: 1}\n"
TRACK = "board: {shape: track, size: 8}\n"


def tile(keys, shape="ring"):
    return f"board: {{shape: {shape}, size: 8, spaces: {{2: {{{keys}}}}}}}\n"


def does(effects, shape="ring"):
    return tile(f"effects: [{effects}]", shape)


def given(test):
    return does(f"if: {{{test}, then: [skip_turns: 1]}}")


def wheel(*effects):
    wedges = ", ".join(f"w{n}: {{effects: [{each}]}}" for n, each in enumerate(effects))
    return f"wheels: {{big: {{wedges: {{{wedges}}}}}}}"


STAR = does("gain: {stars: 1}") + STARS
NO_COINS = STAR + "coins: null\n"
LOOP = tile("effects: [go_to: 2], chain: true")

# Each has the rules, the id, the key or value pointed at, and some of what is said.
ERRORS = [
    (does("spin: bigg") + wheel(""), "unknown-wheel", "bigg", 'Did you mean "big"?'),
    (does("spin: big") + f"assume: {{{wheel('')}}}", "unknown-wheel", "big", "only assumed"),
    (does("spin: d") + D6 + ROLL, "unknown-wheel", '"d"', "move_by or roll"),
    (f"assume: {{{wheel('draw: x')}}}", "unknown-deck", "x", 'The wedge "w0"'),
    (does("gain: {star: 1}") + STARS, "unknown-counter", "star", 'Did you mean "stars"?'),
    (given("has: {coin: 1}"), "unknown-counter", "coin", 'Did you mean "coins"?'),
    ("play: {ranking: [gems]}", "unknown-counter", "gems", "The ranking"),
    ("assume: {play: {goal: {gems: 1}}}", "unknown-counter", "gems", "The goal"),
    (STAR + "targets: {final_star: {max: 1}}", "unknown-counter", "final_star", '"stars"?'),
    (tile("tags: [red], effects: [advance_to: redd]"), "unknown-tag", "redd", '"red"?'),
    (does("advance_to: {tag: start}"), "unknown-tag", "start", "start alone"),
    (given("at: '5'"), "unknown-tag", "5", "without quotes"),
    (tile("tags: ['1984']"), "wrong-id", "1984", "holds a letter"),
    (tile("tags: [finish]"), "wrong-id", "finish", "cannot be a tag"),
    (tile("tags: [Red], effects: [advance_to: Red]"), "wrong-id", "Red", 'Try "red"'),
    ("counters: {pot: {one: a, many: b}}", "wrong-id", "pot", "cannot name a counter"),
    (does("gain: {coins: 5}"), "wrong-value", "coins", "only the number"),
    ("play: {goal: {shields: 5}}", "wrong-value", "shields", "no counter"),
    (does("gain: {a: 1, b: 1}"), "wrong-value", "{", "one counter"),
    (does("gain: {move: -1}"), "wrong-value", "-1", "lose: {move: 1}"),
    (does("swap: leader"), "leader-on-ring", "leader", "furthest"),
    (does("swap: others"), "wrong-value", "others", "just one"),
    (does("take: {amount: 1, from: everyone}"), "wrong-value", "everyone", 'only "for"'),
    (does("pay: 10"), "wrong-type", "10", "write lose"),
    (does("wait: 2"), "wrong-value", "2", "skip_turns: 2"),
    (does("move: roled"), "wrong-type", "roled", '"rolled"?'),
    (does("for: {who: next, do: [go_again: 1]}"), "misplaced-effect", "go_again", "holds only"),
    (does("for: {who: next, do: [move: again]}"), "misplaced-effect", "move", '"move: again"'),
    (
        does("for: {who: next, do: [move: 1]}") + "assume: {play: {collision: bump}}",
        *("misplaced-effect", "move", "collision: bump"),
    ),
    (tile("on_pass: [choice: [[swap: next]]]"), "misplaced-effect", "swap", "on_pass"),
    (tile("on_pass: [for: {who: next, do: [go_to: 1]}]"), "misplaced-effect", "go_to", "on_pass"),
    (tile("on_pass: [wait: for_rescue]"), "misplaced-effect", "wait", "on_pass"),
    (tile("on_pass: [gian: 1]"), "unknown-effect", "gian", '"gain"?'),
    (tile("on_pass: [spend: 1]"), "spend-outside-choice", "spend", "lose: 1"),
    (does("spend: {stars: 1}") + STARS, "spend-outside-choice", "spend", "lose: {stars: 1}"),
    (does("pay: {amount: 1, to: pot}"), "no-pot", "pot", "pot: 0"),
    (does("pay: {amount: {stars: 1}, to: pot}") + STARS + POT, "wrong-value", "pot", "only coins"),
    (does("lose: 101%"), "wrong-value", "101%", "1% to 100%"),
    (does("lose: 2.5%"), "wrong-value", "2.5%", "whole number"),
    (does("gain: -5%"), "wrong-value", "-5%", "lose: 5%"),
    (does("choice: [[spend: 5%]]"), "wrong-type", "5%", "cannot be a percentage"),
    (does("swap: richest") + "coins: null", "no-coins", "richest", "no coins"),
    (given("is: poorest") + "coins: null", "no-coins", "poorest", "no coins"),
    (given("has: {coins: 1}") + "coins: null", "no-coins", "coins", "no coins"),
    ("play: {goal: {coins: 5}}\ncoins: null", "no-coins", "coins", "no coins"),
    (does("if: {then: [gain: 1]}"), "missing-key", "if", "no test"),
    ("play: {turn: [app_effect: x]}", "misplaced-effect", "app_effect", "not in the turn"),
    (does("choice: [[app_effect: x]]"), "needs-text", "app_effect", "Space 2 needs"),
    ("play: {goal: {coins: 100}}", "wrong-value", "100", "start with"),
    (STAR + "play: {goal: {stars: 4}}", "wrong-value", "4", "stops at 3"),
    (STAR + "play: {goal: {stars: 2, coins: 200}}", "wrong-value", "goal", "one counter"),
    (STAR.replace("max: 3", "max: 3, starting: 4"), "wrong-value", "4", "above its max"),
    (given("at: 9"), "off-board", "9", "off the board"),
    (does("advance_to: 0"), "off-board", "0", "advance_to: start"),
    (PAIR.replace("2}", "11}"), "limit", "11", "10 dice"),
    (wheel(*[""] * 101), "limit", "wedges", "100 wedges"),
    ("wheels: {a: {wedges: {b: {weight: 1000001}}}}", "limit", "1000001", "1,000,000."),
    ({"counters": {f"c{n}": {"one": "a", "many": "b"} for n in range(33)}}, "limit", "cou", "32"),
    (LOOP, "endless", "2", "its chain"),
    (does("spin: big") + wheel("gain: 1, spin: big"), "endless", "big", "does not spin again"),
    (tile("effects: [spin: big], chain: true") + wheel("go_to: 2"), "endless", "2", "loop"),
    (
        does("draw: a") + "decks: {a: {chain: true, cards: {x: {effects: [go_to: 2]}}}}",
        *("endless", "2", "loop"),
    ),
    (tile("tags: [red], effects: [advance_to: red], chain: true"), "endless", "2", "loop"),
    (tile("effects: [if: {at: 2, then: [go_to: 2]}], chain: true"), "endless", "2", "loop"),
    (D6 + "play: {turn: [roll: d, move: rolled, go_again: 1]}", "endless", "turn", "goes again"),
]

WARNINGS = [
    (STARS, "unused", "stars", "never used"),
    (wheel(""), "unused", "big", "never used"),
    (tile("tags: [red]"), "unused", "red", 'The tag "red"'),
    (POT, "unused", "pot", "never used"),
    (POT + does("pay: {amount: 1, to: pot}"), "unused", "pot", "Nothing ever takes"),
    (POT + does("take: {amount: 1, from: pot}"), "no-effect", "pot", "always empty"),
    (PAIR + does("roll: {die: d, needs: [1, 12]}"), "no-such-face", "[", "never totals 1."),
    (PAIR + ROLL + given("rolled: [12, 13]"), "no-such-face", "[", "totals 13."),
    (PAIR + ROLL + given("shows: [4]"), "never-holds", "shows", "of 1 die"),
    (PAIR + ROLL + given("shows: [4, 7]"), "never-holds", "shows", "4 and 7"),
    (D6 + ROLL + given("doubles: 1"), "never-holds", "doubles", "one die"),
    (STEP + given("rolled: [1]"), "never-holds", "rolled", "ever rolled"),
    (STEP + does("move: rolled"), "no-effect", "move", "ever rolled"),
    (STEP + given("from_round: 10"), "never-holds", "from_round", "round 9"),
    (STARS + given("has: {stars: 1}"), "never-holds", "stars", "nothing gives"),
    (
        STARS + does("gain: {stars: 1}, choice: [[spend: {stars: 4}]]"),
        *("never-holds", "stars", "stop at 3"),
    ),
    (
        does("shield: 1, if: {has: {shields: 2}, then: [gain: 1]}") + "play: {max_shields: 1}",
        *("never-holds", "shields", "stop at 1"),
    ),
    (
        STARS + does("take: {amount: {stars: 1}, from: next}") + "play: {goal: {stars: 2}}",
        *("never-holds", "stars", "reach the goal"),
    ),
    ("play: {max_shields: 1}", "no-effect", "max_shields", "nothing gives"),
    (NO_COINS + "play: {rounds: 9, goal: {stars: 2}}", "no-coins", "rounds", "ranking: [stars]"),
    (TRACK + "play: {ranking: [coins]}", "no-effect", "ranking", "at the finish"),
    (STEP + tile("on_pass: [gain: 1]"), "no-effect", "on_pass", "more than one space"),
    (
        "board: {shape: track, finish_on_last: true, spaces: [null, {on_pass: [gain: 1]}]}",
        *("no-effect", "on_pass", "the finish"),
    ),
    (does("advance_to: start", "track"), "no-effect", "advance_to", "never ahead"),
    (SOLO + does("swap: next"), "no-effect", "swap", "one player"),
    (does("wait: for_rescue, gain: 1"), "no-effect", "{", 'after "wait"'),
    (does("if: {from_round: 2}"), "no-effect", "if", "no effects"),
    (
        does("gain: 1") + "decks: {a: {cards: {x: {effects: [move: 1]}}}}\n"
        "play: {turn: [draw: a], rounds: 9}",
        *("no-effect", "turn", 'chain: true to the deck "a"'),
    ),
    (LOOP + "play: {collision: return}", "endless", "2", "meets another"),
    (
        TRACK + "dice: {d: {faces: [1], count: 2}}\nplay: {turn: [move_by: d], overshoot: stay}",
        *("unreachable-finish", "board", "beyond space 8"),
    ),
    (tile("effects: [lose: 10%], text: Lose 20%."), "typed-number", "Lose", "says 20"),
]

SOUND = [
    NO_COINS + "play: {rounds: 9, ranking: [stars]}",
    NO_COINS + SOLO + "play: {rounds: 9, goal: {stars: 2}}",
    "coins: null\nplay: {rounds: 9}",
    STAR + "play: {turn: [move: 1], goal: {stars: 2}}",
    STAR + "play: {turn: [move: 1, go_again: 1], goal: {stars: 2}}",
    "coins: {starting: 1, start_bonus: 1}\nplay: {turn: [move: 1, go_again: 1], goal: {coins: 9}}",
    tile("on_pass: [lose: 1]") + "play: {turn: [move: 2, go_again: 1], at_zero: out}",
    "play: {turn: [take: {amount: 1, from: next}, go_again: 1], at_zero: out}",
    does("wait: for_rescue") + "play: {turn: [go_again: 1, move: 1], rounds: 9}",
    does("gain: 1") + wheel("move: 1") + "\nplay: {turn: [spin: big], rounds: 9}",
    does("gain: 1") + f"assume: {{{wheel('move: 1')}, play: {{turn: [spin: big], rounds: 9}}}}",
    does("spin: big") + wheel("go_to: 2"),
    tile("effects: [go_to: 2], chain: false") + "play: {chain: true}",
    TRACK + "play: {turn: [for: {who: others, do: [move: 1]}]}",
    does("move: again", "track") + "play: {turn: [move: 2], overshoot: stay}",
    PAIR + does("roll: {die: d, needs: [12]}"),
    given("rolled: [7]"),
    given("from_round: 5") + STEP + "variants: {short: {set: {play: {rounds: 3}}}}",
    does("swap: next") + f"variants: {{solo: {{set: {{{SOLO.strip()}}}}}}}",
    tile("effects: [app_effect: x], text: Tap 3 times.") + STARS + "play: {goal: {stars: 2}}",
    tile("effects: [if: {has: {coins: 50}, then: [lose: 10%]}], text: With 50 coins lose 10%."),
    tile("effects: [gain: {stars: 1}], note: Worth 20 coins.") + STARS + "play: {goal: {stars: 2}}",
]


@pytest.mark.parametrize(
    ("severity", "change", "id", "place", "said"),
    [*(("error", *row) for row in ERRORS), *(("warning", *row) for row in WARNINGS)],
)
def test_a_misuse_gives_one_diagnostic_at_its_place(severity, change, id, place, said):
    [found] = checked(rules(change)).diagnostics
    assert (found.severity, found.id) == (severity, id)
    assert said in f"{found.message} {found.hint}"
    assert found.source_line[found.column - 1 :].startswith((place, f'"{place}'))


@pytest.mark.parametrize("change", SOUND)
def test_sound_rules_give_none(change):
    assert checked(rules(change)).diagnostics == []


@pytest.mark.parametrize("path", sorted(REPO.glob("examples/*.yaml")), ids=lambda path: path.name)
def test_an_example_has_no_fault(studio, path):
    assert studio.faults(path) == []


@pytest.mark.parametrize("goal", ["{coins: 500}", "{stars: null, coins: 500}"])
def test_a_new_goal_takes_the_place_of_the_old(goal):
    varied = f"play: {{goal: {{stars: 2}}}}\nvariants: {{v: {{set: {{play: {{goal: {goal}}}}}}}}}"
    result = checked(rules(does("gain: 1, gain: {stars: 1}") + STARS + varied))
    assert result.diagnostics == []
    assert result.variants["v"].data["play"]["goal"] == {"coins": 500}
    assert with_edit(result.source, "play.goal.coins=500").data["play"]["goal"] == {"coins": 500}


def test_an_edit_inside_an_assumed_wheel_is_refused(studio):
    assumed = f"assume: {{{wheel('move: 1')}, play: {{turn: [spin: big], rounds: 9}}}}"
    edit = "wheels.big.wedges.w0.weight=2"
    result = studio.run("analyze", studio.draft("1.0.0", assumed), "--set", edit, status=2)
    assert "Set assume.wheels.big.wedges.w0.weight instead." in result.output
