from fractions import Fraction

import pytest
from markdown_it import MarkdownIt

from rulesc.publish import lists
from rulesc.publish.entries import PageEntry
from rulesc.publish.outline import Outline, Part, anchors, outline
from rulesc.publish.picture import picture
from rulesc.publish.plain import page_text
from rulesc.words.chances import percent
from tests.support import REPO, game_of

SEASON = (REPO / "examples/wheel-season.yaml").read_text()
LONG = "Choose <one>:\n- Roll:\n  - On 1, win.\n  - Otherwise, lose.\n- Stay.\nThen rest."


@pytest.mark.parametrize(
    ("ways", "total", "shown"),
    [
        (1, 1, "100%"),
        (1, 20, "5%"),
        (1, 3, "33.3%"),
        (1, 10**8, "0.000001%"),
        (999_999, 10**6, "99.9999%"),
    ],
)
def test_a_chance_never_reads_as_certain_or_impossible_unless_it_is(ways, total, shown):
    assert percent(Fraction(ways, total)) == shown


def test_a_long_rule_is_a_list_in_every_form():
    assert lists.to_html(LONG) == (
        "<p>Choose &lt;one&gt;:</p><ul><li>Roll:<ul><li>On 1, win.</li><li>Otherwise, lose.</li>"
        "</ul></li><li>Stay.</li></ul><p>Then rest.</p>"
    )
    part = Part("P", "p", "turn", bullets=({2: LONG},), entries=(PageEntry("e", "E", {2: LONG}),))
    page = Outline("T", "Promise.", {2: "Facts."}, None, (part,), "")
    assert page_text(page, 2, markdown=False).endswith(f"\nE\n{LONG}\n")
    html = MarkdownIt().render(page_text(page, 2, markdown=True)).replace("\n", "")
    assert html.count(lists.to_html(LONG)) == 2


@pytest.mark.parametrize("key", ["text", "note"])
def test_a_designers_own_line_breaks_start_no_list(key):
    tile = {"effects": [{"gain": 1}], key: "Either:\n- sing\n- dance\n"}
    game = game_of({"board": {"shape": "ring", "size": 4, "spaces": {2: tile}}})
    assert "Either: - sing - dance\n" in page_text(outline(game), 2, markdown=False)


def test_the_page_has_each_wedge_with_its_chance_and_each_tag():
    game = game_of(SEASON)
    assert {"wheel-big", "wedge-big--jackpot"} <= anchors(game)
    text = page_text(outline(game), 2, markdown=False)
    assert text.count("Chance: 5% (1 in 20).") == text.count("Tag: shop.") == 2


@pytest.mark.parametrize(
    ("shape", "play", "words"),
    [
        ("ring", "goal: {coins: 200}", ["200 coins"]),
        ("ring", "rounds: 7, ranking: [stars], wins_needed: 2", ["rounds", "most stars", "match"]),
        ("track", "goal: {stars: 3}", ["3 stars", "Finish"]),
    ],
)
def test_how_to_win_comes_first_and_holds_just_that(shape, play, words):
    game = game_of(f"""
counters: {{stars: {{one: star, many: stars, starting: 1}}}}
board: {{shape: {shape}, size: 4, spaces: {{2: {{effects: [gain: {{stars: 1}}, gain: 5]}}}}}}
play: {{at_zero: out, {play}}}
""")
    win, _, turn, *_ = outline(game).parts
    assert win.heading == "How to win"
    assert all(word in line[2] for word, line in zip(words, win.bullets, strict=True))
    assert turn.bullets + win.bullets == game.explanations["turn"]


def test_a_section_can_show_the_wheels():
    game = game_of(SEASON + "page: {sections: [{heading: Spin, show: wheels}]}")
    [section] = outline(game).parts
    assert [part.anchor for part in section.parts] == ["wheel-big"]


def test_the_legend_speaks_in_the_games_words():
    spaces = "{2: {effects: [gain: {stars: 1}]}, 3: {on_pass: [gain: 1]}, 4: prize, 5: shop}"
    game = game_of(SEASON + f"board: {{shape: ring, size: 6, spaces: {spaces}}}")
    names = picture(game, has_rules=True).legend.values()
    assert list(names) == ["Start", "Gain gems", "Gain stars", "Choose", "When you pass"]
