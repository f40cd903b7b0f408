"""Paths, owners, markers, contests and retiring, on the page and in a match."""

import json
import re

import pytest
from jsonschema import Draft202012Validator

from rulesc.project import resources
from rulesc.project.translations import shipped_language
from rulesc.publish.outline import outline
from rulesc.publish.plain import page_text
from rulesc.publish.symbols import LEGEND
from rulesc.publish.words_file import words_file
from rulesc.words.translated import translated
from rulesc.words.translation import Recorder
from tests.support import REPO, game_of

SETTING = """
counters: {stars: {one: star, many: stars}}
balance: {penalty_percent: 100, penalty_step: 10}
contests: {race: {name: Race, prizes: [6, {stars: 1}]}}
board: {shape: ring, size: 9, markers: {cup: {name: The cup, starts: 2}}}
"""
CASES = """
gain: 1, lose: {amount: 2, per: stars} | Gain 1 coin, then lose 2 coins for each star you have.
win: now, gain: 1 | Win the game at once.
if: {owner: nobody, else: [lose: 1]} | If this space has an owner, lose 1 coin.
go_again: 1, gain: 1, retire: now | Gain 1 coin and retire.
choice: [[spend: {amount: 5, per: level}, upgrade: 2], []] | You may spend 5 coins for each level
  of this space to raise this space by 2 levels.
for: {who: owner, do: [if: {marker: cup, then: [gain: {amount: 2, per: owned}]}]} | The owner of
  this space gains 2 coins for each space they own if they are on the same space as the cup.
for: {who: next, do: [gain: 1, if: {is: richest, then: [lose: 1], else: [move: 1]}]} | The next
  player gains 1 coin, then checks whether nobody has more coins than they do (if so, loses 1 coin;
  if not, moves forward 1 space).
"""
RETIRING = """
dice: {die: {faces: [3]}}
board:
  shape: track
  size: 6
  paths: {2: [3, 5], 4: [finish]}
  spaces: {3: {name: Lot, effects: [claim: here]}, 6: {name: Slip, effects: [move: -1]}}
play: {turn: [move_by: die], at_finish: retire, ranking: [owned, coins]}
"""
EXAMPLES = ["party-board", "lots-and-rent", "pig"]


def tile_of(body):
    return game_of(f"{SETTING}tiles: {{a: {{name: A, {body}}}}}").tiles["a"]


def example(studio, name):
    studio.write(f"rules/{name}/1.0.0.yaml", (REPO / f"examples/{name}.yaml").read_text())


@pytest.mark.parametrize("case", CASES.replace("\n  ", " ").strip().splitlines())
def test_effects_read_as_english(case):
    effects, sentence = case.split(" | ")
    assert tile_of(f"effects: [{effects}]").reads[2] == sentence


@pytest.mark.parametrize("text", ["", ', text: "{lose} coins, {upgrade} levels"'])
def test_a_multiplied_amount_is_scaled_for_each_number_of_players(text):
    tile = tile_of(f"effects: [lose: {{amount: 50, per: round}}, upgrade: 3]{text}")
    numbers = [re.findall(r"\d+", said) for said in tile.reads.values()]
    assert numbers == [["50", "3"], ["45", "3"], ["40", "3"]]


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_track_with_forks_and_retiring(golden, language):
    game = game_of(RETIRING)
    game = game if language == "en" else translated(game, shipped_language(language))
    golden(f"pages/retiring.{language}.txt", page_text(outline(game), 2, False))


def test_those_who_retire_are_ranked_by_coins_unless_the_rules_say():
    game = game_of(RETIRING.replace(", ranking: [owned, coins]", ""))
    assert [line[2] for line in outline(game).parts[0].bullets[::2]] == [
        "When you reach the finish, you retire.",
        "The player with the most coins wins, and tied players share the win.",
    ]


def test_a_match_in_which_all_retire(studio, golden):
    studio.draft("1.0.0", RETIRING)
    golden("play/retiring.txt", studio.run("play", "--players", 3).stdout)


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_is_shown_and_told(studio, golden, name):
    example(studio, name)
    golden(f"pages/{name}.txt", studio.run("show").stdout)
    golden(f"play/{name}.txt", studio.run("play", "--turns", 8).stdout)


def test_markers_and_contests_are_named_for_translators_and_apps():
    recorder = Recorder()
    game = translated(game_of(SETTING), recorder)
    assert {("marker-name", "The cup"), ("contest-name", "Race")} <= recorder.asked.keys()
    words = json.loads(words_file(game))
    Draft202012Validator(resources.schema("words").json).validate(words)
    assert words["markers"] == {"cup": {"name": "The cup"}}
    assert words["contests"] == {"race": {"name": "Race"}}
    assert not {"markers", "contests"} & json.loads(words_file(game_of())).keys()


def test_a_page_draws_the_symbol_of_each_space(studio):
    effects = ["claim: here", "upgrade: 1", "free: here", "relocate: cup", "contest: race"]
    spaces = ", ".join(f"{{effects: [{each}]}}" for each in [*effects, "win: now", "retire: now"])
    studio.release("1.0.0", SETTING.replace("size: 9", f"spaces: [null, {spaces}]"))
    studio.run("build")
    page = studio.read("site/test/index.html")
    used, drawn = (set(re.findall(f'{lead}i-([a-z-]+)"', page)) for lead in ("#", 'id="'))
    assert len(used) == 8
    assert used <= drawn == LEGEND.keys()


def test_how_to_win_comes_before_retiring(studio):
    studio.draft(
        "1.0.0",
        "counters: {stars: {one: star, many: stars}}\n"
        "board: {shape: ring, size: 4, spaces: {2: {effects: [gain: {stars: 1}, retire: now]}}}\n"
        "play: {turn: [move: 1], rounds: 3, ranking: [stars]}",
    )
    page = studio.run("show").stdout
    assert page.index("after 3 rounds") < page.index("most stars") < page.index("When you retire")
