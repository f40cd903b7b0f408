"""A page says what is paid, and a link says what it leads to."""

import pytest

from rulesc.model.language import Phrase
from rulesc.words.effects import Speaker
from rulesc.words.phrases import rules
from tests.support import game_of, html_lines

LANDING = (
    "A forward move that ends on Start pays the start bonus too. "
    "Moving back or jumping onto Start does not."
)
RING = """
coins: {starting: 0, start_bonus: 200}
dice: {die: {faces: [1, 2, 3]}}
play: {turn: [move_by: die], rounds: 5}
board: {shape: ring, size: 6, spaces: {%s}}
"""


@pytest.mark.parametrize(
    "spaces",
    [
        "1: {name: Go, effects: [gain: 400]}",
        "1: {name: Go, text: 'Collect {gain}.', effects: [gain: 400]}",
        "3: {effects: [move: -2]}, 6: {on_pass: [lose: 1]}",
        "",
    ],
)
def test_the_page_says_once_which_landings_on_start_pay(studio, spaces):
    studio.draft("1.0.0", RING % spaces)
    assert studio.run("show").stdout.count(LANDING) == 1


def test_a_release_is_worded_afresh_and_its_bundle_stays(studio, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr(rules, "LANDING_ON_START", Phrase("Landing always pays."))
        studio.release("1.0.0", RING % "")
    studio.run("build")
    assert "Landing always pays." in studio.read("site/test/bundles/1.0.0.json")
    assert LANDING in studio.run("show").stdout
    for page in ("site/test/index.html", "site/test/1.0.0/index.html"):
        assert LANDING in html_lines(studio.read(page))


def test_a_withdrawn_version_does_not_promise_the_changes_since_it(studio):
    studio.release("1.0.0")
    studio.release("1.1.0", "coins: {starting: 50}", extends="1.0.0")
    studio.run("withdraw", "1.1.0", "--reason", "Too poor.")
    studio.release("1.2.0", "coins: {starting: 90}", extends="1.0.0")
    studio.run("build")
    page = studio.read("site/test/1.1.0/index.html")
    assert 'changes/index.html#latest">What is new in version 1.2.0</a>' in page
    assert "since this version" not in page


def test_what_never_runs_after_waiting_is_not_told():
    effects = "[go_again: 1, gain: 2, wait: for_rescue, move: -1]"
    game = game_of(f"board: {{shape: ring, size: 6, spaces: {{3: {{effects: {effects}}}}}}}")
    said = Speaker(game, [2]).sentences(game.effects_at(3))
    assert said == "Gain 2 coins and wait here until you are rescued."
