"""The second engine agrees with what rulesc records."""

import json

import pytest

from rulesc.project.resources import engine_source
from tests.games import Designer
from tests.second_engine.node import EXAMPLE, drive, node
from tests.support import REPO

SHIPPED = sorted([*REPO.glob("rules/*/*.yaml"), *REPO.glob("examples/*.yaml")])


def assert_agrees(files):
    assert all(file["replays"] for file in files)
    assert drive("check-engines.mjs", engines={"ours": engine_source()}, files=files)["ours"] == []


def generated(studio, seeds):
    """Yield each seed with its game's file and the most players that the game takes."""
    for seed in seeds:
        rules = Designer(seed).game()
        yield seed, studio.write(f"game-{seed}.json", json.dumps(rules)), rules["players"]["max"]


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_shipped_game_passes_with_nothing_skipped(studio, path):
    studio.run("replays", path, "--out", "replays.json")
    result = node(EXAMPLE / "run-replays.mjs", "replays.json")
    count = len(studio.json("replays.json")["replays"])
    assert (result.returncode, result.stdout) == (0, f"{count} passed, 0 failed, 0 skipped.\n")


@pytest.mark.parametrize("first", range(0, 40, 10))
def test_the_replays_of_generated_games(studio, first):
    games = generated(studio, range(first, first + 10))
    assert_agrees([json.loads(studio.run("replays", path).stdout) for _, path, _ in games])


@pytest.mark.parametrize("first", range(100, 260, 40))
def test_random_matches_of_generated_games(studio, first):
    files = []
    for seed, path, players in generated(studio, range(first, first + 40)):
        options = ("--players", players, "--seed", seed, "--turns", 60, "--format", "json")
        files.append(json.loads(studio.run("play", path, *options).stdout))
    assert_agrees(files)
