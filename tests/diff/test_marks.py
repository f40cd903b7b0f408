import pytest

from rulesc.diff.marks import marks
from tests.support import game_of, rules

BASE = rules("""
tiles:
  prize: {name: Prize, effects: [gain: 10]}
  tax: {name: Tax, effects: [lose: 10]}
  slide: {name: Slide, effects: [go_to: 5]}
  fork: {name: Fork, effects: [choice: [[gain: 1], [move: 1]]]}
board: {shape: ring, size: 12, spaces: {3: prize, 5: tax, 8: slide, 10: fork}}
""")


def board(size=12, **spaces):
    placed = {number: id for id, number in spaces.items()}
    return {"board": {"shape": "ring", "size": size, "spaces": placed}}


def tile(id, **keys):
    return {"tiles": BASE["tiles"] | {id: BASE["tiles"][id] | keys}}


def both(*numbers):
    return dict.fromkeys(numbers, "changed"), dict.fromkeys(numbers, "changed")


@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        ({"name": "Other"}, both()),
        ({"players": {"min": 2, "max": 6}}, both()),
        (tile("fork", effects=[{"choice": [[{"move": 1}], [{"gain": 1}]]}]), both()),
        (tile("prize", effects=[{"gain": 11}]), both(3)),
        (tile("prize", effects=[{"move": 2}]), both(3)),
        (tile("tax", name="Toll"), both(5)),
        (tile("slide", effects=[{"go_to": 3}]), both(8)),
        ({"balance": {"penalty_percent": 200}}, both(5)),
        ({"coins": {"starting": 100, "start_bonus": 5}}, both(1)),
        (board(tax=5, slide=8, fork=10), both(3)),
        (
            board(prize=11, tax=5, slide=8, fork=10),
            ({3: "moved", 11: "changed"}, {3: "changed", 11: "moved"}),
        ),
    ],
)
def test_a_space_is_marked_if_its_own_rule_differs(edit, expected):
    found = marks(game_of(BASE), game_of(BASE | edit))
    assert found == expected


def test_spaces_that_only_shift_have_no_mark_but_a_jump_that_goes_astray_has():
    longer = BASE | board(13, prize=3, tax=6, slide=9, fork=11)
    before, after = marks(game_of(BASE), game_of(longer))
    assert (before, sorted(after.values()), after[9]) == (
        {8: "changed"},
        ["changed", "new"],
        "changed",
    )
    followed = game_of(longer | tile("slide", effects=[{"go_to": 6}]))
    assert [list(side.values()) for side in marks(followed, game_of(BASE))] == [["removed"], []]
