"""Patch notes in a language other than English."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulesc.diff import compare
from rulesc.model.language import ENGLISH, Language
from rulesc.publish.patch_notes import patch_note
from rulesc.text import unmarked
from rulesc.words.catalogue import own_messages, say_rebalanced
from rulesc.words.translated import translated
from rulesc.words.translation import Forms, Grammar, Recorder, Translation
from tests.diff.test_changes import RICH, diff
from tests.diff.test_properties import SEEDS, compiled
from tests.diff.test_wheels_counters_and_conditions import SEASON, tile
from tests.games import Designer
from tests.support import game_of, rules

GRAMMAR = Grammar("xx", "", "ltr", ENGLISH.number)
TEXTS = SEASON.replace("name: Storm,", "name: Storm, text: Rain.,").replace(
    "name: Shop,", "name: Shop, text: Buy.,"
)


class Pseudo(Translation):
    """Has every message, with no Latin letter outside its placeholders."""

    def __init__(self):
        super().__init__(GRAMMAR, {})

    def find(self, message, n, phrase=None):
        return re.sub(r"(\{\{|\}\}|\{[\w.]+\})|[A-Za-z]", lambda found: found[1] or "ж", message.id)


def lines(note):
    return [line for cause, beneath in note.changes for line in (cause, *beneath)]


def note_in(language, changes, game=None):
    return patch_note(None, translated(game or game_of(rules(RICH)), language), None, changes)


def assert_whole(changes, game=None):
    english = lines(note_in(ENGLISH, changes, game))
    # The id of an app's effect, or of a marker with a namesake, is the same in every language.
    said = unmarked("\n".join(lines(note_in(Pseudo(), changes, game))))
    said = re.sub(r'"fireworks"|\((star|flag)\)', "", said)
    assert not re.findall(".*[A-Za-z].*", said)
    fallback = lines(note_in(Translation(GRAMMAR, {}), changes, game))
    assert [as_named(unmarked(line)) for line in fallback] == [*map(as_named, english)]


def as_named(line):
    """Only in English does a marker's name lose its capital within a sentence."""
    return re.sub("the (star|flag)", r"The \1", line)


@settings(max_examples=25)
@given(SEEDS, st.integers(1, 8))
def test_no_english_is_left_after_edits(seed, edits):
    designer = Designer(seed)
    before = after = designer.game()
    for _ in range(edits):
        after = designer.edited(after)
    old, new = compiled(before), compiled(after)
    assert_whole(compare(old, new), new)


@settings(max_examples=25)
@given(SEEDS, SEEDS)
def test_no_english_is_left_between_any_two_games(one, other):
    old, new = (compiled(Designer(seed).game()) for seed in (one, other))
    assert_whole(compare(old, new), new)


@pytest.mark.parametrize(
    "patch",
    [
        "{name: Other, min_app_version: 3.0.0, session_minutes: null, words: {take_turn: spin}}",
        "page: {sections: [{heading: Aim, text: Win.}, {heading: Tips, text: Run.}]}",
        "variants: {long: {name: Longer, set: {balance: {penalty_percent: 50}}}, polite: null}",
        "variants: {cruel: {name: Cruel, text: Ouch., set: {balance: {penalty_step: 9}}}}",
        "decks: {luck: {name: Fate, card_name: omen, cards: {a: {copies: 3, name: Step}}}}",
        "board: {spaces: [null, gate, null, null, prize, luck, tax, fork, prize, tax, null]}",
    ],
)
def test_no_english_is_left_in_rarer_changes(patch):
    changes = diff(patch)
    assert any(change.for_players for change in changes)
    assert_whole(changes)


def test_the_last_number_of_players_decides_the_plural():
    forms = Forms(("{change} при {n} one", "{change} при {n} few"), lambda n: int(n == 4))
    same = {(None, "lose {new} (was {old})"): Forms(("lose {new} (was {old})",), int)}
    language = Translation(GRAMMAR, same | {(None, "{change} with {n} player"): forms})
    _, line = map(unmarked, lines(note_in(language, diff("balance: {penalty_percent: 180}"))))
    assert line == "Tax (5, 8): lose 18 / 18 / 17 (was 20 / 20 / 19) при 2 / 3 / 4 few"


def test_release_notes_are_translated():
    forms = Forms(("Billiger.",), lambda _: 0)
    language = Translation(GRAMMAR, {("release-notes", "Cheaper."): forms})
    assert note_in(language, [], game_of(rules(RICH + "notes: Cheaper.\n"))).notes == "Billiger."


def test_changes_that_read_alike_keep_all_their_consequences():
    base = RICH.replace("effects: [gain: 10]", "text: Sing.")
    note = note_in(ENGLISH, diff(tile("prize", "text: Dance., note: Twice."), base))
    assert lines(note) == ["Prize (3, 7) has new wording.", "Now: Dance. Twice.", "Was: Sing."]


def test_comparing_words_nothing(monkeypatch):
    old, new = game_of(rules(SEASON)), game_of(rules(TEXTS.replace("lose: 3", "lose: 4")))
    monkeypatch.delattr(Language, "say")
    assert {change.id for change in compare(old, new)} == {"reworded", "effects"}


@pytest.mark.parametrize("base", [SEASON, TEXTS], ids=["generated", "texts"])
@pytest.mark.parametrize(
    "patch",
    [
        "balance: {penalty_percent: 170, penalty_step: 10}",
        "coins: {starting: 1, pot: 21, start_bonus: 5}",
        "counters: {keys: {starting: 1, max: 2}}",
        "play: {goal: {stars: 1}}",
        tile("thief", "effects: [take: {amount: 1, from: richest}]"),
        tile("storm", "effects: [for: {who: others, do: [lose: 1]}]"),
        tile("shop", "on_pass: [gain: {stars: 2}]"),
    ],
)
def test_new_amounts_need_no_new_translation(patch, base):
    before, after = Recorder(), Recorder()
    game = translated(game_of(rules(base)), before)
    say_rebalanced(game)
    changes = diff(patch, base)
    for change in changes:
        change.for_players_in(after)
        change.consequences_in(after)
    phrases = {key for key, (_, phrase) in after.asked.items() if phrase}
    assert phrases
    assert phrases - before.asked.keys() - own_messages().keys() == set()
