"""Players read whole sentences in one language, with no filler and nothing left unsaid."""

import re

import pytest

from rulesc.publish.outline import anchors, outline
from rulesc.publish.plain import page_text
from rulesc.words.japanese import continuative
from tests.support import REPO, game_of, html_lines

TURN, FIRST, END = "how a turn is played", "who goes first", "when the game ends, and who wins"
DIE = "dice: {die: {faces: [1, 2]}}\n"
ROLL = "turn: [move_by: die]"


def text_of(rules):
    return page_text(outline(game_of(rules)), 2, markdown=False)


@pytest.mark.parametrize(
    ("rules", "left"),
    [
        ("", [TURN, FIRST, END]),
        ("players: {min: 1, max: 1}", [TURN, END]),
        ("board: {shape: track, size: 9}", [TURN, FIRST]),
        (f"play: {{{ROLL}}}", [FIRST, END]),
        (f"play: {{{ROLL}, goal: {{coins: 500}}}}", [FIRST]),
        (f"play: {{{ROLL}, rounds: 5, first: {{die: die, needs: [2]}}}}", []),
    ],
)
def test_what_the_rules_leave_to_the_app(rules, left):
    unstated = outline(game_of(DIE + rules)).unstated
    assert unstated == " ".join(f"The app decides {each}." for each in left)


def test_a_page_says_it_once_whatever_sections_it_has(shipped):
    shipped.release("1.0.0", DIE + f"play: {{{ROLL}}}")
    shipped.run("build")
    for game in ("wheel", "test"):
        assert shipped.read(f"site/{game}/index.html").count(f"The app decides {END}.") == 1


def test_filler_is_left_off_the_page_and_stays_in_the_bundle():
    rules = """
coins: {starting: 10, start_bonus: 10}
balance: {penalty_percent: 200}
counters: {lanterns: {one: lantern, many: lanterns}, keys: {one: key, many: keys, starting: 2}}
board: {shape: ring, size: 6, spaces: {2: {effects: [lose: 1, gain: {lanterns: 1}]}}}
"""
    for filler in ("listed as 10 and pays 10", "You start with no lanterns."):
        assert filler not in text_of(rules)
        assert filler in str(game_of(rules).explanations)
    assert "You start with 2 keys." in text_of(rules)


@pytest.mark.parametrize(
    ("dice", "said"),
    [
        ("pair: {faces: [1, 2], count: 2}", "the two dice"),
        ("red: {faces: [1, 2], count: 2}", "the two red dice"),
        ("war: {faces: [1], count: 2}, peace: {faces: [2], count: 2}", "the two war dice"),
    ],
)
def test_dice_go_by_their_id_only_where_it_tells_them_apart(dice, said):
    id = dice.split(":")[0]
    rules = f"dice: {{die: {{faces: [1]}}, {dice}}}\nplay: {{turn: [move_by: {id}]}}"
    assert f"roll {said} and move" in text_of(rules)


def test_a_rule_on_many_spaces_is_listed_once_and_each_keeps_its_anchor():
    spaces = {n: {"tags": ["dark-red"]} for n in (2, 4, 5, 6, 8, 9, 11)}
    spaces |= dict.fromkeys((3, 7, 10), "blue")
    rules = {
        "tiles": {"blue": {"name": "Blue", "tags": ["calm"], "note": "Avoid dark red."}},
        "board": {"shape": "ring", "size": 12, "spaces": spaces, "paths": {11: [12, 1]}},
    }
    [entries] = [part.entries for part in outline(game_of(rules)).parts if part.entries]
    assert [entry.heading for entry in entries] == [
        *("1. Start", "Spaces 2, 4\u20136, 8, 9", "3. Blue", "7. Blue", "10. Blue", "Space 11")
    ]
    assert entries[1].aliases == tuple(f"space-{n}" for n in (4, 5, 6, 8, 9))
    assert [entry.detail for entry in entries[1:3]] == ["Tag: dark red.", None]
    assert "space-5" in anchors(game_of(rules))


@pytest.mark.parametrize(("tag", "letters"), [("ar", "[\u0621-\u064a]"), ("ru", "[\u0430-\u044f]")])
def test_a_sentence_falls_back_to_english_whole(studio, tag, letters):
    studio.write("rules/rulesc.yaml", f"languages: [{tag}]")
    party = (REPO / "examples/party-board.yaml").read_text("utf-8")
    studio.write("rules/party/1.0.0.yaml", party)
    studio.run("release", "1.0.0")
    change = "tiles: {beach: {effects: [gain: {shells: 2}, move: 1]}}"
    studio.release("2.0.0", change, extends="1.0.0", game="party")
    studio.run("build")
    for page in (f"{tag}/index.html", f"{tag}/changes/index.html"):
        lines = list(html_lines(studio.read(f"site/party/{page}")))
        assert any("Gain 2 shells and move forward 1 space." in line for line in lines)
        english = [s for line in lines for s in re.split("[.:] ", line) if re.search("[0-9] s", s)]
        assert english
        assert [sentence for sentence in english if re.search(letters, sentence)] == []
    # A name without a translation is only a name.
    assert re.search(f"{letters}.*Mini-game", studio.run("show", "--language", tag).stdout)


def test_japanese_clauses_run_on_in_the_continuative(studio):
    studio.write("rules/rulesc.yaml", "languages: [ja]")
    spaces = "{2: {effects: [lose: 2, move: -1, gain: 3]}, 3: {effects: [move_by: die]}}"
    studio.draft("1.0.0", DIE + f"board: {{shape: ring, size: 6, spaces: {spaces}}}")
    page = studio.run("show", "--language", "ja").stdout
    assert "コインを2枚失い、1マス戻り、コインを3枚得る。" in page
    assert "サイコロを振り、出た数だけ進む。" in page


def test_a_german_condition_leads_its_list_with_one_colon(studio):
    studio.write("rules/rulesc.yaml", "languages: [de]")
    rule = "if: {at: 2, then: [choice: [[gain: 1], [move: 1]]]}"
    studio.draft("1.0.0", f"board: {{shape: ring, size: 6, spaces: {{2: {{effects: [{rule}]}}}}}}")
    assert re.search(r"\nWenn [^:]*:\n- ", studio.run("show", "--language", "de").stdout)


def test_the_continuative_of_each_kind_of_verb():
    remark = "\uff08出れば\uff08戻る\uff09\uff09"
    forms = {
        "使う": "使い",
        "引く": "引き",
        "待つ": "待ち",
        "選ぶ": "選び",
        "増やす": "増やし",
        "なる": "なり",
        "入れ替える": "入れ替え",
        "得る": "得て",
        "移動する": "移動し",
        "何もしない": "何もせず",
        "払います": "払い",
        f"振る{remark}": f"振り{remark}",
        "1回休み": "1回休み",
        "": "",
    }
    assert {plain: continuative(plain) for plain in forms} == forms


def test_withdraw_says_that_its_reason_needs_translating(shipped):
    said = shipped.run("withdraw", "1.0.0", "--game", "wheel", "--reason", "Too harsh.").output
    assert "translate it: rulesc translate" in said
