from datetime import date
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest

from rulesc.diagnostics import CannotRunError
from rulesc.sheets import cells, files
from rulesc.workflows.export import write
from tests.sheets.office import converted
from tests.sheets.sample import BOOK, LAYOUTS, TILES, refusal, tiles

TILES_PART = "xl/worksheets/sheet2.xml"


@pytest.fixture
def path(tmp_path):
    write(tmp_path / "game.xlsx", BOOK)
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


def with_row(path, cell, row=50):
    xml = f'<row r="{row}">{cell}</row></sheetData>'.encode()
    return rewrite(path, TILES_PART, lambda sheet: sheet.replace(b"</sheetData>", xml))


def with_format(path, id, code=None):
    """Add a style, and return its number."""
    with ZipFile(path) as archive:
        styles = archive.read("xl/styles.xml").decode()
    styles = styles.replace("</cellXfs>", f'<xf numFmtId="{id}"/></cellXfs>')
    if code:
        styles = styles.replace(
            "</numFmts>", f"<numFmt numFmtId='{id}' formatCode='{code}'/></numFmts>"
        )
    rewrite(path, "xl/styles.xml", lambda _: styles)
    return styles.partition("<cellXfs")[2].count("<xf ") - 1


@pytest.mark.parametrize(
    ("id", "code", "stored", "read"),
    [(9, None, 0.1, "10%"), (9, None, 1, "100%"), (10, None, 0, "0%"), (200, "0.0 %", 2, "200%"),
     (200, '0"%"', 10, 10), (3, None, 46028, 46028)],
)  # fmt: skip
def test_a_percentage_is_known_by_its_format(path, id, code, stored, read):
    style = with_format(path, id, code)
    assert tiles(with_row(path, f'<c r="C50" s="{style}"><v>{stored}</v></c>'))[-1][2] == read


@pytest.mark.parametrize("id", [14, 20, 31, 46, 56, 58, 71])
def test_a_date_in_any_built_in_format_is_no_amount(path, id):
    with_row(path, f'<c r="C50" s="{with_format(path, id)}"><v>46028</v></c>')
    assert "Tiles!C50: the spreadsheet made a date" in refusal(path)


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ('<c r="B50" t="e"><v>#SPILL!</v></c>', "the formula here gives #SPILL!"),
        ('<c r="B50" t="e"><f>1/0</f><v>#DIV/0!</v></c>', "the formula here gives #DIV/0!"),
        ('<c/><c t="e"><v>#N/A</v></c>', "the formula here gives #N/A"),
        ('<c r="B50"><f>A1</f></c>', "this formula has no stored result"),
        ('<c r="B50"><f>A1</f><v/></c>', "this formula has no stored result"),
    ],
)
def test_a_formula_without_a_value_is_no_empty_cell(path, cell, cause):
    assert f"Tiles!B50: {cause}" in refusal(with_row(path, cell))


def test_text_is_exactly_as_typed(path):
    name = '<c r="B50" t="inlineStr"><is><r><t>a_x005F_x0041_</t></r><r><t>&amp;b</t></r></is></c>'
    assert tiles(with_row(path, f'{name}<c r="C50"><v>1</v></c>'))[-1][1] == "a_x0041_&b"


def test_strict_open_xml(path):
    def strict(xml):
        for kind in (b"spreadsheetml", b"officeDocument"):
            old = b"http://schemas.openxmlformats.org/%s/2006/" % kind
            xml = xml.replace(old, b"http://purl.oclc.org/ooxml/%s/" % kind)
        return xml

    with ZipFile(path) as archive:
        names = archive.namelist()
    for name in names:
        rewrite(path, name, strict)
    assert tiles(path) == TILES


@pytest.mark.parametrize(
    ("part", "old", "new"),
    [
        ("xl/styles.xml", b"</fills>", b"<fill/></fills>"),
        ("xl/styles.xml", b'rgb="FF555555"', b'rgb="0"'),
        ("xl/workbook.xml", b">Tiles!$1:$1<", b">#N/A<"),
        ("xl/_rels/workbook.xml.rels", b'"worksheets/', b'"/xl/worksheets/'),
    ],
)
def test_what_holds_no_value_does_no_harm(path, part, old, new):
    def change(xml):
        assert old in xml
        return xml.replace(old, new)

    assert tiles(rewrite(path, part, change)) == TILES


def test_a_failed_formula_is_found_among_formatted_empty_rows(path):
    row = b'<row r="%d" ht="20"><c r="A%d" s="1"/></row>'
    rows = [row % (n, n) for n in range(100, 30_000)]
    rows[14_900] = b'<row r="15000"><c r="B15000" t="e"><v>#REF!</v></c></row>'
    end = b"</sheetData>"
    rewrite(path, TILES_PART, lambda xml: xml.replace(end, b"".join(rows) + end))
    assert "Tiles!B15000: the formula here gives #REF!" in refusal(path)


def test_formatted_empty_cells_do_not_count(path):
    assert tiles(with_row(path, '<c r="XFD1048576" s="1"/>', 1048576)) == TILES


@pytest.mark.parametrize(
    ("cell", "row", "cause"),
    [
        ('<c r="XFD1048576"><v>1</v></c>', 1048576, "row 1,048,576 and column XFD"),
        ("<c><v>1</v></c>", 200_001, "limit of 200,000 rows"),
        ('<c r="XFD200"><v>1</v></c>', 200, "limit of 3,000,000 cells"),
    ],
)
def test_a_value_too_far_out(path, cell, row, cause):
    assert cause in refusal(with_row(path, cell, row))


def test_a_sheet_of_ones_own_may_be_of_any_extent(path):
    book = openpyxl.load_workbook(path)
    book.create_sheet("Ideas")["A1"] = book["Ideas"]["XFD1048576"] = 1
    book.save(path)
    assert tiles(path) == TILES


def test_a_long_text_counts_in_each_cell_that_shows_it(path):
    long = b"<si><t>" + b"a" * 30_000 + b"</t></si><si>"
    rewrite(path, "xl/sharedStrings.xml", lambda xml: xml.replace(b"<si>", long, 1))
    assert "over the limit of 50 MB" in refusal(with_row(path, '<c t="s"><v>0</v></c>' * 2000))


def test_the_limit_on_unpacked_size(path):
    with (
        ZipFile(path, "a", ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("a", "w") as part,
    ):
        for _ in range(251):
            part.write(bytes(1_000_000))
    assert "unpacked, is over the limit of 250 MB" in refusal(path)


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
    write(edit(path, C3=99), BOOK)
    assert path.read_bytes() == exported
    openpyxl.Workbook().save(path)
    mine = path.read_bytes()
    with pytest.raises(CannotRunError, match="not from an export"):
        write(path, BOOK)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (mine, [path])
