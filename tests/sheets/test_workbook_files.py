from datetime import date
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest

from rulesc.diagnostics import CannotRunError
from rulesc.sheets import cells, files
from tests.sheets.office import converted
from tests.sheets.sample import BOOK, LAYOUTS, TILES, refusal, tiles

TILES_PART = "xl/worksheets/sheet2.xml"


@pytest.fixture
def path(tmp_path):
    files.write(tmp_path / "game.xlsx", BOOK)
    return tmp_path / "game.xlsx"


def edit(path, change=None, **values):
    book = openpyxl.load_workbook(path)
    for address, value in values.items():
        book["Tiles"][address] = value
    if change:
        change(book["Tiles"])
    book.save(path)
    return path


def rewrite(path, name, change):
    with ZipFile(path) as archive:
        parts = {part: archive.read(part) for part in archive.namelist()}
    with ZipFile(path, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for part, content in parts.items():
            archive.writestr(part, change(content) if part == name else content)
    return path


def doubled(path):
    rows = files.read(path, LAYOUTS).tables["Tiles"].rows
    return [cells.whole(row["doubled"]) for row in rows[1:]]


def test_it_comes_back_as_it_went_also_through_libreoffice(path):
    for saved in (path, converted(path)):
        assert tiles(saved) == TILES
        assert doubled(saved) == [value * 2 for _, _, value in TILES[1:]]
        assert files.read(saved, LAYOUTS).record == BOOK.record


def test_it_is_pleasant_to_open(path):
    book = openpyxl.load_workbook(path)
    page = book["Tiles"]
    shown = [page.title for page in book if page.sheet_state == "visible"]
    assert (shown, page.freeze_panes) == (["Read me", "Tiles", "Board"], "B2")
    assert {cell.number_format for cell in page["B"]} == {"@"}
    assert page["C3"].fill.fgColor != page["D3"].fill.fgColor
    assert (page["C2"].value, page["C2"].number_format) == (0.38, "0%")
    [drop_down] = book["Board"].data_validations.dataValidation
    assert drop_down.formula1.startswith("'Tiles'!$A$2:")


def test_the_designers_own_additions_are_left_out(path):
    def rearrange(page):
        page.insert_rows(1, 3)
        page["A1"] = "My tiles"
        page.merge_cells("A1:D1")
        page.move_range("A4:A40", cols=6)
        page["G4"], page["F4"], page["F5"], page["F30"] = " ID", "Notes", date.today(), "=1/0"
        page.merge_cells("F6:F8")
        page.row_dimensions[6].hidden = True
        page.parent.create_sheet("Ideas", 0)["A1"] = "id"
        del page.parent["Board"]

    assert tiles(edit(path, rearrange)) == TILES
    assert list(files.read(path, LAYOUTS).tables) == ["Tiles"]


def test_formulas_as_libreoffice_works_them_out(path):
    edit(path, C3="=6*7", C4="=1.2/0.1", C5="=25/2", C6="=nonsense(1)", C7='=""')
    assert "Tiles!C3: this formula has no stored result; open" in refusal(path)
    saved = converted(path)
    rows = files.read(saved, LAYOUTS).tables["Tiles"].rows
    assert [cells.whole(row["value"]) for row in rows[1:3]] == [42, 12]
    assert cells.whole(rows[1]["doubled"]) == 84
    assert "Tiles!C5: the formula gives 12.5" in refusal(saved)
    assert "#NAME?" in rows[4]["value"].fault
    assert rows[5]["value"].empty


@pytest.mark.parametrize(
    ("change", "values", "cause"),
    [
        (None, {"C3": date(2026, 1, 6)}, "Tiles!C3: the spreadsheet made a date"),
        (None, {"C3": None}, "Tiles!C3: this cell is empty"),
        (None, {"B3": "#REF!"}, "Tiles!B3: the formula here gives #REF!"),
        (lambda page: page.merge_cells("B3:B5"), {}, "B3:B5 are merged"),
        (lambda page: page.merge_cells("B1:C1"), {}, "B1:C1 are merged"),
        (lambda page: page.parent["rulesc record"].delete_rows(2), {}, "has been changed"),
    ],
)
def test_faults(path, change, values, cause):
    assert cause in refusal(edit(path, change, **values))


def test_a_million_formatted_empty_rows(path):
    row = b'<row r="%d" customHeight="1" ht="20"><c r="A%d" s="1"/></row>'
    empty = b"".join(row % (n, n) for n in range(100, 1_000_000))
    last = b'<row r="1000000"><c r="C1000000"><v>5</v></c></row></sheetData>'
    rewrite(path, TILES_PART, lambda xml: xml.replace(b"</sheetData>", empty + last))
    assert tiles(path) == [*TILES, ("", "", 5)]


def test_the_limit_on_size(path):
    rewrite(path, TILES_PART, lambda xml: xml + b" " * 51_000_000)
    assert "limit of 50 MB unpacked" in refusal(path)


@pytest.mark.parametrize("kind", ["xls", "ods"])
def test_other_formats_are_named_whatever_the_file_is_called(path, kind):
    assert f".{kind}" in refusal(converted(path, kind).replace(path))


def test_files_that_cannot_be_opened(path):
    whole = path.read_bytes()
    assert "damaged" in refusal(rewrite(path, TILES_PART, lambda xml: xml[:-200]))
    path.write_bytes(whole[: len(whole) // 2])
    assert "cut short" in refusal(path)
    path.write_bytes(b"\xd0\xcf\x11\xe0" + bytes(508) + "EncryptedPackage".encode("utf-16-le"))
    assert "has a password" in refusal(path)
    openpyxl.Workbook().save(path)
    assert "no sheet named Tiles or Board" in refusal(path)


def test_only_an_earlier_export_is_replaced(path):
    exported = path.read_bytes()
    files.write(edit(path, C3=99), BOOK)
    assert path.read_bytes() == exported
    openpyxl.Workbook().save(path)
    mine = path.read_bytes()
    with pytest.raises(CannotRunError, match="not from an export"):
        files.write(path, BOOK)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (mine, [path])
