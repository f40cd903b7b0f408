from dataclasses import replace

import openpyxl
import pytest

from rulesc.diagnostics import CannotRunError
from rulesc.sheets import files
from rulesc.workflows.export import write
from tests.sheets.office import converted
from tests.sheets.sample import BOOK, LAYOUTS, TILES, refusal, tiles

CLEAN = "id,name,value\na,Café,10\nb,B,38%\n"


@pytest.fixture
def saved(tmp_path):
    def save(content, name="Tiles.csv"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return save


@pytest.mark.parametrize(
    "content",
    [
        *(CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32")),
        *(CLEAN.replace("\n", end) for end in ("\r\n", "\r", "\n\n", ",\n")),
        *(CLEAN.replace(",", separator) for separator in (";", "\t", "|", ", ")),
        "sep=;\n" + CLEAN.replace(",", ";"),
        "My tiles; second try\n\n,,\n" + CLEAN,
        CLEAN.replace("id,name,value", " ID ,Name,VALUE\u00a0"),
        "value,notes,id,name,notes\n10,#REF!,a,Café,\n38%,,b,B,\n,ask Sam,,,\n",
        CLEAN.rstrip(),
    ],
)
def test_however_it_was_saved(saved, content):
    assert tiles(saved(content)) == [("a", "Café", 10), ("b", "B", "38%")]


@pytest.mark.parametrize("name", ["tiles.CSV", "game - Tiles.csv", "untitled.txt"])
def test_a_file_is_known_by_its_name_or_its_header(saved, name):
    assert len(tiles(saved(CLEAN, name))) == 2


@pytest.mark.parametrize(
    "content",
    [
        'id,name,value\na,A,"1,000"\n',
        "id;name;value\na;A;1.000\n",
        "id|name|value\na|A|1.000|\n||2,0|\n",
    ],
)
def test_the_files_habits_settle_a_thousand(saved, content):
    assert tiles(saved(content))[0] == ("a", "A", 1000)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("id\tname\tvalue\na\tA\t1.000\n", 'Tiles!C2: "1.000" could be 1000 or 1'),
        ("id,name,value\na,A,1,000\n", "Tiles!A2: this row has 4 cells"),
        (CLEAN + "c,C,\n", "Tiles!C4: this cell is empty"),
        (CLEAN + "c,06-Jan,1\n", "Tiles!B4: the spreadsheet made a date"),
        (CLEAN + "c,C,03/04/26\n", "Tiles!C4: the spreadsheet made a date"),
        (CLEAN + "c,#NAME?,1\n", "Tiles!B4: the formula here gives #NAME?"),
        (CLEAN + 'c,"C,1\nd,D,2\n', "row 4 is never closed"),
        (CLEAN + "c,C", "cut short"),
        ("id,name\na,A\n", 'no column is headed "value"'),
        ("id,value,Value\n", 'Tiles!C1: column B is also headed "value"'),
        ("ï»¿" + CLEAN, "wrong encoding"),
        (CLEAN.encode("cp1252"), "this line is not UTF-8"),
        (b"", "is empty"),
        (b"GIF89a\0\0", "neither a workbook nor text"),
    ],
)
def test_faults(saved, content, cause):
    assert cause in refusal(saved(content))


@pytest.mark.parametrize(
    "shown",
    ["#WERT!", "#NV", "#¿NOMBRE?", "#¡DIV/0!", "#\u041d/Д", "#ЗНАЧ!", "#NENÍ_K_DISPOZICI",
     "#HIÁNYZIK", "#スピル!", "#名称?", "#CALC!", "Err:502", "Fehler:522", "Err :508",
     "#ΔΙΑΙΡ./0!", "###"],
)  # fmt: skip
def test_a_failed_formula_in_any_language(saved, shown):
    assert f"Tiles!B4: the formula here gives {shown}" in refusal(saved(f"{CLEAN}c,{shown},1\n"))
    assert tiles(saved(f"{CLEAN}c,'{shown},1\n"))[2] == ("c", shown, 1)


@pytest.mark.parametrize("name", ["#1", "#1 FAN!", "#winning!", "#東京", "Prize: 500"])
def test_a_name_is_no_failed_formula(saved, name):
    assert tiles(saved(f"{CLEAN}c,{name},1\n"))[2] == ("c", name, 1)


def test_an_exported_name_needs_no_apostrophe(tmp_path, saved):
    write(tmp_path, replace(BOOK, record='{"name":"#YOLO"}'))
    assert tiles(saved(f"{CLEAN}c,#YOLO,1\n"))[2] == ("c", "#YOLO", 1)


def test_even_plain_ascii_is_exported_with_the_mark(tmp_path):
    write(tmp_path, BOOK)
    assert (tmp_path / "Board.csv").read_bytes() == b"\xef\xbb\xbfspace,tile\r\n1,share\r\n"


@pytest.mark.parametrize(
    ("row", "times", "limit"),
    [("c,C,1\n", 200_000, "200,000 rows"), ("c,", 3_000_000, "3,000,000 cells"),
     ("c," * 20_000 + "\n" + "c\n" * 200, 1, "3,000,000 cells")],
    ids=["long", "wide", "one wide row"],
)  # fmt: skip
def test_limits(saved, row, times, limit):
    assert f"over the limit of {limit}" in refusal(saved(CLEAN + row * times))


def test_the_limit_on_a_cell(saved):
    assert "Tiles.csv:4:1" in (said := refusal(saved(f"{CLEAN}c,{'a' * 2_100_000},1\n")))
    assert "over the limit of 2 MB" in said


def test_formatted_empty_rows_at_the_end_do_not_count(saved):
    assert len(tiles(saved(CLEAN + ",,,,\r\n" * 1_000_000))) == 2


def test_a_header_that_was_sorted_into_the_rows_brings_a_warning(saved):
    found = files.read(saved("a,A,1\nid,name,value\nz,Z,2\n"), LAYOUTS)
    assert ["above the header" in warning.message for warning in found.warnings] == [True]


def test_a_folder_comes_back_as_it_went(tmp_path):
    write(tmp_path, BOOK)
    (tmp_path / "notes.csv").write_text("mine")
    assert tiles(tmp_path) == TILES
    assert files.read(tmp_path, LAYOUTS).record == BOOK.record
    alone = files.read(tmp_path / "Board.csv", LAYOUTS)
    assert (list(alone.tables), alone.record) == (["Board"], BOOK.record)
    (tmp_path / "rulesc-record.json").write_text("{")
    assert "record of the export is damaged" in refusal(tmp_path)


def test_names_stay_text_in_libreoffice(tmp_path):
    write(tmp_path, BOOK)
    opened = converted(tmp_path / "Tiles.csv", "xlsx", "--infilter=CSV:44,34,76")
    assert {cell.data_type for cell in openpyxl.load_workbook(opened).active["B"]} == {"s"}
    assert tiles(converted(opened, "csv:Text - txt - csv (StarCalc):59,34,76")) == TILES


def test_only_an_earlier_export_is_replaced(tmp_path, saved):
    mine = saved("mine", "Board.csv")
    with pytest.raises(CannotRunError, match="not from an export"):
        write(tmp_path, BOOK)
    assert (list(tmp_path.iterdir()), mine.read_text()) == ([mine], "mine")
    mine.rename(tmp_path / "notes.csv")
    write(tmp_path, BOOK)
    write(tmp_path, replace(BOOK, sheets=BOOK.sheets[:1]))
    assert sorted(path.name for path in tmp_path.glob("*.csv")) == ["Tiles.csv", "notes.csv"]
