"""Sheets and columns that were renamed, copied or deleted."""

import shutil
from pathlib import Path

import openpyxl
import pytest

from tests.sheets.editing import tiles


def test_a_missing_sheet_or_column_leaves_that_part_alone(sheets):
    for sheet in ("Settings", "Board", "Wedges"):
        Path(f"sheets/{sheet}.csv").unlink()
    sheets.set("Tiles", {"id": "fork", "effect": "spend"}, value=25)
    sheets.save("Tiles", sheets.rows("Tiles"), ["id", "name", "effect", "value"])
    sheets.save("Cards", sheets.rows("Cards"), ["deck", "id", "name", "effect", "value"])
    fork = [{"choice": [[{"spend": 25}, {"move": 3}], [{"gain": 5}]]}]
    assert sheets.imported() == tiles(fork={"effects": fork})


def edited_workbook(studio, edit):
    studio.run("export", "--out", "book.xlsx")
    book = openpyxl.load_workbook("book.xlsx")
    edit(book)
    book.save("book.xlsx")
    return studio.run("import", "book.xlsx", "--into", "1.1.0").stderr


@pytest.mark.parametrize(
    ("edit", "said"),
    [
        (lambda book: setattr(book["Tiles"], "title", "Tiles v2"), '"Tiles v2" looks like the'),
        (lambda book: setattr(book["Tiles"], "title", "Felder"), '"Felder" looks like the sheet'),
        (lambda book: book.copy_worksheet(book["Board"]), '"Board Copy" looks like the sheet'),
        (lambda book: book["Tiles"].cell(1, 2, "names"), 'Tiles!B1: no column is headed "name"'),
    ],
)
def test_what_is_not_read_is_named_and_not_exported_over(shipped, edit, said):
    [warning, _] = edited_workbook(shipped, edit).splitlines()
    assert "warning[sheet-unread]" in warning and said in warning
    assert said in shipped.run("export", "--out", "book.xlsx", status=2).stderr


def test_a_deleted_sheet_or_column_is_named(shipped):
    def edit(book):
        del book["Board"]
        book["Tiles"].delete_cols(2)

    said = edited_workbook(shipped, edit)
    assert said.count("warning[sheet-missing]") == 2
    assert "sheet Board is missing" in said and 'no column is headed "name"' in said
    shipped.run("export", "--out", "book.xlsx")


def test_notes_of_ones_own_bring_no_warning(shipped):
    def edit(book):
        book.create_sheet("Tiles to do").append(["id", "idea"])
        book.create_sheet("Sums").append(["key", "value"])
        book["Tiles"].cell(1, 30, "remarks")

    assert edited_workbook(shipped, edit) == ""


@pytest.mark.parametrize("name", ["Tiles (1).csv", "Copy of Tiles.csv", "edited.csv"])
def test_a_second_file_of_a_sheet_is_named_unless_one_file_is_asked_for(sheets, name):
    shutil.copy("sheets/Tiles.csv", f"sheets/{name}")
    Path("sheets/notes.csv").write_bytes(b"\x81\0")
    assert sheets.imported() == {}
    assert f'"{name}" looks like the sheet Tiles' in sheets.result.stderr
    assert sheets.result.stderr.count("warning") == 1
    sheets.imported("sheets/Tiles.csv")
    assert sheets.result.stderr == ""


def test_an_error_comes_with_the_unread_sheet_that_explains_it(sheets):
    sheets.add("Tiles", id="gold", name="Gold", effect="gain", value=1)
    sheets.add("Board", space=37, tile="gold")
    shutil.move("sheets/Tiles.csv", "sheets/Tiles v2.csv")
    assert '"Tiles v2.csv" looks like' in sheets.refused()
