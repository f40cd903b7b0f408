"""Export and then import changes nothing, and carries every change that the sheets can hold."""

import json
import random

import pytest

from rulesc.diagnostics import fails
from rulesc.model.written import board_of
from rulesc.sheets import files
from rulesc.sheets.mapping import LAYOUTS, book_of, rules_in
from rulesc.sheets.merge import differences
from rulesc.sheets.reading import Notes
from rulesc.sheets.record import Record
from rulesc.sheets.table import Column
from rulesc.sheets.view import holder, view
from rulesc.workflows.export import write
from tests.games import Designer
from tests.support import REPO, checked, files_under

OUTS = pytest.mark.parametrize("out", ["book.xlsx", "sheets"])


def assert_unchanged(studio, out, version, *game):
    before = files_under("rules")
    studio.run("export", version, "--out", out, *game)
    for into in (version, "9.0.0"):
        result = studio.run("import", out, "--into", into, *game)
        assert (result.stdout, result.stderr) == (
            f"No changes for {into}. Nothing was written.\n",
            "",
        )
    assert files_under("rules") == before


@OUTS
@pytest.mark.parametrize("seed", range(20))
def test_a_generated_game_comes_back_unchanged(studio, out, seed):
    studio.write("rules/test/1.0.0.json", json.dumps(Designer(seed).game()))
    assert_unchanged(studio, out, "1.0.0")


@OUTS
@pytest.mark.parametrize("file", sorted((REPO / "examples").glob("*.yaml")), ids=lambda f: f.stem)
def test_an_example_comes_back_unchanged(studio, out, file):
    studio.write("rules/test/1.0.0.yaml", file.read_text("utf-8"))
    assert_unchanged(studio, out, "1.0.0")


@OUTS
def test_other_spellings_of_the_same_rules_are_left_as_they_are(studio, out):
    studio.draft(
        "1.0.0",
        """
dice: {"007": {faces: [1, 2]}}
counters: {note: {one: "=1+1", many: "007"}, chain: {one: link, many: links}}
play: {turn: [move_by: "007", gain: {note: 1}, lose: 10 %], goal: {chain: 9}}
tiles:
  "1": {name: " -2 spaces", effects: [], text: "Two\\nlines\\n", app: {icon: null}}
  b:
    name: "@home"
    tags: [1e5]
    effects:
      - gain: 5 %
      - advance_to: {tag: 1e5}
      - roll: {die: "007", needs: [2, 1], then: [], else: [gain: {chain: 1}]}
      - for: {who: next, do: []}
board: {shape: ring, spaces: ["1", b, null, {}]}
decks: {d: {cards: {z: {copies: 1}, a: {name: "true"}}}}
""",
    )
    assert_unchanged(studio, out, "1.0.0")


@pytest.mark.parametrize("seed", range(40))
def test_the_rows_alone_say_all_of_a_game_in_any_order(tmp_path, seed):
    """Read over another game, so that nothing can come from the record."""
    rules, other = (view(Designer(n).game()) for n in (seed, seed + 100))
    for game in (rules, other):
        game["board"].pop("grid", None)
    book = book_of(Record("test", "1.0.0", rules))
    for sheet, layout in zip(book.sheets, LAYOUTS, strict=True):
        there = [column.name for column in sheet.columns]
        sheet.columns.extend(Column(name) for name in layout.on_demand if name not in there)
        random.Random(seed).shuffle(sheet.rows)
    write(tmp_path / "sheets", book)
    read = rules_in(files.read(tmp_path / "sheets", LAYOUTS).tables, other, True, Notes())
    assert not fails(checked(read | {"format": 1, "version": "1.0.0"}).diagnostics)
    for game in (read, rules):
        for key in ("turn", "round_end"):
            game["play"][key] = holder({"effects": game["play"].get(key, [])})
        game["board"]["paths"] = dict(board_of(game).paths)
        game["balance"] = {k: v for k, v in game.get("balance", {}).items() if v not in (0, 1, 100)}
    assert dict(differences(rules, read)) == {}
    assert list(read["decks"]["luck"]["cards"]) == list("abc")
    assert list(read["wheels"]["spinner"]["wedges"]) == list("xyz")
