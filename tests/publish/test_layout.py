import itertools
import math
import random
import re

import pytest

from rulesc.model.board import Board
from rulesc.publish.layout import layout


@pytest.mark.parametrize("shape", ["ring", "track"])
@pytest.mark.parametrize("size", [*range(1, 60), 100, 161, 1000])
def test_spaces_fit_the_picture_and_never_overlap(shape, size):
    board = Board(shape, size)
    plan = layout(board)
    assert list(plan.points) == list(board.positions)
    assert plan.width <= 480
    assert all(
        21 <= x <= plan.width - 21 and 21 <= y <= plan.height - 21 for x, y in plan.points.values()
    )
    near = itertools.combinations(list(plan.points.values())[:120], 2)
    assert all(math.dist(one, other) >= 41 for one, other in near)


PARTY = Board("ring", 28, paths={4: (5, 21), 14: (15, 25), 20: (1,), 24: (11,), 28: (1,)})


def tangle(seed):
    """Any exits at all: to the same space, both ways, and past spaces that nobody can reach."""
    chance = random.Random(seed)
    board = Board(chance.choice(["ring", "track"]), chance.randint(1, 30))
    places = list(board.positions)
    forks = chance.sample(places[: board.size], chance.randint(1, min(board.size, 5)))
    most = min(3, len(places))
    paths = {n: tuple(chance.sample(places, chance.randint(1, most))) for n in forks}
    return Board(board.shape, board.size, paths=paths)


def lines(path):
    numbers = (list(map(int, re.findall(r"-?\d+", line))) for line in path.split("M")[1:])
    return [list(zip(each[::2], each[1::2], strict=True)) for each in numbers]


def roads(plan):
    """Read each road's two spaces back from the drawing."""
    at = {point: number for number, point in plan.points.items()}
    return [(at[line[0]], at[line[-1]]) for line in lines(plan.road + "".join(plan.bends))]


def exits(board):
    return sorted((space, exit) for space in board.positions for exit in board.exits(space))


@pytest.mark.parametrize("seed", range(25))
def test_every_exit_of_any_board_has_a_road_or_a_sign(seed):
    plan = layout(board := tangle(seed))
    signed = [(sign.space, exit) for sign in plan.signs for exit in sign.exits]
    assert sorted(roads(plan) + signed) == exits(board)
    assert list(plan.points) == list(board.positions)
    assert plan.width <= 520
    assert all(
        21 <= x <= plan.width - 21 and 21 <= y <= plan.height - 21 for x, y in plan.points.values()
    )
    assert all(math.dist(*two) >= 50 for two in itertools.combinations(plan.points.values(), 2))


@pytest.mark.parametrize(
    "board",
    [
        PARTY,
        Board("ring", 30, paths={5: (6, 25), 24: (1,), 30: (12,)}),
        Board("track", 30, paths={5: (6, 25), 24: (31,), 30: (12,)}),
        Board("track", 40, paths={3: (4, 12), 9: (10, 25), 30: (31, 22)}),
    ],
)
def test_side_paths_and_shortcuts_are_roads_whose_arrows_point_the_way(board):
    plan = layout(board)
    assert sorted(roads(plan)) == exits(board)
    heads = [(tip, notch) for tip, _, notch, _ in lines(plan.arrows)]
    for ends in exits(board):
        start, end = (plan.points[number] for number in ends)
        assert any(
            math.dist(tip, end) < min(55, math.dist(notch, end))
            and math.dist(notch, start) < math.dist(start, end)
            for tip, notch in heads
        )


def test_a_grid_says_where_spaces_lie_and_a_road_bends_round_them():
    board = Board("ring", 5, paths={1: (2, 3)})
    plan = layout(board, ((1, 2, 3), (5, None, 4)))
    (x1, y1), (x2, y2), (x3, y3), (x4, y4), (x5, y5) = plan.points.values()
    assert (x2 - x1, x4, x5) == (x3 - x2, x3, x1)
    assert y1 == y2 == y3 < y4 == y5
    assert sorted(roads(plan)) == exits(board)
    [[bend]] = map(lines, plan.bends)
    assert all(math.dist(point, (x2, y2)) > 25 for point in bend)


def test_only_a_grid_too_wide_for_a_phone_scrolls_sideways():
    assert [layout(Board("ring", n), (range(1, n + 1),)).is_wide for n in (11, 20)] == [False, True]
