"""What a designer does to the sheets, and what becomes of the draft."""

import shutil
from pathlib import Path

import openpyxl
import pytest
import yaml

from tests.sheets.editing import DRAFT, Sheets, cards, tiles


def test_three_cells_of_a_workbook_become_a_small_new_draft(shipped):
    said = shipped.run("export", "latest", "--out", "book.xlsx").stderr
    assert "rulesc import book.xlsx --into 1.2.0" in said
    book = openpyxl.load_workbook("book.xlsx")
    for sheet, key, column, value in (
        ("Settings", "balance.reward_percent", 1, 0.4),
        ("Tiles", "prize", 4, 18),
        ("Board", 7, 1, "tax"),
    ):
        [cell] = [row[column] for row in book[sheet] if row[0].value == key]
        cell.value, cell.number_format = value, "0%" if value == 0.4 else "General"
    book.save("book.xlsx")
    dry = shipped.run("import", "book.xlsx", "--into", "1.2.0", "--dry-run")
    assert not Path("rules/wheel/1.2.0.yaml").exists()
    result = shipped.run("import", "book.xlsx", "--into", "1.2.0")
    assert dry.stdout == result.stdout == shipped.run("diff", "1.2.0").stdout
    assert "warning" not in result.stderr and "pull request" in result.stderr
    assert yaml.safe_load(shipped.read("rules/wheel/1.2.0.yaml")) == {
        "format": 1, "version": "1.2.0", "extends": "1.0.0", "balance": {"reward_percent": 40},
        "tiles": {"prize": {"effects": [{"gain": 18}]}}, "board": {"spaces": {7: "tax"}},
    }  # fmt: skip


def test_a_new_version_starts_from_the_draft_that_was_exported(sheets):
    sheets.set("Tiles", {"id": "grand-prize"}, value=50)
    expected = tiles(grand_prize={"effects": [{"gain": 50}]}) | {"extends": "1.1.0"}
    assert sheets.imported(into="1.2.0") == expected


def test_a_release_is_never_written(sheets):
    assert (
        "is released" in sheets.studio.run("import", "sheets", "--into", "1.0.0", status=2).stderr
    )


def test_sorted_rows_give_the_same_draft(sheets):
    sheets.set("Tiles", {"id": "fork", "effect": "move"}, value=5)
    for sheet in ("Settings", "Board", "Tiles", "Cards"):
        sheets.save(sheet, sheets.rows(sheet)[::-1])
    fork = [{"choice": [[{"spend": 20}, {"move": 5}], [{"gain": 5}]]}]
    assert sheets.imported() == tiles(fork={"effects": fork})


def test_rows_that_fill_only_the_main_columns_add_things(sheets):
    sheets.add("Tiles", id="gold", name="Gold", effect="Gain", value="10%")
    sheets.add("Tiles", id="tax", effect="skip turns", value=1)
    sheets.add("Cards", id="nap", name="Nap", effect="skip_turns", value=2)
    sheets.add("Board", space=37, tile="gold")
    assert sheets.imported() == {
        **tiles(
            gold={"name": "Gold", "effects": [{"gain": "10%"}]},
            tax={"effects": [{"lose": 10}, {"skip_turns": 1}]},
        ),
        **cards(nap={"name": "Nap", "effects": [{"skip_turns": 2}]}),
        "board": {"size": 37, "spaces": {37: "gold"}},
    }


def test_a_step_between_two_others_goes_between_them(sheets):
    sheets.add("Cards", id="lucky-stride", step="1,5", effect="shield", value=1)
    effects = [{"gain": 10}, {"shield": 1}, {"move": 2}]
    assert sheets.imported() == cards(lucky_stride={"effects": effects})


def test_deleted_rows_are_removals_that_the_diff_shows(sheets):
    sheets.delete("Cards", id="short-rest")
    sheets.delete("Cards", id="lucky-stride", effect="gain")
    sheets.delete("Board", space="36")
    sheets.delete("Tiles", id="supply-stop")
    sheets.delete("Board", space="7")
    sheets.delete("Settings", key="session_minutes")
    assert sheets.imported() == {
        **tiles(supply_stop=None),
        **cards(short_rest=None, lucky_stride={"effects": [{"move": 2}]}),
        "board": {"size": 35, "spaces": {7: None, 36: None}},
    }
    assert "session_minutes: null" in sheets.studio.read(DRAFT)
    assert "Short rest" in sheets.result.stdout and "Lucky stride" in sheets.result.stdout


def test_cards_are_reordered_by_their_numbers(sheets):
    sheets.set("Cards", {"id": "unexpected-find"}, order=2)
    sheets.set("Cards", {"id": "short-rest"}, order=3)
    sheets.imported(into="1.2.0")
    [deck] = sheets.studio.bundle("1.2.0")["decks"]
    first = ["open-chest", "unexpected-find", "short-rest", "extra-supplies"]
    assert [card["id"] for card in deck["cards"]][:4] == first


def test_a_typed_sheet_is_compared_with_the_draft(sheets):
    sheets.studio.write(
        "Settings.csv", "key,value\ncoins.starting,80\ntiles.tax.effects.0.lose,12\n"
    )
    expected = {"coins": {"starting": 80}, **tiles(tax={"effects": [{"lose": 12}]})}
    assert sheets.imported("Settings.csv") == expected
    assert "compared with the draft" in sheets.result.stderr


def test_a_sheet_of_settings_removes_only_if_it_is_whole(sheets):
    sheets.delete("Settings", key="coins.start_bonus")
    sheets.save("Settings", sheets.rows("Settings"), ["key", "value"])
    shutil.move("sheets/Settings.csv", "Settings.csv")
    sheets.studio.write("sheets/Settings.csv", "key,value\ncoins.starting,100\n")
    assert sheets.imported() == {}
    assert sheets.imported("Settings.csv") == {"coins": {"start_bonus": None}}


def test_a_change_that_no_diff_shows_is_named(sheets):
    sheets.delete("Settings", key="assume.dice.wheel.faces.1")
    sheets.add("Settings", key="assume.dice.wheel.faces.6", value=9)
    assert sheets.imported() == {"assume": {"dice": {"wheel": {"faces": [1, 3, 4, 5, 6, 9]}}}}
    assert "Changed for the analysis: assume.dice.wheel.faces.1" in sheets.result.stdout


def test_a_variants_number_has_a_cell(shipped):
    shutil.rmtree("rules/wheel")
    Path("rules/rulesc.yaml").unlink()
    sheets = Sheets(shipped)
    sheets.set("Settings", {"key": "variants.longer-game.set.board.size"}, value=500)
    shipped.run("import", "sheets", "--into", "1.1.0")
    draft = yaml.safe_load(shipped.read("rules/wwb/1.1.0.yaml"))
    assert draft["variants"] == {"longer-game": {"set": {"board": {"size": 500}}}}


def test_wedges_and_tiles_written_in_place(studio):
    studio.draft(
        "1.0.0",
        """
board: {shape: ring, spaces: [{}, {effects: [spin: w], app: {icon: x}}, {effects: [gain: 1]}]}
wheels: {w: {wedges: {a: {effects: [gain: 1]}, b: {effects: [gain: 2]}}}}
""",
    )
    sheets = Sheets(studio)
    sheets.set("Board", {"space": "2"}, tile="space 3")
    sheets.set("Board", {"space": "3"}, tile="space 2")
    sheets.set("Tiles", {"id": "space 3"}, value=7)
    sheets.delete("Wedges", id="a")
    sheets.add("Wedges", wheel="w", id="c", effect="lose", value=3, weight=4)
    studio.run("import", "sheets", "--into", "1.0.0")
    rules = yaml.safe_load(studio.read("rules/test/1.0.0.yaml"))
    moved = {"effects": [{"spin": "w"}], "app": {"icon": "x"}}
    assert rules["board"]["spaces"] == [{}, {"effects": [{"gain": 7}]}, moved]
    assert rules["wheels"]["w"]["wedges"] == {
        "b": {"effects": [{"gain": 2}]},
        "c": {"effects": [{"lose": 3}], "weight": 4},
    }


@pytest.mark.parametrize("into", ["1.0.0", "1.1.0"])
@pytest.mark.parametrize("with_settings", [True, False])
@pytest.mark.parametrize(
    ("part", "within", "sheet"), [("decks", "cards", "Cards"), ("wheels", "wedges", "Wedges")]
)
def test_the_only_deck_or_wheel_is_removed(studio, part, within, sheet, with_settings, into):
    members = {id: {"name": id, "effects": [{"move": 1}]} for id in "ab"}
    studio.draft("1.0.0", {part: {"big": {"name": "Big", within: members}}})
    sheets = Sheets(studio)
    sheets.save(sheet, [], list(sheets.rows(sheet)[0]))
    if with_settings:
        sheets.delete("Settings", key=f"{part}.big.name")
    assert studio.bundle()[part]
    studio.run("import", "sheets", "--into", into)
    assert not studio.bundle(into).get(part)


def test_a_new_version_starts_from_an_exported_pre_release(shipped):
    shipped.release("2.0.0-rc.1", "coins: {starting: 70}", extends="1.0.0", game="wheel")
    sheets = Sheets(shipped)
    sheets.set("Tiles", {"id": "grand-prize"}, value=50)
    shipped.run("import", "sheets", "--into", "2.0.0")
    assert "extends: 2.0.0-rc.1" in shipped.read("rules/wheel/2.0.0.yaml")


def test_a_variant_that_a_changed_id_leaves_behind_is_named(shipped):
    variant = (
        "variants: {v: {name: V, set: {decks: {events: {cards: {lucky-stride: {copies: 3}}}}}}}"
    )
    shipped.write(DRAFT, f"{shipped.read(DRAFT)}{variant}\n")
    sheets = Sheets(shipped)
    sheets.set("Cards", {"id": "lucky-stride"}, id="long-stride")
    said = shipped.run("import", "sheets", "--into", "1.2.0").stderr
    assert 'The card "lucky-stride" is new here, and does nothing' in said
    assert "A variant does not follow a changed id" in said


def test_a_first_version_is_told_to_analyze(studio):
    studio.run("init", "--draft")
    Sheets(studio).set("Settings", {"key": "coins.starting"}, value=77)
    assert "rulesc analyze 1.0.0\n" in studio.run("import", "sheets", "--into", "1.0.0").stderr
