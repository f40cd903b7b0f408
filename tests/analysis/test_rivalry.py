"""The winner's margin and comebacks, against every way that a small game can go."""

import json
from itertools import product
from statistics import fmean

import pytest

import rulesc

PAYS = {2: 3, 3: -4, 4: 1}
RULES = """format: 1
name: G
version: 1.0.0
players: {{min: 1, max: 3}}
coins: {{starting: 5}}
dice: {{d: {{faces: [1, 2]}}}}
board:
  shape: ring
  size: 4
  spaces: {{2: {{effects: [gain: 3]}}, 3: {{effects: [lose: 4]}}, 4: {{effects: [gain: 1]}}}}
play: {{turn: [move_by: d], rounds: {rounds}, at_zero: {at_zero}}}
"""


def played(rolls, players, rounds, at_zero):
    coins, spaces, last = dict.fromkeys(range(players), 5), [1] * players, []
    for turn, roll in enumerate(rolls):
        seat = turn % players
        if seat in coins:
            spaces[seat] = (spaces[seat] + roll - 1) % 4 + 1
            coins[seat] = max(0, coins[seat] + PAYS.get(spaces[seat], 0))
            if at_zero == "out" and not coins[seat]:
                del coins[seat]
        if len(coins) == 1:
            break
        if turn + 1 == rounds // 2 * players:
            last = [seat for seat in coins if coins[seat] == min(coins.values())]
    best, second, *_ = [*sorted(coins.values(), reverse=True), 0]
    winners = [seat for seat in coins if coins[seat] == best]
    return best - second, fmean([(seat in winners) / len(winners) for seat in last] or [0])


def written(shipped, rounds=4, at_zero="out", more=""):
    path = shipped.root / "ring.yaml"
    path.write_text(RULES.format(rounds=rounds, at_zero=at_zero) + more)
    return path


@pytest.mark.parametrize(
    ("players", "rounds", "at_zero"), [(2, 7, "out"), (3, 4, "out"), (3, 4, "stay")]
)
def test_the_figures_agree_with_a_plain_count(shipped, players, rounds, at_zero):
    games = [played(r, players, rounds, at_zero) for r in product((1, 2), repeat=players * rounds)]
    [result] = rulesc.analyze_rules(written(shipped, rounds, at_zero), players=players)["results"]
    for name, values in zip(("winner_margin", "comeback"), zip(*games, strict=True), strict=True):
        figure = result["metrics"][name]
        assert figure["value"] == pytest.approx(fmean(values), abs=1.5 * figure["margin"])
        assert figure["margin"] < 0.05 * figure["value"]


def test_their_targets_leave_a_lone_player_out(shipped):
    path = written(shipped, more="targets: {comeback: {min: 1%}, winner_margin: {max: 50}}")
    found = rulesc.analyze_rules(path, matches=2000)["targets"]
    assert [(t["players"], t["met"]) for t in found] == [(2, True), (3, True)] * 2


def test_a_change_shows_in_them(shipped):
    old = written(shipped)
    (new := shipped.root / "new.yaml").write_text(old.read_text().replace("gain: 3", "gain: 9"))
    found = json.loads(shipped.run("diff", old, new, "--impact", "--format", "json").stdout)
    metrics = found["impact"]["analyses"][0]["results"][-1]["metrics"]
    assert metrics["winner_margin"]["direction"] == "rises"
    assert metrics["comeback"]["clear"]


def test_a_counter_is_named_by_its_noun(shipped):
    path = written(shipped, more="counters: {vp: {one: victory point, many: victory points}}")
    assert "Victory points at the end" in shipped.run("analyze", path, "--matches", 50).stdout
