import itertools
import math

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
