"""Named values, junctions and the other parts of a party board, in sheets."""

from pathlib import Path

import openpyxl
import pytest

from tests.sheets.editing import Sheets
from tests.sheets.office import converted
from tests.sheets.test_round_trip import OUTS, assert_unchanged
from tests.support import REPO, files_under

FILE = "rules/party/1.1.0.yaml"


def exported(studio, example):
    text = (REPO / f"examples/{example}.yaml").read_text("utf-8")
    studio.write(FILE, text.replace("version: 1.0.0", "version: 1.1.0"))
    return Sheets(studio)


@pytest.fixture
def party(studio):
    return exported(studio, "party-board")


def assert_changes(studio, *pairs, path="sheets"):
    """The file must be as it was, but for each old text, which gives way to the new."""
    expected = studio.read(FILE)
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert expected.count(old) == 1
        expected = expected.replace(old, new)
    assert "sheet-" not in studio.run("import", path, "--into", "1.1.0").stderr
    assert studio.read(FILE) == expected


def cell(book, sheet, key, column):
    heads = [head.value for head in book[sheet][1]]
    return next(row[heads.index(column)] for row in book[sheet] if row[0].value == key)


def test_a_value_is_one_row_and_its_uses_keep_its_name(party):
    settings = {row["key"]: row for row in party.rows("Settings")}
    assert settings["values.toll"]["value"] == "4"
    assert settings["contests.minigame.prizes.1"]["pays with 2"] == "3"
    uses = [row for row in party.rows("Tiles") if row["id"] == "bridge"]
    assert [(row["value"], row["pays with 4"]) for row in uses] == [("$toll", "4")] * 2
    assert [row["exits"] for row in party.rows("Board")[2:5]] == ["", "5 or 21", ""]


MEADOW, FOUR = {"id": "meadow"}, {"space": "4"}
GAIN = "[gain: 3]"


@pytest.mark.parametrize(
    ("sheet", "where", "values", "old", "new"),
    [
        ("Settings", {"key": "values.toll"}, {"value": 6}, "toll: 4", "toll: 6"),
        ("Settings", {"key": "values.toll"}, {"value": "$6"}, "toll: 4", "toll: 6"),
        ("Settings", {"key": "values.toll"}, {"value": "10%"}, "toll: 4", "toll: 10%"),
        ("Settings", {"pays with 2": "6"}, {"value": "$toll"}, "[6, 3]", "[$toll, 3]"),
        ("Settings", {"key": "board.markers.star.starts"}, {"value": 17}, "ts: 8", "ts: 17"),
        *(
            ("Tiles", MEADOW, {"value": typed}, GAIN, "[gain: $toll]")
            for typed in ("$toll", " $ Toll")
        ),
        *(
            ("Tiles", MEADOW, {"value": typed}, GAIN, "[gain: 30]")
            for typed in ("$30", "$30.00", "'$30", "$ 30")
        ),
        ("Tiles", MEADOW, {"per": "Stars"}, GAIN, "[gain: {amount: 3, per: stars}]"),
        ("Tiles", {"id": "gull"}, {"per": "round"}, "richest}", "richest, per: round}"),
        ("Tiles", MEADOW, {"effect": "retire", "value": "now"}, GAIN, "[retire: now]"),
        ("Tiles", MEADOW, {"board colour": "#FFAA00"}, "#4c9be8", "#FFAA00"),
        ("Tiles", {"id": "gull"}, {"board icon": ""}, " icon: 🐦,", ""),
        *(
            ("Board", FOUR, {"exits": typed}, "[5, 21]", "[5, 22, 21]")
            for typed in ("5 or 22 or 21", "5,22,21", "5; 22 OR 21", "[5, 22, 21]")
        ),
        ("Board", {"space": "28"}, {"exits": ""}, ", 28: [1]", ""),
        ("Board", {"space": "9"}, {"exits": "10 or start"}, "28: [1]", "28: [1], 9: [10, start]"),
    ],
)  # fmt: skip
def test_an_edit_changes_only_its_own_place(party, sheet, where, values, old, new):
    party.set(sheet, where, **values)
    assert_changes(party.studio, old, new)


@pytest.mark.parametrize(
    ("sheet", "where", "values", "said"),
    [
        ("Tiles", MEADOW, {"value": "$tol"}, 'Tiles!E2: There is no value "$tol"'),
        ("Tiles", MEADOW, {"value": "$2.50"}, "Tiles!E2: 2.5 is not a whole number"),
        ("Tiles", MEADOW, {"value": "toll"}, "Tiles!E2: "),
        ("Tiles", MEADOW, {"per": "star"}, "Tiles!Q2: "),
        ("Tiles", MEADOW, {"value": "10%", "per": "stars"}, "Tiles!E2: "),
        ("Tiles", MEADOW, {"effect": "move", "per": "stars"}, 'Tiles!Q2: "move" takes no "per"'),
        ("Tiles", MEADOW, {"effect": "relocate", "value": "moon"}, "Tiles!E2: "),
        ("Tiles", MEADOW, {"board colour": "sky blue"}, "Tiles!O2: "),
        ("Settings", {"key": "values.toll"}, {"key": "values.fee"}, 'There is no value "$toll"'),
        ("Board", FOUR, {"exits": "5.21"}, 'Board!D5: "5.21" is not a list of spaces'),
        ("Board", FOUR, {"exits": "5 or 99"}, "Board!D5: "),
        ("Board", FOUR, {"space": ""}, "Board!A5: this row has exits, but no space"),
    ],
)
def test_a_fault_is_named_at_its_cell(party, sheet, where, values, said):
    party.set(sheet, where, **values)
    assert said in party.refused()


def test_a_new_value_contest_and_junction_are_typed_as_settings(party):
    for key, value in {
        "values.name": 2,
        "contests.balance.name": "007",
        "contests.balance.prizes.0": "$name",
        "play.round_end.2.contest": "balance",
        "board.paths.9.0": 10,
    }.items():
        party.add("Settings", key=key, value=value)
    party.studio.run("import", "sheets", "--into", "1.1.0")
    text = party.studio.read(FILE)
    for part in ("name: 2}", '{name: "007", prizes: [$name]}', "contest: balance", "9: [10]"):
        assert part in text


def test_an_effect_with_an_empty_list_goes_with_its_rows_in_settings(studio):
    nothing = "for: {who: everyone, do: []}, "
    studio.write(FILE, ODD.replace("round_end: [", f"round_end: [{nothing}"))
    Sheets(studio).delete("Settings", key="play.round_end.0.for.who")
    assert_changes(studio, nothing, "")


def test_a_lost_column_loses_nothing_and_is_warned_of(studio):
    sheets = exported(studio, "lots-and-rent")
    rows = sheets.rows("Tiles")
    sheets.save("Tiles", rows, [name for name in rows[0] if name not in ("per", "board icon")])
    result = studio.run("import", "sheets", "--into", "1.1.0")
    assert "No changes" in result.stdout and '"per" or "board icon" any more' in result.stderr


def test_a_junction_that_the_draft_gained_meanwhile_is_kept(party):
    party.studio.edit(FILE, "24: [11]", "24: [11, 12]")
    party.set("Board", FOUR, exits="5 or 21 or 6")
    assert_changes(party.studio, "[5, 21]", "[5, 21, 6]")


def test_a_game_without_these_gets_no_column_for_them_until_one_is_added(sheets):
    assert list(sheets.rows("Board")[0]) == ["space", "tile", "when exported"]
    assert not {"per", "board colour", "board icon"} & sheets.rows("Tiles")[0].keys()
    sheets.save("Tiles", [row | {"icon": "mine.png"} for row in sheets.rows("Tiles")])
    sheets.save("Board", [row | {"exits": ""} for row in sheets.rows("Board")])
    sheets.set("Board", FOUR, exits="5 or 9")
    assert sheets.imported() == {"board": {"paths": {4: [5, 9]}}}


ODD = """
format: 1
version: 1.1.0
name: Odd
players: {min: 2, max: 2}
values: {app: 2, chain: 3, e: 10 %, 1e3: 4, text: 1}
coins: {starting: 5}
counters: {per: {one: a, many: as}, amount: {one: b, many: bs}, note: {one: c, many: cs}}
dice: {die: {faces: [1, 2, 3, 4]}}
contests: {tags: {name: $e, prizes: [$app, {note: $app}]}}
tiles:
  a:
    name: $30
    icon: " 07"
    colour: "#ABC"
    tags: [far]
    effects:
      - gain: {per: $app}
      - gain: {amount: {amount: $1e3}, per: per}
      - lose: $e
      - take: {amount: $chain, from: owner, per: owned}
      - roll: {die: die, needs: [$chain, 1, $app], then: [claim: here], else: [free: here]}
      - if: {rolled: [$1e3, 2], has: {coins: $app}, level: $text, owned: 2, then: [win: now]}
      - for: {who: owner, do: [if: {marker: "007", then: [gain: 1]}]}
  b: {name: B, effects: [advance_to: {tag: far, count: $text}, go_to: far, move: $app]}
board:
  shape: track
  size: 4
  spaces: {1: b, 3: a}
  paths: {start: [1, 2], 3: [finish, 4]}
  markers: {"007": {starts: 1}}
  grid: [[0, 1, 2], [null, 4, 3], [null, 5]]
play:
  turn: [move_by: die, gain: {note: $app}, gain: {per: $app}, if: {marker: "007", then: [gain: 1]}]
  round_end: [contest: tags]
  at_finish: retire
  ranking: [owned, coins]
variants: {dear: {name: Dear, set: {values: {e: 20%}}}}
"""


@OUTS
def test_names_and_places_of_every_spelling_come_back_unchanged(studio, out):
    studio.write(FILE, ODD)
    assert_unchanged(studio, out, "1.1.0")


def test_a_tracks_start_has_a_row_and_the_grid_is_left_alone(studio):
    studio.write(FILE, ODD)
    sheets = Sheets(studio)
    assert not [row for row in sheets.rows("Settings") if "grid" in row["key"]]
    sheets.set("Board", {"space": "0"}, exits="1 or 3")
    sheets.set("Settings", {"key": "values.e"}, value=5)
    sheets.set("Settings", {"key": "variants.dear.set.values.e"}, value="25%")
    sheets.set("Settings", {"key": "play.turn.1.gain.note"}, value=7)
    assert_changes(
        studio, "start: [1, 2]", "start: [1, 3]", "10 %", "5", "20%", "25%",
        "gain: {note: $app}", "gain: {note: 7}",
    )  # fmt: skip


def test_calc_keeps_names_and_exits_and_works_out_what_a_name_pays(party):
    studio = party.studio
    studio.run("export", "--out", "book.xlsx")
    book = openpyxl.load_workbook("book.xlsx")
    cell(book, "Settings", "values.toll", "value").value = 7
    cell(book, "Settings", "balance.penalty_percent", "value").value = 200
    dollars = cell(book, "Tiles", "meadow", "value")
    dollars.value, dollars.number_format = 30, '"$"#,##0.00'
    book.save("book.xlsx")
    saved = converted(studio.root / "book.xlsx")
    shown = openpyxl.load_workbook(saved, data_only=True)
    assert [cell(shown, "Tiles", "bridge", it).value for it in ("value", "pays with 3")] == [
        "$toll",
        14,
    ]
    edits = ("toll: 4", "toll: 7", "penalty_percent: 100", "penalty_percent: 200")
    assert_changes(studio, *edits, GAIN, "[gain: 30]", path=saved)

    as_shown = "csv:Text - txt - csv (StarCalc):44,34,76,1,,0,false,true,true,false,false,-1"
    converted(saved, as_shown)
    before = files_under("rules")
    for file in (saved.parent / "saved").glob("book-*.csv"):
        if (exported := Path("sheets", file.name.removeprefix("book-"))).exists():
            file.replace(exported)
    assert party.rows("Tiles")[0]["value"] == "$30.00"
    assert studio.run("import", "sheets", "--into", "1.1.0").stderr == ""
    assert files_under("rules") == before
