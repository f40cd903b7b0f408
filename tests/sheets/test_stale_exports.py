"""Exports that the draft has moved on from, and edits that are not yet imported."""

from pathlib import Path

import openpyxl
import pytest

from tests.sheets.editing import DRAFT, Sheets, cards
from tests.support import files_under


def test_a_stale_export_brings_only_its_own_edits(sheets):
    sheets.studio.edit(DRAFT, "180", "170  # softer")
    more = "decks: {events: {cards: {lucky-stride: {effects: [gain: 11, move: 2]}, extra: {}}}}\n"
    sheets.studio.write(DRAFT, sheets.studio.read(DRAFT) + more)
    sheets.set("Cards", {"id": "lucky-stride", "effect": "move"}, value=4)
    expected = cards(lucky_stride={"effects": [{"gain": 11}, {"move": 4}]}, extra={})
    assert sheets.imported() == expected
    assert "170  # softer" in sheets.studio.read(DRAFT)
    assert sheets.imported() == {}


@pytest.mark.parametrize("meanwhile", ["gain: 45", "lose: 40", "shield: 1, gain: 40"])
def test_both_changing_one_value_is_an_error(sheets, meanwhile):
    sheets.studio.edit(DRAFT, "gain: 40", meanwhile)
    sheets.set("Tiles", {"id": "grand-prize"}, value=50)
    assert "error[sheet-conflict]: Tiles!E7: since the export" in sheets.refused()


def test_a_conflict_names_a_version_that_exists(shipped):
    shipped.run("release", "1.1.0")
    sheets = Sheets(shipped)
    shipped.run("withdraw", "1.1.0")
    sheets.set("Tiles", {"id": "grand-prize"}, value=50)
    said = shipped.run("import", "sheets", "--into", "1.2.0", status=1).stderr
    assert "Export 1.0.0 again" in said


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        (50, "sheets has been edited, and 1.1.0 lacks some of the changes"),
        ("half of it", 'cannot be read: Tiles!E7: "half of it" is not a number.'),
    ],
)
def test_an_export_keeps_edits_that_were_not_imported(sheets, value, cause):
    sheets.set("Tiles", {"id": "grand-prize"}, value=value)
    edited = files_under(Path("sheets"))
    result = sheets.studio.run("export", "--out", "sheets", status=2)
    assert cause in result.stderr
    assert files_under(Path("sheets")) == edited
    sheets.studio.run("export", "--out", "sheets", "--force")
    assert sheets.imported() == {}


def test_a_workbook_is_replaced_once_its_edits_are_imported(shipped):
    export = ("export", "--out", "book.xlsx")
    shipped.run(*export, "--game", "wwb")
    shipped.run(*export)
    book = openpyxl.load_workbook("book.xlsx")
    order = [cell.value for cell in book["Cards"][1]].index("order")
    book["Cards"][2][order].value = 99
    book.save("book.xlsx")
    shipped.run(*export, status=2)
    shipped.run("import", "book.xlsx", "--into", "1.2.0")
    shipped.run(*export)
    assert openpyxl.load_workbook("book.xlsx")["Cards"][2][order].value == 1


def test_another_games_export_is_refused(sheets):
    sheets.studio.run("export", "--game", "wwb", "--out", "wwb.xlsx")
    assert 'from the game "wwb", not "wheel"' in sheets.refused("wwb.xlsx")


@pytest.mark.parametrize("sheet", ["Settings", "Board", "Tiles", "Cards", "Wedges", None])
def test_an_export_without_its_record_undoes_nothing(sheets, sheet):
    sheets.studio.edit(DRAFT, "gain: 40", "gain: 45")
    Path("sheets/rulesc-record.json").unlink()
    said = sheets.refused(f"sheets/{sheet}.csv" if sheet else "sheets")
    assert "rulesc-record.json is gone" in said


def test_a_workbook_without_its_hidden_sheets_undoes_nothing(sheets):
    sheets.studio.run("export", "--out", "book.xlsx")
    sheets.studio.edit(DRAFT, "gain: 40", "gain: 45")
    book = openpyxl.load_workbook("book.xlsx")
    del book["rulesc record"], book["rulesc lists"], book["Read me"]
    book.save("book.xlsx")
    assert 'the hidden sheet "rulesc record" is gone' in sheets.refused("book.xlsx")
