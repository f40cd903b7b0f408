"""Takes each play setting of the table through the stages that cannot derive it."""

import pytest

from rulesc.compile import compile_bundle
from rulesc.diff import compare
from rulesc.model.bundle import read_game
from rulesc.model.play import DEFAULTS, SETTINGS, Word
from rulesc.words.explanations import finish_sentence, setting_sentence, turn_lines
from tests.support import rules
from tests.test_every_effect import rows_of

SAMPLES = {
    "effects": [{"everyone_gains": 1}],
    "roll": {"die": "d", "needs": [1]},
    "count": 2,
    "limit": 2,
    "flag": True,
    "goal": {"coins": 900},
    "ids": ["keys"],
}
VALUES = [
    (key, value)
    for key, (kind, *_) in SETTINGS.items()
    for value in ([SAMPLES[kind]] if kind in SAMPLES else [each.word for each in kind])
]


def game_with(key, play):
    named = {"dice": {"d": {"faces": [1, 2]}}, "counters": {"keys": {"one": "key", "many": "keys"}}}
    if key == "at_finish":
        named["board"] = {"shape": "track", "size": 9}
    return read_game(compile_bundle("test", rules(named | {"play": play}), {}))


@pytest.mark.parametrize(("key", "written"), VALUES, ids=str)
def test_a_setting_is_on_the_page_in_the_diff_and_in_requires(key, written):
    game = game_with(key, {key: written})
    sentence = finish_sentence(game) if key == "at_finish" else setting_sentence(game, key, 2)
    assert sentence in "\n".join(turn_lines(game, 2)), "words/explanations.py omits it"
    assert compare(game_with(key, {}), game)
    value = getattr(game.play, key)
    name = f"{key}:{written}" if isinstance(value, Word) else key
    assert (name in game.requires) == (key != "turn" and value != getattr(DEFAULTS, key))


@pytest.mark.parametrize("key", SETTINGS)
def test_a_setting_has_its_row_in_the_manual(key):
    assert f"`{key}`" in [row[0] for row in rows_of("format.md")]
