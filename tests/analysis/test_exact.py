"""What the exact solver adds to the engine: arrivals, long turns, skips and its limits."""

import copy
import random
from collections import Counter

import pytest

from rulesc.analysis import exact
from rulesc.analysis.budget import DEFAULT_WORK, Budget, OverBudgetError
from rulesc.analysis.exact import Solver
from rulesc.analysis.exact.lone import lone_piece
from rulesc.analysis.exact.ways import Ways
from rulesc.diagnostics import CannotRunError
from rulesc.engine import questions, state
from rulesc.engine.assemble import assemble
from rulesc.engine.program import Ask
from rulesc.engine.turns import answer
from tests.analysis.tools import result_of, track
from tests.games import Designer
from tests.support import game_of


def solved(game, players=1):
    return Solver(game, Budget(DEFAULT_WORK)).solve(players)


def values(figures):
    return [figure.value for figure in figures.values()]


@pytest.mark.parametrize("is_followed", [True, False])
def test_a_space_that_does_not_take_effect_is_a_landing_but_no_trigger(is_followed, monkeypatch):
    follow = exact.follow
    monkeypatch.setattr(exact, "follow", lambda *a: follow(*a)._replace(complete=is_followed))
    result = solved(track(3, [1, 2], {1: {"effects": [{"go_to": 2}]}}))
    assert values(result.landings) == pytest.approx([0, 0.5, 1, 1])
    assert values(result.triggers) == pytest.approx([0, 0.5, 0.5, 1])


def test_only_the_triggers_that_go_on_for_ever_are_endless():
    result = solved(track(3, [1], {2: {"effects": [{"go_to": 1}]}}))
    assert values(result.landings) == [0, None, None, 0]
    assert values(result.triggers) == [0, pytest.approx(1), None, 0]


def test_a_turn_that_the_engine_cuts_off_is_played_to_its_end(monkeypatch):
    monkeypatch.setattr(state, "MOST_NESTED", 5)
    spaces = {n: {"effects": [{"move": 1}, {"skip_turns": 1}]} for n in range(1, 20)}
    result = solved(track(21, spaces=spaces, turn=[{"move": 1}], chain=True))
    assert result.metrics["turns"].value == pytest.approx(1 + 19 + 1)
    assert values(result.triggers) == pytest.approx([0] + [1] * 21)


def test_skipped_turns_count_for_every_seat():
    # The first player waits on 1 until the second bumps them, and still owes a skip on Start.
    game = track(2, [1], {1: {"effects": [{"skip_turns": 2}]}}, collision="bump")
    assert solved(game, 1).metrics["turns"].value == pytest.approx(4)
    assert solved(game, 2).metrics["never_ends"].value == 1


@pytest.mark.parametrize(("other", "is_stuck"), [([{"spend": 1}], False), ([], True)])
def test_a_lone_piece_may_pass_a_choice_only_if_every_option_costs(other, is_stuck):
    back = [{"go_to": "start"}]
    choice = {"choice": [[{"spend": 500}, *back], [*other, *back]]}
    game = game_of(
        {
            "coins": {"starting": 1},
            "board": {"shape": "track", "size": 2, "spaces": {1: {"effects": [choice]}}},
            "play": {"turn": [{"move": 1}], "at_zero": "out"},
        }
    )
    stuck, can_finish = lone_piece(game, 2, Budget(DEFAULT_WORK))
    assert (stuck, can_finish) == ((([0], [1]), False) if is_stuck else (None, True))


def test_too_many_arrangements_are_refused_before_any_work():
    budget = Budget(DEFAULT_WORK)
    with pytest.raises(OverBudgetError):
        Solver(track(100, collision="bump"), budget).solve(3)
    assert budget.spent == 0


def generated(seed):
    rules = Designer(seed, coins=False, shape="track", players=(1, 3)).game()
    return game_of({"coins": None} | rules)
