import pytest

from tests.support import REPO
from tests.told import TOLD_GAMES


@pytest.mark.parametrize("name", TOLD_GAMES)
def test_a_match_is_told_with_its_reasons(studio, golden, name):
    studio.draft("1.0.0", TOLD_GAMES[name])
    golden(f"play/{name}.txt", studio.run("play", "--turns", 6).stdout)


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_match_of_the_season(studio, golden, language):
    studio.write("rules/rulesc.yaml", "languages: [de]")
    studio.write("rules/season/1.0.0.yaml", (REPO / "examples/wheel-season.yaml").read_text())
    told = studio.run("play", "--language", language, "--turns", 12).stdout
    golden(f"play/season.{language}.txt", told)


def test_a_game_without_rounds_stops_by_itself(studio):
    studio.draft("1.0.0", TOLD_GAMES["overshoot"])
    assert "Stopped after 200 turns" in studio.run("play").stdout


def test_a_seed_gives_one_match(shipped):
    first, again, other = (shipped.run("play", "--seed", n).stdout for n in (1, 1, 2))
    assert first == again
    assert first.splitlines()[1:] != other.splitlines()[1:]


def test_players_variant_and_turns(shipped):
    assert "Turn 4 (round 1): Player 4" in shipped.run("play", "--players", 4).stdout
    told = shipped.run("play", "--game", "wwb", "--variant", "match-play", "--turns", 3).stdout
    assert "wins 2 games" in told
    assert told.count("\nTurn ") == 3
    assert "not 9" in shipped.run("play", "--players", 9, status=2).stderr


def test_a_name_cannot_drive_the_terminal(studio):
    board = 'board: {shape: ring, size: 2, spaces: {2: {name: "A\\u202eB", text: Sing.}}}'
    studio.draft("1.0.0", board + "\nplay: {turn: [move: 1], rounds: 1}")
    assert "A\\u202eB (2): Sing." in studio.run("play").stdout


def test_play_loads_neither_numpy_nor_numba(shipped):
    imports = shipped.spawn("play", env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert [name in imports for name in ("rulesc.engine", "numpy", "numba")] == [True, False, False]


def test_the_page_is_a_format(shipped):
    assert shipped.run("play", "--format", "html").stdout.lower().startswith("<!doctype html>")


def test_a_toll_is_told_by_the_part_of_its_rule_that_applies(studio):
    studio.draft("1.0.0", TOLD_GAMES["toll"])
    told = studio.run("play", "--turns", 6).stdout
    assert "passes Toll (2): Each time you pass this space, pay 5 coins to the owner" in told
    assert "Player 2, this space has an owner." in told
