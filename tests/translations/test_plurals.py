"""Which entries have plural forms, and what becomes of one that lacks them."""

import json

import polib
import pytest

from rulesc.words.placeholders import EVERY_PLACEHOLDER, amount_in, game_values

BONUS = "Start pays {coins.start_bonus} coins."
FINE = "You lose {lose} of your coins."
EVERYWHERE = f"""
coins: {{starting: 50, start_bonus: 21}}
tiles:
  sign: {{name: Sign, text: &text "{BONUS}", effects: [draw: news, spin: big]}}
decks:
  news: {{name: News, cards: {{bonus: {{name: Bonus, note: *text, effects: [gain: 1]}}}}}}
wheels:
  big: {{name: Big, wedges: {{a: {{name: A, text: *text}}, b: {{name: B, effects: [gain: 1]}}}}}}
board: {{shape: ring, size: 12, spaces: {{2: sign}}}}
variants:
  rich: {{name: Rich, text: *text, set: {{coins: {{start_bonus: 22}}}}}}
page:
  sections: [{{heading: Start, text: *text}}, {{heading: More, show: variants}}]
"""


def fined(amount, text=FINE):
    return {"tiles": {"fine": {"name": "Fine", "text": text, "effects": [{"lose": amount}]}}}


def translated_count(studio):
    result = studio.run("translate", "--format", "json")
    return json.loads(result.stdout)["files"][0]["translated"]


def make_plain(working, msgid, text):
    working.put(msgid, msgid_plural="", msgstr_plural={}, msgstr=text)


def test_every_placeholder_that_is_a_number_counts():
    rules = {
        "name": "N",
        "version": "1.0.0",
        "session_minutes": 5,
        "players": {"min": 2, "max": 4},
        "board": {"shape": "ring", "size": 12},
        "coins": {"starting": 5, "pot": 5},
        "play": {"rounds": 5, "goal": {"coins": 5}, "first": {"needs": [6]}},
    }
    values = game_values(rules, 2)
    assert {name for name in EVERY_PLACEHOLDER if "." in name} <= values.keys()
    for name, value in values.items():
        assert amount_in(f"{{{name}}}") == (name if isinstance(value, int) else None)


@pytest.mark.parametrize(
    ("text", "amount"),
    [
        ("{name}: {play.rounds}, yes, {play.rounds}", "play.rounds"),
        ("{lose} of {coins.starting}", "lose"),
        ("{players.min} to {players.max}", None),
        ("{lose}, {gain} and {coins.pot}", None),
    ],
)
def test_one_amount_picks_the_form(text, amount):
    assert amount_in(text) == amount


def test_an_amount_of_the_whole_game_picks_the_form_in_every_kind_of_text(studio, translator):
    russian = translator("ru", EVERYWHERE)
    po = polib.pofile(studio.read(russian.path))
    for entry in (entry for entry in po if entry.msgid_plural == BONUS):
        entry.msgstr_plural = {n: f"{form} {{coins.start_bonus}}" for n, form in enumerate("abc")}
    studio.write(russian.path, str(po))
    game = russian.game()
    card, wedge = game.decks["news"].cards[0], game.wheels["big"].wedges[0]
    for held in (game.tiles["sign"], card, wedge, game.page.sections[0]):
        assert held.reads[2].endswith("a 21")
    assert game.variants[0].reads[2] == "b 22"


@pytest.mark.parametrize(
    ("tag", "forms", "reads", "count"),
    [
        ("ru", ["", "", "x {coins.start_bonus}"], "<Start pays 21 coins.>", 0),
        ("ja", ["x {coins.start_bonus}"], "x 21", 1),
    ],
)
def test_a_plain_entry_gains_its_forms_and_keeps_its_text(
    studio, translator, tag, forms, reads, count
):
    working = translator(tag, {"coins": {"starting": 50, "start_bonus": 21}} | fined(1, BONUS))
    make_plain(working, BONUS, forms[-1])
    for _ in range(2):
        assert working.reads("fine") == reads
        assert translated_count(studio) == count
        assert list(working.entry(BONUS).msgstr_plural.values()) == forms


def test_a_text_may_be_counted_in_one_version_and_not_in_another(studio, translator):
    def both():
        return [russian.reads("fine", version) for version in ("1.0.0", "2.0.0")]

    russian = translator("ru", fined("15%"))
    russian.put(FINE, "c {lose}")
    assert translated_count(studio) == 1
    studio.draft("2.0.0", "tiles: {fine: {effects: [lose: 21]}}", extends="1.0.0")
    for _ in range(2):
        assert both() == ["c 15%", "<You lose 21 of your coins.>"]
        assert translated_count(studio) == 0
    russian.put(FINE, "a {lose}", "b {lose}", russian.entry(FINE).msgstr_plural[2])
    assert both() == ["c 15%", "a 21"]
    assert translated_count(studio) == 1


def test_a_percentage_takes_the_form_for_many_and_not_the_last(studio, translator):
    polish = translator("pl", fined(21))
    studio.edit(polish.path, "nplurals=3", "nplurals=4")
    polish.put(FINE, "a {lose}", "b {lose}", "c {lose}", "a fraction")
    studio.draft("2.0.0", "tiles: {fine: {effects: [lose: 15%]}}", extends="1.0.0")
    assert polish.reads("fine", "2.0.0") == "c 15%"


@pytest.mark.parametrize("plural", ["", 'msgid_plural "gain {n} coins"\n'])
def test_a_rewording_without_its_forms_leaves_rulescs_own_phrase(studio, translator, plural):
    german = translator("de", {"tiles": {"prize": {"name": "Prize", "effects": [{"gain": 4}]}}})
    entry = f'msgid "gain {{n}} coin"\n{plural}msgstr "nimm {{n}} Münze"\n'
    studio.write(german.path, f"{studio.read(german.path)}\n{entry}")
    for _ in range(2):
        assert german.reads("prize") == "Erhalte 4 Münzen."
        assert translated_count(studio) == 0
        assert german.entry("gain {n} coin").msgstr_plural == {0: "nimm {n} Münze", 1: ""}
