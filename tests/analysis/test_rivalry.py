"""Margins, comebacks, leads and ties, against every way that a small game can go."""

import json
import re
from itertools import pairwise, product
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
    coins, spaces = dict.fromkeys(range(players), 5), [1] * players
    first, last, sole_leaders = [], [], []
    for turn, roll in enumerate(rolls):
        seat = turn % players
        if seat in coins:
            spaces[seat] = (spaces[seat] + roll - 1) % 4 + 1
            coins[seat] = max(0, coins[seat] + PAYS.get(spaces[seat], 0))
            if at_zero == "out" and not coins[seat]:
                del coins[seat]
        if len(coins) == 1:
            break
        leaders = [each for each in coins if coins[each] == max(coins.values())]
        if seat == players - 1 and len(leaders) == 1:
            sole_leaders += leaders
        if turn + 1 == rounds // 2 * players:
            first = leaders
            last = [seat for seat in coins if coins[seat] == min(coins.values())]
    best, second, *_ = [*sorted(coins.values(), reverse=True), 0]
    winners = [seat for seat in coins if coins[seat] == best]
    shares = {seat: (seat in winners) / len(winners) for seat in range(players)}
    return {
        "winner_margin": best - second,
        "comeback": fmean([shares[seat] for seat in last] or [0]),
        "leader_wins": fmean([shares[seat] for seat in first] or [0]),
        "lead_changes": sum(a != b for a, b in pairwise(sole_leaders)),
        "ties": len(winners) > 1,
    }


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
    for name in games[0]:
        figure, values = result["metrics"][name], [game[name] for game in games]
        assert figure["value"] == pytest.approx(fmean(values), abs=1.5 * figure["margin"]), name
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


def test_a_ring_with_counters_and_no_coins_has_them_too(studio):
    rules = RULES.format(rounds=4, at_zero="stay").replace("coins: {starting: 5}\n", "")
    rules = re.sub(r"(gain|lose): (\d)", r"\1: {stars: \2}", rules)
    rules = rules.replace("at_zero: stay", "ranking: [stars]")
    path = studio.write("g.yaml", rules + "counters: {stars: {one: a, many: b, starting: 5}}")
    stars, coins = (
        rulesc.analyze_rules(each, players=2, matches=500)["results"][0]["metrics"]
        for each in (path, written(studio, at_zero="stay"))
    )
    for name in ("winner_margin", "comeback", "leader_wins", "lead_changes", "ties"):
        assert stars[name] == coins[name]
