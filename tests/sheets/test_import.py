"""What a designer does to the sheets, and what becomes of the draft."""

import csv
import json
import random
import shutil
from pathlib import Path

import openpyxl
import pytest
import yaml

from tests.games import Designer
from tests.support import files_under

DRAFT = "rules/wheel/1.1.0.yaml"


class Sheets:
    """The wheel game's draft, exported as CSV files."""

    def __init__(self, studio):
        self.studio = studio
        studio.run("export", "--out", "sheets")

    def rows(self, sheet):
        with open(f"sheets/{sheet}.csv", encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    def save(self, sheet, rows, columns=None):
        with open(f"sheets/{sheet}.csv", "w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, columns or list(rows[0]), extrasaction="ignore")
            writer.writeheader()
            writer.writerows(rows)

    def set(self, sheet, where, **values):
        rows = self.rows(sheet)
        assert any(where.items() <= row.items() for row in rows)
        self.save(sheet, [row | values if where.items() <= row.items() else row for row in rows])

    def add(self, sheet, **row):
        self.save(sheet, [*self.rows(sheet), row])

    def delete(self, sheet, **where):
        self.save(sheet, [row for row in self.rows(sheet) if not where.items() <= row.items()])

    def imported(self, path="sheets", into="1.1.0"):
        """Return what the file says beyond what it said before."""
        before = yaml.safe_load(self.studio.read(DRAFT)) | {"version": into}
        self.result = self.studio.run("import", path, "--into", into)
        after = yaml.safe_load(self.studio.read(f"rules/wheel/{into}.yaml"))
        return {key: value for key, value in after.items() if before.get(key) != value}

    def refused(self, path="sheets"):
        before = files_under("rules")
        result = self.studio.run("import", path, "--into", "1.1.0", status=1)
        assert files_under("rules") == before
        return result.stderr


@pytest.fixture
def sheets(shipped):
    return Sheets(shipped)


def tiles(**changed):
    ids = {id.replace("_", "-"): tile for id, tile in changed.items()}
    return {"tiles": {"grand-prize": {"effects": [{"gain": 40}]}} | ids}


def cards(**changed):
    ids = {id.replace("_", "-"): card for id, card in changed.items()}
    return {"decks": {"events": {"cards": ids}}}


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


def test_a_missing_sheet_or_column_leaves_that_part_alone(sheets):
    for sheet in ("Settings", "Board", "Wedges"):
        Path(f"sheets/{sheet}.csv").unlink()
    sheets.set("Tiles", {"id": "fork", "effect": "spend"}, value=25)
    sheets.save("Tiles", sheets.rows("Tiles"), ["id", "name", "effect", "value"])
    sheets.save("Cards", sheets.rows("Cards"), ["deck", "id", "name", "effect", "value"])
    fork = [{"choice": [[{"spend": 25}, {"move": 3}], [{"gain": 5}]]}]
    assert sheets.imported() == tiles(fork={"effects": fork})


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


@pytest.mark.parametrize(
    "key", ["wheels.big", "decks.big", "decks.big.cards", "wheels.big.wedges.a", "tiles.big"]
)
def test_a_setting_in_the_place_of_a_group_is_an_error_at_its_cell(sheets, key):
    sheets.add("Settings", key=key, value=3)
    assert f"Settings!B{len(sheets.rows('Settings')) + 1}: " in sheets.refused()


def test_a_long_id_is_not_repeated(sheets):
    sheets.set("Tiles", {"id": "prize"}, id="a" * 5000)
    assert "Tiles!A5" in (said := sheets.refused()) and len(said) < 1000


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


@pytest.mark.parametrize("key", ["board.size", "board.shape", "players.max", "name"])
def test_a_deleted_setting_that_is_needed_names_its_sheet(sheets, key):
    sheets.set("Settings", {"key": "players.min"}, value=3)
    sheets.delete("Settings", key=key)
    assert f"Settings!A1: the row {key} is gone" in sheets.refused()


def test_a_new_version_starts_from_an_exported_pre_release(shipped):
    shipped.release("2.0.0-rc.1", "coins: {starting: 70}", extends="1.0.0", game="wheel")
    sheets = Sheets(shipped)
    sheets.set("Tiles", {"id": "grand-prize"}, value=50)
    shipped.run("import", "sheets", "--into", "2.0.0")
    assert "extends: 2.0.0-rc.1" in shipped.read("rules/wheel/2.0.0.yaml")


def test_a_conflict_names_a_version_that_exists(shipped):
    shipped.run("release", "1.1.0")
    sheets = Sheets(shipped)
    shipped.run("withdraw", "1.1.0")
    sheets.set("Tiles", {"id": "grand-prize"}, value=50)
    said = shipped.run("import", "sheets", "--into", "1.2.0", status=1).stderr
    assert "Export 1.0.0 again" in said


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
