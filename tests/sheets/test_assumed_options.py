"""Edits that move an option which the analysis assumes."""

import pytest

from tests.sheets.editing import DRAFT, Sheets

CHOICE = "choices: {tiles.fork.effects.0: 1}"


def assuming(studio, text=f"assume: {{{CHOICE}}}"):
    studio.write(DRAFT, f"{studio.read(DRAFT)}{text}\n")
    return Sheets(studio)


def swap_options(sheets):
    for effect, step in (("spend", "2 > 1"), ("move", "2 > 2"), ("gain", "1 > 1")):
        sheets.set("Tiles", {"id": "fork", "effect": effect}, step=f"1 > option {step}")


@pytest.mark.parametrize(
    "text",
    [f"assume: {{{CHOICE}}}", f"variants: {{v: {{name: V, set: {{assume: {{{CHOICE}}}}}}}}}"],
)
def test_an_assumed_option_that_moves_brings_a_warning(shipped, text):
    sheets = assuming(shipped, text)
    assert sheets.imported() == {}
    swap_options(sheets)
    sheets.imported()
    assert "warning[sheet-assumed]: Settings!B" in sheets.result.stderr
    assert "set it to 0" in sheets.result.stderr


def test_an_assumed_option_that_moves_and_changes_brings_a_warning(shipped):
    sheets = assuming(shipped)
    swap_options(sheets)
    sheets.set("Tiles", {"id": "fork", "effect": "gain"}, value=6)
    sheets.imported("sheets/Tiles.csv")
    assert "effects.0 is still 1, but that is now a different option" in sheets.result.stderr


def test_an_assumed_option_may_change_its_value_or_move_with_its_number(shipped):
    sheets = assuming(shipped)
    sheets.set("Tiles", {"id": "fork", "effect": "gain"}, value=6)
    assert sheets.imported() and "warning" not in sheets.result.stderr
    sheets = Sheets(shipped)
    swap_options(sheets)
    sheets.set("Settings", {"key": "assume.choices.tiles.fork.effects.0"}, value=0)
    assert sheets.imported() and "warning" not in sheets.result.stderr
