import json
import re
import statistics

import pytest

from rulesc.analysis.impact import impact
from rulesc.analysis.margins import widening
from rulesc.model.figures import Report
from tests.analysis.tools import result_of
from tests.support import game_of

GAME = """
dice: {{d: {{faces: [1, 2, 3]}}}}
coins: {{starting: 12}}
board: {{shape: ring, size: 6, spaces: {{2: {{effects: [{}]}}, 4: {{effects: [lose: 9]}}}}}}
play: {{turn: [move_by: d], rounds: 9, at_zero: out}}
"""


def impact_of(old, new, seed, matches):
    results = (
        result_of(game, 2, matches=count, seed=seed, keeps_games=True)
        for game, count in zip((old, new), matches, strict=True)
    )
    return impact(*(Report("", "", "", None, (), {}, [r], (), ()) for r in results))


@pytest.mark.parametrize("matches", [(1500, 1500), (1000, 2000)])
@pytest.mark.parametrize("change", ["gain: 6", "gain: 5, go_again: 1"])
def test_a_margin_is_how_much_the_difference_really_varies(change, matches):
    old, new = game_of(GAME.format("gain: 5")), game_of(GAME.format(change))
    found = [impact_of(old, new, seed, matches) for seed in range(60)]
    runs = [each.shifts[2] for each in found]
    together = widening(len(runs[0]) + len(found[0].flows[2]))
    for name in ("turns", "turns_sd", "final_coins", "broke", "wins_seat_1"):
        spread = 1.96 * together * statistics.stdev(run[name].difference.value for run in runs)
        margin = statistics.fmean(run[name].difference.margin for run in runs)
        # A share's margin also allows for differences too rare to have been seen.
        assert 0.75 * spread < margin < 1.4 * spread + 1.96**2 / min(matches), name


def test_one_more_coin_on_one_card_is_a_clear_change(shipped):
    edit = "decks: {events: {cards: {open-chest: {effects: [gain: 28]}}}}"
    shipped.draft("1.2.0", edit, extends="1.0.0", game="wheel")
    report = json.loads(shipped.run("diff", "--impact", "--format", "json").stdout)
    assert report["changes"][0]["message"] == "Open chest: gain 11 (was 10)."
    for result in report["impact"]["analyses"][0]["results"]:
        [chest] = (flow for flow in result["coin_flows"] if flow["id"].endswith("open-chest"))
        assert chest["direction"] == "rises"
    said = shipped.run("diff", "--impact", "--skill", "random").stdout
    assert said.count("the final purse rises") == 3
    assert not re.search(r"from (\S+) to \1\b", said)
