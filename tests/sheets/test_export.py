"""An exported workbook, opened in real LibreOffice."""

import openpyxl
import pytest

from rulesc.model.scaling import Balance
from tests.sheets.office import converted
from tests.support import files_under

SCALINGS = {
    "gain": "reward",
    "take": "reward",
    "lose": "penalty",
    "pay": "penalty",
    "spend": "cost",
}
LISTED = (0, 1, 5, 25, 75, 999_999_999, 1_000_000_000)


def rows_of(sheet):
    header, *rows = sheet.iter_rows()
    return [{head.value: cell for head, cell in zip(header, row, strict=True)} for row in rows]


def paid(row):
    return [row[f"pays with {players}"].value for players in range(1, 6)]


def assert_pays(path, balance):
    book = openpyxl.load_workbook(path, data_only=True)
    rows = [row for row in rows_of(book["Tiles"]) if row["effect"].value in SCALINGS]
    assert len(rows) == len(LISTED) * len(SCALINGS)
    for row in rows:
        scaling, listed = SCALINGS[row["effect"].value], row["value"].value
        assert paid(row) == [balance.pays(scaling, listed, n) for n in range(1, 6)]
    settings = {row["key"].value: row for row in rows_of(book["Settings"])}
    assert paid(settings["coins.start_bonus"]) == [balance.pays("reward", 25, 1)] * 5
    assert paid(settings["play.turn.1.lose"]) == [
        balance.pays("penalty", 7, n) for n in range(1, 6)
    ]


@pytest.mark.parametrize(
    "new", [Balance(58, 190, 15, 50, 5), Balance(99_999, 99_999, 1, 99_949, 7)]
)
def test_the_formulas_follow_sorted_percentages(studio, new):
    options = [
        [{"spend": n}, {"gain": n}, {"lose": n}]
        + [{key: {"amount": n, side: "next"}} for key, side in (("take", "from"), ("pay", "to"))]
        for n in LISTED
    ]
    studio.draft(
        "1.0.0",
        {
            "players": {"min": 1, "max": 5},
            "coins": {"starting": 100, "start_bonus": 25},
            "balance": {"reward_percent": 38, "penalty_step": 5},
            "board": {"shape": "ring", "spaces": [None, {"effects": [{"choice": options}]}]},
            "play": {"turn": [{"move": 1}, {"lose": 7}], "rounds": 3},
        },
    )
    path = studio.root / "book.xlsx"
    studio.run("export", "--out", path)
    assert_pays(path, Balance(reward_percent=38, penalty_step=5))

    book = openpyxl.load_workbook(path)
    rows = [row for row in rows_of(book["Settings"]) if row["key"].value.startswith("balance.")]
    for row, (key, value) in zip(rows, sorted(vars(new).items()), strict=True):
        row["key"].value, row["value"].value = f"balance.{key}", value
    book.save(path)
    saved = converted(path)
    assert_pays(saved, new)
    assert "sheet-read-only" not in studio.run("import", saved, "--into", "1.0.0").stderr
    assert studio.bundle()["balance"].items() >= vars(new).items()


def test_a_save_by_libreoffice_changes_no_file(shipped):
    shipped.run("export", "--out", "book.xlsx")
    shipped.edit("rules/wheel/1.1.0.yaml", "180", "170")
    before = files_under("rules")
    result = shipped.run("import", converted(shipped.root / "book.xlsx"), "--into", "1.1.0")
    assert result.stderr == "" and files_under("rules") == before


def test_tiles_and_effects_have_drop_downs(shipped):
    shipped.run("export", "--out", "book.xlsx")
    book = openpyxl.load_workbook("book.xlsx")
    for sheet, cell in (("Board", "B2"), ("Tiles", "D2"), ("Cards", "E2")):
        assert any(cell in each.sqref for each in book[sheet].data_validations.dataValidation)


def test_faulty_rules_are_not_exported(shipped):
    shipped.edit("rules/wheel/1.1.0.yaml", "gain: 40", "gian: 40")
    assert "1.1.0.yaml:" in shipped.run("export", "--out", "book.xlsx", status=1).stderr
    assert not (shipped.root / "book.xlsx").exists()
