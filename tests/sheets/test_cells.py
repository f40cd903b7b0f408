import pytest

from rulesc.diagnostics import RulesError
from rulesc.sheets import cells
from rulesc.sheets.table import Cell, letters


def cell(value, **rest):
    return Cell("game.xlsx", "Tiles", 4, 3, value, **rest)


@pytest.mark.parametrize(
    ("value", "number"),
    [
        *((ten, 10) for ten in (10, 10.0, "10", "10.0", "10,0", " 10 ", "+10", "10.00", "1E+01")),
        *((minus, -10) for minus in ("-10", "\u221210", "- 10")),
        *((long, 1000) for long in ("1 000", "1\u202f000", "1'000", "1,000.00", "1.000,0")),
        ("1,000,000", 10**6),
        ("1.000.000", 10**6),
        (11.999999999999998, 12),
        ("11.999999999999998", 12),
    ],
)
def test_spellings_of_a_number(value, number):
    assert cells.whole(cell(value)) == number


@pytest.mark.parametrize(("value", "mark"), [("1,000", "."), ("1.000", ",")])
def test_a_thousand_is_never_one(value, mark):
    assert cells.whole(cell(value, decimal=mark)) == 1000
    for unsettled in (None, value[1]):
        with pytest.raises(RulesError, match=r"could be 1000 or 1$"):
            cells.whole(cell(value, decimal=unsettled))


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        (None, "is empty"),
        (" ", "is empty"),
        (12.5, "12.5 is not a whole number"),
        ("12,5", "12.5 is not a whole number"),
        ("38%", "is a percentage"),
        (float("inf"), "too large"),
        *((bad, "not a number") for bad in (True, "ten", "1-6", "nan", "1,0,0", "%", "9" * 5000)),
    ],
)
def test_what_is_no_whole_number(value, cause):
    with pytest.raises(RulesError, match=f"Tiles!C4: .*{cause}"):
        cells.whole(cell(value))


def test_percentages():
    for share in (cell(0.38, percent=True), cell("38%"), cell("38,00 %")):
        assert (cells.percentage(share), cells.amount(share)) == (38, "38%")
    assert (cells.percentage(cell(38)), cells.amount(cell(38))) == (38, 38)
    assert cells.text(cell(0.07, percent=True)) == "7%"
    with pytest.raises(RulesError, match=r"0\.38 is not a whole number"):
        cells.percentage(cell(0.38))


def test_letters():
    assert [letters(n) for n in (1, 26, 27, 702, 703)] == ["A", "Z", "AA", "ZZ", "AAA"]


def test_an_accent_is_joined_to_its_letter():
    assert cells.text(cell(" Cafe\u0301 ")) == "Caf\u00e9"
