import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulesc.diff import compare
from rulesc.model.review import Comparison, Review
from rulesc.model.settings import Settings
from rulesc.project import resources
from rulesc.publish.theme import Theme
from rulesc.report.review_page import review_page
from tests.games import Designer
from tests.support import REPO, commit, game_of, git, html_lines

THEME = Theme(resources.templates(REPO / "templates"), Settings())


def lines(studio, *args):
    return html_lines(studio.run("diff", "--format", "html", *args).stdout)


def test_the_page_has_the_marks_the_notes_and_the_bump(shipped):
    shipped.run("diff", "--out", "review.html")
    said = html_lines(shipped.read("review.html"))
    assert "Required bump: minor. 1.1.0 gives it." in said
    assert "minor Grand prize (21): gain 15 (was 10)." in said
    assert (
        "Changed: Small setback (5), Setback (11), Tax (15), Grand prize (21), "
        "Heavy setback (22), Setback (28)"
    ) in said
    assert "<strong>Grand prize</strong> lives up" in shipped.read("review.html")
    assert not {"Impact", "The board before"} & set(said)


def test_one_run_gives_both_a_report_and_the_page(shipped):
    markdown = shipped.run("diff", "--format", "markdown").stdout
    assert shipped.run("diff", "--format", "markdown", "--page", "p.html").stdout == markdown
    assert shipped.read("p.html") == shipped.run("diff", "--format", "html").stdout
    draft = shipped.read("rules/wheel/1.1.0.yaml")
    shipped.run("diff", "--page", "rules/wheel/1.1.0.yaml", status=2)
    assert shipped.read("rules/wheel/1.1.0.yaml") == draft


def test_the_old_board_shows_what_is_gone_and_a_variant_has_its_own(studio):
    tiles = "tiles: {inn: {name: Inn, effects: [gain: 1]}}\n"
    studio.draft("1.0.0", tiles + "board: {shape: ring, size: 12, spaces: {12: inn}}")
    studio.draft("1.1.0", "board: {size: 11, spaces: {12: null}}", extends="1.0.0")
    said = lines(studio)
    assert said.index("The board before") < said.index("Removed: Inn (12)")
    rich = "variants: {rich: {name: Rich, set: {tiles: {inn: {effects: [gain: 9]}}}}}"
    studio.draft("1.1.0", rich, extends="1.0.0")
    said = lines(studio)
    assert said.index("The board of the variant Rich now") < said.index("Changed: Inn (12)")


def test_a_branch_opens_with_its_alarms_and_has_a_part_for_each_version(branch):
    assert "No rules have changed since main." in lines(branch, "--base", "main")
    branch.edit("rules/wheel/1.1.0.yaml", "gain: 40", "gain: 80")
    git("rm", "-r", "rules/wwb")
    commit()
    said = lines(branch, "--base", "main")
    alarm = next(line for line in said if line.startswith("wwb 1.0.0 was a release"))
    assert (
        said.index("Before you merge") < said.index(alarm) < said.index("Changed: Grand prize (21)")
    )


@given(st.integers(0, 10**9), st.integers(0, 4))
def test_any_change_has_a_page_and_only_a_change_has_marks(seed, edits):
    designer = Designer(seed)
    before = after = designer.game()
    for _ in range(edits):
        after = designer.edited(after)
    old, new = (game_of({"coins": None} | rules) for rules in (before, after))
    changes = compare(old, new)
    page = review_page(
        THEME, Review([Comparison("g", "1.0.0", "1.1.0", changes, (old, new))], [], [])
    )
    assert page.count('<div class="change">') == len(changes)
    assert changes or 'class="mark"' not in page


@pytest.mark.parametrize(
    ("edit", "marked"),
    [
        ({"paths": {3: [4, 9]}}, ["3"]),
        ({"markers": {"star": {"name": "Star", "starts": 6}}}, ["5", "6"]),
    ],
)
def test_other_exits_and_markers_are_marked_beside_the_old_board(studio, edit, marked):
    star = {"star": {"name": "Star", "starts": 5}}
    board = {"shape": "ring", "size": 12, "paths": {3: [4, 8]}, "markers": star}
    studio.draft("1.0.0", {"board": board})
    studio.draft("2.0.0", {"board": board | edit})
    page = studio.run("diff", "1.0.0", "2.0.0", "--format", "html").stdout
    now, before = page.split("The board before")
    assert re.findall(r'is-marked".*?<text y="-4">(\d+)', now) == marked[-1:]
    assert re.findall(r'is-marked".*?<text y="-4">(\d+)', before) == marked[:1]
