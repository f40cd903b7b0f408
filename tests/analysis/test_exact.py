"""What the exact solver adds to the engine: arrivals, long turns, skips and its limits."""

import itertools
import random
from contextlib import suppress
from dataclasses import replace

import pytest

from rulesc import engine
from rulesc.analysis import exact
from rulesc.analysis.budget import DEFAULT_WORK, Budget, OverBudgetError
from rulesc.analysis.exact import Solver
from rulesc.analysis.exact.lone import lone_piece
from rulesc.analysis.exact.reads import are_independent
from rulesc.analysis.exact.ways import Ways
from rulesc.diagnostics import CannotRunError
from rulesc.engine import Arrived, Ask, assemble
from tests.analysis.tools import figures_of, result_of, track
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
    monkeypatch.setattr(engine.state, "MOST_LINKS", 5)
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
    stuck, can_finish = lone_piece(game, 2, Budget(DEFAULT_WORK), {})
    assert (stuck, can_finish) == ((([0], [1]), False) if is_stuck else (None, True))


def test_too_many_arrangements_are_refused_before_any_work():
    budget = Budget(DEFAULT_WORK)
    with pytest.raises(OverBudgetError):
        Solver(track(100, collision="bump"), budget).solve(3)
    assert budget.spent == 0


def generated(seed):
    rules = Designer(seed, coins=False, shape="track", players=(1, 3)).game()
    return game_of({"coins": None} | rules)


class RealMatch:
    """Played straight through, with nothing forgotten."""

    def __init__(self, program, seed):
        self.match, self.random = engine.start(program, None, self.note), random.Random(seed)

    def note(self, match, event):
        if isinstance(event, Arrived):
            self.arrivals.append(event.space + len(match.program.spaces) * bool(event.ignored))

    def step(self):
        """Answer at random, and return the answer as the player in the first seat would give it."""
        match, table, self.arrivals = self.match, self.match.table, []
        asks, seat, picks = engine.question(match).asks, table.seat, []
        while not picks or table.thrown:
            picks.append(self.random.choice(list(engine.question(match).open)))
            engine.answer(match, picks[-1])
        return ((picks[0] - seat) % len(table.players),) if asks == Ask.PLAYER else tuple(picks)


@pytest.mark.parametrize("seed", range(60))
def test_the_solver_keeps_in_step_with_a_real_match(seed):
    program = assemble(generated(seed), 1 + (seed + 1) % 3)
    ways, real = Ways(program, Budget(DEFAULT_WORK)), RealMatch(program, seed)
    state, now = real.match.state, ways.opening
    for _ in range(300):
        found = ways.after(now)
        # An answer played with the others off the board goes as it does with them.
        assert found == [ways._play(now, *each) for each in ways._distinct_answers(now)]
        _, now, arrivals = ways._play(now, real.step(), 1)
        assert (now, arrivals) in [way[1:] for way in found]
        players = state.players[state.seat :] + state.players[: state.seat]
        if not state.ending.is_cut_off:
            assert arrivals == real.arrivals
        if state.asks != Ask.ENDED:
            assert (now.asks, now.pieces) == (state.asks, tuple(p.space for p in players))
            assert now.skips == tuple(p.skips for p in players)
            continue
        if now in ways.wins:
            assert players[ways.wins.index(now)].has_won
        elif not state.ending.is_cut_off:
            assert all(now.memory.waiting)
        real.match = engine.start(program, None, real.note)
        state, now = real.match.state, ways.opening


def test_players_taken_for_independent_play_as_they_do_together(monkeypatch):
    games = (generated(seed) for seed in itertools.count())
    apart = (game for game in games if are_independent(assemble(game, 2)))
    compared = 0
    for game in itertools.islice(apart, 8):
        with monkeypatch.context() as patch, suppress(OverBudgetError):
            patch.setattr(exact, "are_independent", lambda _: False)
            together = Solver(game, Budget(150_000)).solve(2)
            patch.undo()
            assert values(solved(game, 2).metrics) == pytest.approx(values(together.metrics))
            compared += 1
    assert compared >= 3


@pytest.mark.parametrize("seed", range(10))
def test_the_simulation_agrees_on_games_with_every_kind_of_rule(seed):
    players = (2, 2, 3, 1)[seed % 4]
    for attempt in itertools.count(100 * seed):
        game = generated(attempt)
        with suppress(OverBudgetError):
            result = Solver(game, Budget(150_000)).solve(players)
            if result.turns_cdf[-1] >= 0.999 and not result.stuck:
                break
    simulated = figures_of(result_of(game, players, "simulation", matches=5_000))
    for name, figure in figures_of(result).items():
        assert abs(figure.value - simulated[name].value) <= 2.2 * simulated[name].margin + 1e-9, (
            name
        )


@pytest.mark.parametrize(
    ("test", "chance"),
    [
        ({"rolled": [10]}, 27 / 216),
        ({"doubles": 1}, 6 / 216),
        ({"doubles": 2}, 0),
        ({"shows": [4, 1, 4]}, 3 / 216),
        ({"shows": [2, 3, 4]}, 6 / 216),
        ({"from_round": 2}, 0),
    ],
)
def test_a_roll_of_several_dice_is_remembered_across_a_choice(test, chance):
    turn = [{"roll": "die"}, {"choice": [[], []]}, {"if": test | {"then": [{"move": 1}]}}]
    dice = {"die": {"faces": [1, 2, 3, 4, 5, 6], "count": 3}}
    board = {"shape": "track", "size": 2, "finish_on_last": True}
    play = {"turn": [*turn, {"move": 1}]}
    game = game_of(
        {"coins": None, "players": {"min": 1, "max": 1}, "dice": dice, "board": board, "play": play}
    )
    assert solved(game).turns_cdf[0] == pytest.approx(chance)


def test_rolls_that_nothing_tells_apart_are_played_once():
    dice = {"die": {"faces": [1, 2, 3, 4, 5, 6], "count": 10}}
    board, play = {"shape": "track", "size": 99}, {"turn": [{"move_by": "die"}]}
    game = game_of({"coins": None, "dice": dice, "board": board, "play": play})
    ways = Ways(assemble(game, 2), Budget(DEFAULT_WORK))
    ((_, roll, _),) = ways.after(ways.opening)
    assert len(ways.after(roll)) == len(range(10, 61))


def test_a_game_that_reads_no_more_than_a_fresh_roll_remembers_nothing():
    game = track(9, turn=[{"roll": {"die": "die", "needs": [1], "then": [{"move_by": "die"}]}}])
    assert Ways(assemble(game, 2), Budget(DEFAULT_WORK)).opening.memory is None


@pytest.mark.parametrize(("players", "turns"), [(1, 3), (3, 7)])
@pytest.mark.parametrize(
    "turn",
    [
        [{"if": {"from_round": 3, "then": [{"move": 1}]}}],
        [{"shield": 1}, {"if": {"has": {"shields": 3}, "then": [{"move": 1}]}}],
    ],
)
def test_rounds_and_shields_are_counted_as_far_as_a_test_asks(turn, players, turns):
    result = solved(track(1, turn=turn, collision="bump"), players)
    assert result.metrics["turns"].value == pytest.approx(turns)


@pytest.mark.parametrize("is_followed", [True, False])
def test_a_player_can_win_in_the_turn_of_another(is_followed, monkeypatch):
    follow = exact.follow
    monkeypatch.setattr(exact, "follow", lambda *a: follow(*a)._replace(complete=is_followed))
    push = {"for": {"who": "next", "do": [{"move": 1}]}}
    game = track(1, [1, 2], turn=[{"roll": {"die": "die", "needs": [1], "then": [push]}}])
    metrics = solved(game, 3).metrics
    wins = [metrics[f"wins_seat_{seat}"].value for seat in (1, 2, 3)]
    assert wins == pytest.approx([1 / 7, 4 / 7, 2 / 7])


def test_skips_that_pile_up_from_turn_to_turn():
    # The first player wins with a 1, and otherwise keeps the second from ever playing.
    hold_up = [{"for": {"who": "others", "do": [{"skip_turns": 2}]}}]
    roll = {"die": "die", "needs": [1], "then": [{"move": 1}], "else": hold_up}
    metrics = solved(track(1, [1, 2], turn=[{"roll": roll}]), 2).metrics
    assert metrics["turns"].value == pytest.approx(3, rel=1e-10)
    assert metrics["wins_seat_1"].value == pytest.approx(1, rel=1e-10)


def test_skips_past_the_cap_can_lead_two_ways_to_one_state():
    hold_ups = [[{"for": {"who": "next", "do": [{"skip_turns": n}]}}] for n in (1, 2, 3)]
    game = track(1, turn=[{"choice": [[{"move": 1}], *hold_ups]}])
    assert solved(game, 2).metrics["turns"].value == pytest.approx(7, rel=1e-10)


def test_a_stalemate_never_ends_and_names_where_the_pieces_wait():
    result = solved(track(2, [1, 2], {1: {"effects": [{"wait": "for_rescue"}]}}))
    assert result.metrics["never_ends"].value == pytest.approx(0.5)
    assert result.stuck == ([1], [])


WALL = {1: {"effects": [{"go_to": "start"}]}}


def walled(effects, **changes):
    """A piece gets to the finish only by these effects of its turn."""
    board = {"shape": "track", "size": 2, "spaces": WALL}
    play = {"turn": [*effects, {"move": 1}]} | changes.pop("play", {})
    return game_of({"board": board, "play": play} | changes)


@pytest.mark.parametrize(
    ("effects", "changes"),
    [
        ([{"gain": 1}, {"if": {"has": {"coins": 10**6}, "then": [{"move": 2}]}}], {}),
        ([{"if": {"is": "richest", "then": [{"lose": 1}], "else": [{"move": 2}]}}], {}),
        ([{"if": {"from_round": 500, "then": [{"move": 2}]}}], {}),
        ([{"for": {"who": "chosen", "do": [{"move": 2}]}}], {}),
        ([{"gain": 1}], {"play": {"goal": {"coins": 10**6}}}),
        (
            [{"gain": {"keys": 1}}, {"choice": [[{"spend": {"keys": 9}}, {"move": 2}], []]}],
            {"counters": {"keys": {"one": "key", "many": "keys"}}},
        ),
    ],
)
def test_a_lone_piece_does_not_deny_an_end_that_needs_more_than_the_board(effects, changes):
    assert lone_piece(walled(effects, **changes), 2, Budget(DEFAULT_WORK), {}) == (None, True)


def test_a_lone_piece_sees_a_wall_that_other_players_cannot_help_it_over():
    game = walled([{"take": {"amount": 1, "from": "chosen"}}])
    assert lone_piece(game, 2, Budget(DEFAULT_WORK), {}) == (([0], [1]), False)


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"counters": {"keys": {"one": "key", "many": "keys"}}}, "not know counters"),
        (
            {"decks": {"d": {"shuffle": "when_empty", "cards": {"a": {"effects": []}}}}},
            "when_empty",
        ),
    ],
)
def test_it_says_why_a_game_is_not_exact(changes, why):
    with pytest.raises(CannotRunError, match=why):
        result_of(walled([], coins=None, **changes), 2, "exact")


def test_a_turn_without_end_is_not_followed():
    again = {"if": {"from_round": 2, "then": [{"go_again": 1}], "else": [{"move": 1}]}}
    with pytest.raises(CannotRunError, match="a turn can go on for ever"):
        result_of(track(3, turn=[again]), 1, "exact")


def test_the_solver_takes_no_game_that_requires_what_it_does_not_know():
    game = replace(track(9), requires=("move_by", "teleport", "track"))
    with pytest.raises(CannotRunError, match="does not know teleport"):
        result_of(game, 1, "exact")
    assert result_of(game, 1, matches=10).method == "simulation"
