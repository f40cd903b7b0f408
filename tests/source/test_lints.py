import importlib
import pkgutil
from collections.abc import Iterator

import pytest

from rulesc.compile import compile_bundle
from rulesc.model.bundle import read_game
from rulesc.model.names import filled
from rulesc.model.written import found_at
from rulesc.source import lints
from rulesc.source.finding import Finding
from rulesc.source.tree import Tree
from tests.games import Designer
from tests.support import checked, rules


def on_space(effects, more=""):
    return f"board: {{shape: ring, size: 8, spaces: {{2: {{effects: {effects}}}}}}}\n{more}"


def text(words, effects="[gain: 10]"):
    return on_space(f"{effects}, text: '{words}'", "balance: {reward_percent: 50}")


D6 = "dice: {d: {faces: [1, 2, 3, 4, 5, 6]}}\n"
LOOP = "board: {shape: ring, size: 8, spaces: {4: {effects: [move: 2]}, 6: {effects: %s}}}\n"
TRACK = "board: {shape: track, size: 8}\n"
WHEEL = on_space("[gain: 1]", "decks: {w: {cards: {a: {effects: [move: 1]}}}}\n")
DRAIN = on_space("[lose: 10, go_to: 2]")
COLLIDE = "collision: both_to_start"

FAULTY = [
    (DRAIN + "play: {chain: true}", "error[endless]"),
    (on_space("[lose: 0, go_to: 2]", "play: {chain: true, at_zero: out}"), "error[endless]"),
    (on_space("[go_to: 2, lose: 9]", "play: {chain: true, at_zero: out}"), "error[endless]"),
    (DRAIN + f"play: {{chain: true, {COLLIDE}}}", "warning[endless]"),
    (DRAIN + "play: {chain: true, collision: bump}", "error[endless]"),
    (DRAIN + f"play: {{chain: true, {COLLIDE}}}\nplayers: {{min: 1, max: 1}}", "error[endless]"),
    (f"play: {{turn: [move: 1, go_again: 1], rounds: 2, {COLLIDE}}}", "warning[endless]"),
    (f"play: {{turn: [go_to: start, go_again: 1], rounds: 2, {COLLIDE}}}", "error[endless]"),
    (
        on_space("[draw: a]", "decks: {a: {cards: {x: {effects: [move: 1, draw: a]}}}}\n")
        + f"play: {{{COLLIDE}}}",
        "warning[endless]",
    ),
    (
        f"dice: {{d: {{faces: {list(range(1, 600))}}}}}\nboard: {{shape: track, size: 1000}}\n"
        "play: {turn: [move_by: d]}",
        "warning[flow-unchecked]",
    ),
    (WHEEL + "play: {turn: [draw: w], rounds: 9}", "warning[no-effect]"),
    (WHEEL + "assume: {play: {turn: [draw: w], rounds: 9}}", "warning[no-effect]"),
    (
        on_space("[gain: 1]", "play: {turn: [gain: 1], rounds: 9, chain: true}"),
        "warning[no-effect]",
    ),
    ("play: {turn: [move: 1]}", "warning[no-end]"),
    ("play: {turn: [move: 1], at_zero: out}", "warning[no-end]"),
    ("assume: {play: {turn: [move: 1]}}", "warning[no-end]"),
    ("targets: {broke: {max: 3}}", "warning[wrong-value]"),
    ("targets: {wins_seat_1: {max: 101%}}", "warning[wrong-value]"),
    ("targets: {broke: {min: 0.1, max: 3%}}", "error[wrong-value]"),
    ("board: {shape: ring, size: 3, spaces: {2: nope}}", "error[unknown-tile]"),
    (on_space("[draw: nope]"), "error[unknown-deck]"),
    (on_space("[move_by: d]", "assume: {dice: {d: {faces: [1]}}}"), "error[unknown-die]"),
    ("play: {first: {die: d, needs: [1]}}", "error[unknown-die]"),
    ("assume: {play: {turn: [move_by: d]}}", "error[unknown-die]"),
    ("board: {shape: ring, size: 3, spaces: {4: {name: A}}}", "error[off-board]"),
    ("board: {shape: track, size: 3, spaces: {0: {name: A}}}", "error[off-board]"),
    (on_space("[go_to: 0]"), "error[off-board]"),
    (on_space("[gain: 1]", "coins: null"), "error[no-coins]"),
    (on_space("[spend: 1]"), "error[spend-outside-choice]"),
    (
        on_space("[choice: [[roll: {die: d, needs: [1], then: [spend: 1]}]]]", D6),
        "error[spend-outside-choice]",
    ),
    ("balance: {penalty_percent: 9, penalty_step: 5}", "error[negative-penalty]"),
    ("players: {min: 3, max: 2}", "error[wrong-value]"),
    ("targets: {turns: {min: 3, max: 2}}", "error[wrong-value]"),
    (TRACK + "play: {rounds: 3}", "error[rounds-on-track]"),
    (TRACK + "assume: {play: {rounds: 3}}", "error[rounds-on-track]"),
    (LOOP % "[move: -2]" + "play: {chain: true}", "error[endless]"),
    (LOOP % "[choice: [[go_to: 4], [move: -2]]]" + "play: {chain: true}", "error[endless]"),
    (
        on_space("[draw: a]", "decks: {a: {cards: {x: {effects: [gain: 1, draw: a]}}}}"),
        "error[endless]",
    ),
    (D6 + "play: {turn: [move_by: d, go_again: 1]}", "error[endless]"),
    (on_space("[go_to: 1, go_again: 1]", "play: {turn: [move: 1]}"), "error[endless]"),
    (text("{nope}"), "error[unknown-placeholder]"),
    (text("{lose}"), "error[unknown-placeholder]"),
    (text("open {"), "error[unknown-placeholder]"),
    (text("{name.__class__}"), "error[unknown-placeholder]"),
    (text("{gain}", "[gain: 10, gain: 20]"), "error[ambiguous-placeholder]"),
    ("variants: {a: {text: '{coins.starting}', set: {coins: null}}}", "error[unknown-placeholder]"),
    (on_space("[]", "variants: {a: {set: {board: {size: 1}}}}"), "error[off-board]"),
    ("variants: {a: {set: {board: {shape: null}}}}", "error[missing-key]"),
    ("variants: {a: {set: {notes: x}}}", "error[unknown-key]"),
    (TRACK + "play: {turn: [move: 2], overshoot: stay}", "warning[unreachable-finish]"),
    ("tiles: {a: {name: A}}", "warning[unused]"),
    (D6, "warning[unused]"),
    ("decks: {a: {cards: {x: {}}}}", "warning[unused]"),
    (on_space("[gain: 1]", "balance: {reward_percent: 49}"), "warning[rounds-to-nothing]"),
    (text("Gain 10 coins."), "warning[typed-number]"),
    (on_space("[roll: {die: d, needs: [7]}]", D6), "warning[no-such-face]"),
    (LOOP % "[move: -2]" + "assume: {play: {chain: true}}", "error[endless]"),
    ("dice: {d: {faces: [1]}}\nplay: {first: {die: d, needs: [1]}}", "warning[no-first-player]"),
    ("play: {overshoot: stay}", "warning[no-effect]"),
]

SOUND = [
    DRAIN + "play: {chain: true, at_zero: out}",
    DRAIN + "play: {chain: true}\nassume: {play: {at_zero: out}}",
    "play: {turn: [move: 1, lose: 1, go_again: 1], at_zero: out}",
    # From Start these cards would never hit the finish, but they are drawn on space 1.
    "board: {shape: track, size: 8, spaces: {1: {effects: [draw: a]}}}\nplay: {overshoot: stay}\n"
    "decks: {a: {cards: {x: {effects: [move: 2, draw: a]}}}}",
    LOOP % "[move: -2]",
    LOOP % "[roll: {die: d, needs: [1], else: [move: -2]}]" + D6 + "play: {chain: true}",
    LOOP % "[choice: [[spend: 1, move: -2]]]" + "play: {chain: true}",
    on_space("[draw: a]", "decks: {a: {cards: {x: {effects: [draw: a]}, y: {}}}}"),
    TRACK + "play: {turn: [move: 1, go_again: 1]}",
    text("Gain 5 coins, or {gain}. {{7}} is no number of {board.total}.".replace("7", "x")),
    "tiles: {a: {name: A}}\nvariants: {v: {set: {board: {spaces: {2: a}}}}}",
    D6 + "assume: {play: {turn: [move_by: d], rounds: 9}}",
    WHEEL + "play: {turn: [draw: w], rounds: 9, chain: true}",
    WHEEL + "play: {turn: [draw: w]}\nassume: {play: {rounds: 9, chain: true}}",
    on_space("[lose: 1]", "play: {turn: [move: 1], at_zero: out}"),
    "targets: {broke: {min: 0.01, max: 2.5%}, turns: {max: 30}}",
]


@pytest.mark.parametrize(("change", "expected"), FAULTY)
def test_one_fault_gives_one_diagnostic(change, expected):
    assert [f"{d.severity}[{d.id}]" for d in checked(rules(change)).diagnostics] == [expected]


@pytest.mark.parametrize("change", SOUND)
def test_sound_rules_give_none(change):
    assert checked(rules(change)).diagnostics == []


def test_faults_of_the_schema_do_not_hide_the_others():
    faulty = rules("""
        colour: red
        tiles: {prize: {name: P, effects: [gain: -1, draw: x, go_to: 99], text: "{nope}"}}
        board: {shape: ring, size: 8, spaces: {2: prise}}
    """)
    assert {found.id for found in checked(faulty).diagnostics} == {
        *("unknown-key", "wrong-value", "unknown-deck"),
        *("off-board", "unknown-placeholder", "unknown-tile"),
    }


def test_the_nearest_of_many_ids_is_suggested():
    tiles = {f"tile-number-{n}": {"name": "A"} for n in range(300)}
    board = {"shape": "ring", "spaces": ["tile-numbr-217", *tiles]}
    [found] = checked(rules({"tiles": tiles, "board": board})).diagnostics
    assert found.hint == 'Did you mean "tile-number-217"?'


def test_a_misspelt_part_is_one_fault():
    faulty = rules("Tiles: {a: {name: A}}\nboard: {shape: ring, spaces: [a, a]}")
    [found] = checked(faulty).diagnostics
    assert found.hint == 'Did you mean "tiles"?'


@pytest.mark.parametrize("seed", range(40))
def test_the_lints_read_the_effects_that_are_compiled(seed):
    written = filled(Designer(seed).game())
    tree, game = Tree(written), read_game(compile_bundle("test", written, {}, english=False))
    assert tree.play == game.play
    assert all(tree.effects_at(n) == game.effects_at(n) for n in game.board.positions)
    assert len(tree.nodes) == len(game.every_effect)
    # A prize is written without its `gain`.
    paths = [node.path[:-1] if node.path[0] == "contests" else node.path for node in tree.nodes]
    assert [found_at(written, path) for path in paths] == [node.written for node in tree.nodes]


def test_every_lint_is_in_the_table():
    wired = {check for checks in lints.LINTS.values() for check in checks}
    for found in pkgutil.iter_modules(lints.__path__, "rulesc.source.lints."):
        for name, value in vars(importlib.import_module(found.name)).items():
            gives = getattr(value, "__annotations__", {}).get("return")
            is_own = not name.startswith("_") and getattr(value, "__module__", "") == found.name
            if is_own and gives in (Iterator[Finding], list[Finding]):
                assert value in wired, f"{found.name}.{name}"
