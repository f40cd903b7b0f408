"""A match that is saved and restored goes on as an unbroken one does."""

import json

from rulesc.workflows.suite import suite
from tests.games import Designer
from tests.second_engine.node import HERE, drive, node


def questions_and_turns(files):
    turns = (turn for file in files for replay in file["replays"] for turn in replay["turns"])
    return sum(min(len(turn["inputs"]), 100) + (turn["after"] is not None) for turn in turns)


def test_the_suite():
    # The cases of the limits have up to a million events in a turn, each of which would be kept.
    files = [case for case in suite()["cases"] if not case["game"].startswith("limits")]
    assert drive("save-and-restore.mjs", files=files) >= questions_and_turns(files) > 0


def test_generated_games(studio):
    files = []
    for seed in range(40):
        rules = Designer(seed).game()
        path = studio.write(f"game-{seed}.json", json.dumps(rules))
        options = ("--players", rules["players"]["max"], "--seed", seed, "--turns", 40)
        files.append(json.loads(studio.run("play", path, *options, "--format", "json").stdout))
    assert drive("save-and-restore.mjs", files=files) >= questions_and_turns(files) > 0


def test_stored_and_damaged_matches():
    result = node(HERE / "saved.test.mjs")
    assert result.returncode == 0, result.stdout
