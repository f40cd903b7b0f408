import json

import pytest

from rulesc.analysis.targets import targeted_counts, verdicts
from rulesc.model.figures import Figure, Result

LISTED = """targets:
  broke:
    - {min: 0%, max: null, players: [2, 3]}
    - {min: 99%, players: [4]}
"""


def with_targets(shipped, text):
    path = shipped.root / "rules/wheel/9.0.0.yaml"
    path.write_text(f"format: 1\nversion: 9.0.0\nextends: 1.0.0\n{text}")


def judged(shipped, *args, status=0):
    quickly = ("--matches", 200, "--skill", "random")
    run = shipped.run("analyze", "9.0.0", *quickly, "--format", "json", *args, status=status)
    return [(t["players"], t["met"]) for t in json.loads(run.stdout)["targets"]], run.stderr


def test_each_bound_of_a_list_applies_to_its_own_counts_and_is_blamed_on_its_own_line(shipped):
    with_targets(shipped, LISTED)
    found, said = judged(shipped, status=1)
    assert found == [(2, True), (3, True), (4, False)]
    assert "9.0.0.yaml:7:" in said
    assert judged(shipped, "--set", "targets.broke.1.min=0%")[0][-1] == (4, True)
    assert judged(shipped, "--set", "targets.broke={max: 100%, players: [3]}")[0] == [(3, True)]


@pytest.mark.parametrize(
    ("target", "status", "words"),
    [
        ("{players: [4]}", 1, "has no bound"),
        ("[{max: 3%}, {min: 5%, max: 1%}]", 1, "at least 5% and at most 1%"),
        ("{max: 3%, players: 4}", 1, "square brackets: [4]"),
        ("[3%]", 1, "{min: 1%, max: 3%, players: [4]}"),
        ("3%", 1, "{min: 1%, max: 3%, players: [4]}"),
        ("[{most: 3%}]", 1, '"most" is not a known key'),
        ("[]", 1, "cannot be empty"),
        ("{max: 3%, players: [4, 5]}", 0, "never tested with 5"),
    ],
)
def test_a_faulty_target_is_explained(shipped, target, status, words):
    with_targets(shipped, f"targets: {{broke: {target}}}\n")
    run = shipped.run("check", status=status)
    assert words in run.stdout + run.stderr


def test_a_bound_can_be_asked_to_hold_the_whole_margin():
    results = [Result(2, "simulation", {"broke": Figure(0.02, 0.03)}, {}, [])]
    targets = {"broke": [{"min": 0, "max": "3%"}, {"min": "1%", "max": "6%"}]}
    assert all(verdict.met for verdict in verdicts(targets, results, 2))
    strict = verdicts(targets, results, 2, with_margin=True)
    assert [verdict.met for verdict in strict] == [True, False, False, True]


def test_only_some_counts_have_targets():
    targets = {"broke": {"max": 1, "players": [2]}, "wins_seat_4": {"max": 1}}
    assert targeted_counts(targets, range(2, 6)) == [2, 4, 5]
