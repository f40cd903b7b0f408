import pytest

BASE = """
notes: First.
min_app_version: 1.0.0
tiles: {a: {name: A, effects: [gain: 1, gain: 2], note: Hi.}}
board: {shape: ring, spaces: [a, {name: B, effects: [draw: d]}, null, a]}
decks: {d: {cards: {x: {}, y: {}}}}
variants: {v: {name: V, set: {session_minutes: 5, board: {size: 9}}}}
"""


@pytest.fixture
def extended(studio):
    studio.draft("1.0.0", BASE)

    def bundle(patch):
        studio.draft("1.1.0", patch, extends="1.0.0")
        return studio.bundle("1.1.0")

    return bundle


def spaces(bundle):
    return {space["number"]: space.get("tile") for space in bundle["board"]["spaces"]}


def test_maps_merge_lists_are_replaced_and_null_removes(extended):
    tile = extended("tiles: {a: {effects: [move: 1], note: null}}")["tiles"]["a"]
    assert (tile["name"], tile["effects"]) == ("A", [{"type": "move", "spaces": 1}])
    assert "note" not in tile


def test_notes_are_not_inherited(extended):
    bundle = extended("")
    assert "notes" not in bundle
    assert bundle["min_app_version"] == "1.0.0"


def test_inherited_keys_keep_their_place(extended):
    [deck] = extended("decks: {d: {cards: {z: {}, x: {copies: 2}}}}")["decks"]
    assert [card["id"] for card in deck["cards"]] == ["x", "y", "z"]


def test_a_space_is_replaced_whole_even_in_a_list(extended):
    bundle = extended("board: {spaces: {'2': {effects: [draw: d]}, 4: null}}")
    assert list(spaces(bundle)) == [1, 2]
    assert "name" not in spaces(bundle)[2]
    assert bundle["board"]["size"] == 4


def test_a_list_of_spaces_replaces_them_all_and_the_size(extended):
    bundle = extended("board: {spaces: [null, a]}")
    assert (spaces(bundle), bundle["board"]["size"]) == ({1: None, 2: "a"}, 2)


def test_a_variants_set_is_replaced_whole(extended):
    [variant] = extended("variants: {v: {set: {session_minutes: 7}}}")["variants"]
    assert variant["name"] == "V"
    assert "board" not in variant["overrides"]


def test_a_fault_is_shown_where_the_value_was_written(studio):
    head = "format: 1\nversion: 1.0.0\nname: T\nplayers: {min: 1, max: 1}\n"
    studio.write(
        "rules/test/1.0.0.yaml",
        head + "tiles: {a: {name: A}}\nboard:\n  shape: ring\n  spaces:\n    - null\n    - a\n",
    )
    studio.draft("1.1.0", "", extends="1.0.0")
    studio.draft("1.2.0", "tiles: {a: null}\nsession_minutes: 0", extends="1.1.0")
    assert {(f["file"], f["line"], f["column"], f["id"]) for f in studio.faults()} == {
        ("rules/test/1.0.0.yaml", 10, 7, "unknown-tile"),
        ("rules/test/1.2.0.yaml", 5, 18, "wrong-value"),
    }


@pytest.mark.parametrize(
    ("base", "fault"),
    [("1.1.0", "wrong-extends"), ("0.9.0", "wrong-extends"), ("1.0", "wrong-version")],
)
def test_only_an_existing_lower_version_can_be_extended(studio, base, fault):
    studio.draft("1.1.0", extends=base)
    assert studio.fault_ids() == [fault]


@pytest.mark.parametrize(
    ("patch", "fault"),
    [
        ("Min_App_Version: null", "unknown-key"),
        ("min_app_version:", "empty-value"),
        ("tiles: {b: null}", "empty-value"),
        ("tiles: {a: {name: Rest, then run}}", "needs-quotes"),
        ("board: {size: 9, spaces: [a, {effects: [draw: d]}]}", "wrong-value"),
    ],
)
def test_a_patch_hides_no_slip(studio, patch, fault):
    studio.draft("1.0.0", BASE)
    studio.draft("1.1.0", patch, extends="1.0.0")
    assert studio.fault_ids() == [fault]


def test_a_long_chain_loads_from_its_end(studio):
    studio.draft("1.0.0")
    for n in range(1, 1001):
        studio.draft(f"1.{n}.0", f"session_minutes: {n}", extends=f"1.{n - 1}.0")
    assert studio.bundle("1.1000.0")["session_minutes"] == 1000


def test_a_fault_on_a_released_line_names_the_draft_to_fix(studio):
    studio.release("1.0.0", "board: {shape: ring, size: 12, spaces: {12: {name: Last}}}")
    studio.draft("1.1.0", "board: {size: 11}", extends="1.0.0")
    studio.draft("1.2.0", extends="1.1.0")
    [fault] = studio.faults()
    assert (fault["id"], fault["file"]) == ("off-board", "rules/test/1.0.0.yaml")
    assert "released, so make the fix in rules/test/1.1.0.yaml" in fault["hint"]


def test_a_fault_on_an_earlier_drafts_line_names_the_draft_that_has_it(studio):
    studio.draft("1.0.0", "board: {shape: ring, size: 12, spaces: {12: {name: Last}}}")
    studio.draft("1.1.0", "board: {size: 11}", extends="1.0.0")
    [fault] = studio.faults()
    assert "found in rules/test/1.1.0.yaml" in fault["hint"]
