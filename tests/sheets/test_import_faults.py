"""Cells that cannot be imported."""

import json
import random
from pathlib import Path

import pytest
import yaml

from tests.games import Designer
from tests.sheets.editing import DRAFT, Sheets


@pytest.mark.parametrize(
    ("sheet", "where", "values", "said"),
    [
        ("Tiles", {"id": "prize"}, {"value": ""}, "Tiles!E5: this cell is empty"),
        ("Tiles", {"id": "prize"}, {"effect": ""}, "Tiles!D5: this row has a value"),
        ("Tiles", {"id": "prize"}, {"id": ""}, "Tiles!A5: this row has no id"),
        ("Tiles", {"id": "prize"}, {"name": ""}, "Tiles!B5: "),
        ("Tiles", {"id": "prize"}, {"effect": "gian"}, 'Did you mean "gain"?'),
        ("Tiles", {"id": "prize"}, {"value": -5}, "Tiles!E5: "),
        ("Tiles", {"id": "prize"}, {"value": 12.5}, "Tiles!E5: 12.5 is not a whole"),
        ("Tiles", {"id": "prize"}, {"step": "first"}, 'Tiles!C5: "first" is not a step'),
        ("Tiles", {"id": "prize"}, {"effect": "take"}, 'Tiles!J5: "take" needs a player'),
        ("Tiles", {"id": "prize"}, {"who": "next"}, 'Tiles!J5: "gain" takes no "who"'),
        ("Tiles", {"id": "prize"}, {"effect": "draw", "value": "evnts"}, "Tiles!E5: "),
        ("Tiles", {"id": "prize"}, {"id": "bonus"}, "Board!B8: "),
        ("Tiles", {"id": "fork", "effect": "choice"}, {"effect": ""}, "a step with no row"),
        (
            "Tiles",
            {"id": "fork", "effect": "move"},
            {"name": "X"},
            '"X" here, but "Fork" in Tiles!B',
        ),
        ("Cards", {"id": "lucky-stride"}, {"step": 1}, 'is "move" here, but "gain" in Cards!E5'),
        ("Cards", {"id": "open-chest"}, {"copies": 0}, "Cards!L3: "),
        ("Board", {"space": "3"}, {"tile": "nowhere"}, "Board!B4: "),
        (
            "Board",
            {"space": "3"},
            {"space": 2},
            '"lucky-event" here, but "small-prize" in Board!B3',
        ),
        ("Board", {"space": "3"}, {"space": ""}, "Board!A4: this row has a tile, but no space"),
        ("Board", {"space": "3"}, {"space": 99}, "Board!B4: "),
        (
            "Settings",
            {"key": "coins.starting"},
            {"value": ""},
            "Settings!B5: coins.starting has no",
        ),
        ("Settings", {"key": "players.max"}, {"value": 99}, "Settings!B4: "),
        ("Settings", {"key": "balance.penalty_step"}, {"key": "balance.stp"}, "Settings!B9: "),
        ("Settings", {"key": "title"}, {"key": "balance.x.y", "value": 1}, "Settings!B12: "),
        ("Settings", {"key": "title"}, {"key": "players.min.y"}, "Settings!B12: players.min is"),
        ("Settings", {"key": "title"}, {"key": "version"}, "Settings!A12: "),
    ],
)
def test_a_fault_names_its_cell(sheets, sheet, where, values, said):
    sheets.set(sheet, where, **values)
    assert said in sheets.refused()


def test_a_typed_over_result_names_the_cell_to_edit(sheets):
    sheets.set("Tiles", {"id": "prize"}, **{"pays with 3": 77})
    assert sheets.imported() == {}
    [warning, hint] = sheets.result.stderr.splitlines()
    assert "warning[sheet-read-only]: Tiles!G5" in warning and '"value" instead: E5' in hint


def test_results_that_followed_an_edit_are_no_edit(sheets):
    sheets.set("Settings", {"key": "balance.reward_percent"}, value=100)
    sheets.set("Tiles", {"id": "prize"}, value=16, **{"pays with 3": 16})
    sheets.imported()
    assert "warning" not in sheets.result.stderr


@pytest.mark.parametrize(
    "key", ["wheels.big", "decks.big", "decks.big.cards", "wheels.big.wedges.a", "tiles.big"]
)
def test_a_setting_in_the_place_of_a_group_is_an_error_at_its_cell(sheets, key):
    sheets.add("Settings", key=key, value=3)
    assert f"Settings!B{len(sheets.rows('Settings')) + 1}: " in sheets.refused()


def test_a_long_id_is_not_repeated(sheets):
    sheets.set("Tiles", {"id": "prize"}, id="a" * 5000)
    assert "Tiles!A5" in (said := sheets.refused()) and len(said) < 1000


@pytest.mark.parametrize("key", ["board.size", "board.shape", "players.max", "name"])
def test_a_deleted_setting_that_is_needed_names_its_sheet(sheets, key):
    sheets.set("Settings", {"key": "players.min"}, value=3)
    sheets.delete("Settings", key=key)
    assert f"Settings!A1: the row {key} is gone" in sheets.refused()


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Opłata", "windows-1250"), ("Ödül ış", "cp1254"), ("Prämie", "mac-roman"), ("賞", "cp932")],
)
def test_a_code_page_is_never_guessed(sheets, name, encoding):
    sheets.set("Cards", {"id": "lucky-stride"}, name="Łoś")
    cards = Path("sheets/Cards.csv")
    cards.write_text(cards.read_text("utf-8"), "utf-8-sig")
    sheets.set("Tiles", {"id": "prize"}, name=name)
    file = Path("sheets/Tiles.csv")
    file.write_bytes(file.read_bytes().decode().encode(encoding))
    said = sheets.refused()
    assert "Tiles.csv:5:" in said and "CSV UTF-8" in said and "--encoding" in said
    command = ("import", "sheets", "--into", "1.1.0", "--encoding")
    assert "not an encoding" in sheets.studio.run(*command, "base64", status=2).stderr
    sheets.studio.run(*command, encoding)
    written = yaml.safe_load(sheets.studio.read(DRAFT))
    assert written["tiles"]["prize"] == {"name": name}
    assert written["decks"]["events"]["cards"]["lucky-stride"] == {"name": "Łoś"}


ODD = (
    "",
    "0",
    "-1",
    "2",
    "1.5",
    "10%",
    "x",
    "choice",
    "if",
    "roll",
    "for",
    "roll needs",
    "if has",
    "space 2",
    "1 > then > 1",
    "pass > 1",
    "stars",
    "board.size.x",
    "tiles",
    "decks.luck.cards.a",
    "balance.cost_percent.x",
    "board.spaces.2",
    "play.turn.9.move",
    "wheels.new.name",
)


@pytest.mark.parametrize("seed", range(3))
def test_any_cell_changed_to_anything_is_imported_or_refused(studio, seed):
    chance, rules = random.Random(seed), json.dumps(Designer(seed, coins=True).game())
    studio.write("rules/test/1.0.0.json", rules)
    sheets = Sheets(studio)
    for _ in range(25):
        sheet = chance.choice(["Settings", "Board", "Tiles", "Cards", "Wedges"])
        clean, rows = sheets.rows(sheet), sheets.rows(sheet)
        chance.choice(rows)[chance.choice([c for c in rows[0] if "pays" not in c])] = chance.choice(
            ODD
        )
        sheets.save(sheet, rows)
        result = studio.run("import", "sheets", "--into", "1.0.0", status=None)
        if result.exit_code:
            assert result.exit_code == 1 and studio.read("rules/test/1.0.0.json") == rules
        else:
            studio.run("check")
        sheets.save(sheet, clean)
        studio.write("rules/test/1.0.0.json", rules)
