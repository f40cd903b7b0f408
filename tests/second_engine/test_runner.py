"""The command for an app's CI, and what the engine does with what it cannot play."""

import json

import pytest

from rulesc.project.resources import engine_source
from rulesc.workflows.suite import suite
from tests.second_engine.node import EXAMPLE, drive, node
from tests.support import bundle_of


@pytest.fixture(scope="module")
def suite_text():
    return json.dumps(suite())


@pytest.fixture
def run(tmp_path):
    def run(text):
        (tmp_path / "replays.json").write_text(text)
        return node(EXAMPLE / "run-replays.mjs", "replays.json", cwd=tmp_path)

    return run


def test_the_suite_passes_whole(run, suite_text):
    result, count = run(suite_text), len(json.loads(suite_text)["cases"])
    assert (result.returncode, result.stdout) == (0, f"{count} passed, 0 failed, 0 skipped.\n")


def test_a_failure_is_named_and_what_the_engine_lacks_is_skipped(run, suite_text):
    wrong, strange, right = json.loads(suite_text)["cases"][:3]
    wrong["replays"][0]["turns"][0]["after"]["players"][0]["skips"] = 77
    strange["bundle"]["requires"].append("teleport")
    result = run(json.dumps({"format": 1, "cases": [wrong, strange, right]}))
    assert result.returncode == 1
    assert result.stdout.splitlines() == [
        f"FAIL {wrong['game']}: {wrong['replays'][0]['name']}",
        "  Turn 1: skips of seat 1: the engine has 0, the replay 77.",
        f"SKIP {strange['game']}: {strange['replays'][0]['name']} (needs teleport)",
        "1 passed, 1 failed, 1 skipped.",
    ]


@pytest.mark.parametrize("text", ["{", "null", '{"format": 2}', '{"cases": 1}', '{"cases": []}'])
def test_a_file_with_nothing_to_play_is_an_error(run, text):
    result = run(text)
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)


def first_turn(bundle, inputs=()):
    turn = {"seat": 0, "inputs": inputs}
    files = [{"bundle": bundle, "replays": [{"players": 2, "turns": [turn]}]}]
    [failure] = drive("check-engines.mjs", engines={"ours": engine_source()}, files=files)["ours"]
    return failure["difference"]


@pytest.mark.parametrize(
    "play",
    [
        {"turn": [{"type": "odd"}]},
        {"turn": [{"type": "if", "tests": [{"type": "odd"}]}]},
        {"turn": [{"type": "swap", "who": "odd"}]},
        {"collision": "odd"},
        {"overshoot": "odd"},
        {"at_zero": "odd"},
    ],
)
def test_what_the_engine_does_not_know_is_an_error(play):
    difference = first_turn(bundle_of() | {"play": {"turn": []} | play})
    assert "does not know" in difference
    assert '"odd"' in difference


def test_an_answer_that_the_question_lacks_is_an_error():
    bundle = bundle_of("dice: {d: {faces: [1, 2]}}\nplay: {turn: [move_by: d]}")
    assert "is no answer to a roll of d" in first_turn(bundle, [{"roll": "d", "faces": [3]}])


@pytest.mark.parametrize(
    ("effect", "limit"),
    [
        ({"type": "go_again", "count": 1}, "10000 goes"),
        ({"type": "move", "spaces": 12}, "1000 links"),
    ],
)
def test_a_turn_that_runs_away_is_cut_off(effect, limit):
    bundle = bundle_of("play: {turn: [move: 12], chain: true}")
    for _ in range(10):
        effect = {"type": "if", "tests": [], "then": [effect], "else": []}
    bundle["board"]["spaces"] = [{"number": 1, "tile": {"effects": [effect]}}]
    assert first_turn(bundle) == f"Turn 1: The turn was cut off after {limit}."
