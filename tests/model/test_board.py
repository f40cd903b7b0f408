import pytest

from rulesc.model.board import Board

RING, TRACK, TO_LAST = Board("ring", 8), Board("track", 8), Board("track", 8, True)


@pytest.mark.parametrize(
    ("board", "position", "steps", "overshoot", "destination", "laps"),
    [
        (RING, 7, 1, "finish", 8, 0),
        (RING, 7, 2, "finish", 1, 1),
        (RING, 7, 19, "finish", 2, 3),
        (RING, 2, -3, "finish", 7, 0),
        (RING, 2, 0, "finish", None, 0),
        (TRACK, 2, -5, "finish", 0, 0),
        (TRACK, 7, 5, "finish", 9, 0),
        (TO_LAST, 7, 5, "finish", 8, 0),
        (TRACK, 7, 2, "stay", 9, 0),
        (TRACK, 7, 3, "stay", None, 0),
        (TRACK, 7, 5, "bounce", 6, 0),
        (TRACK, 7, 50, "bounce", 0, 0),
    ],
)
def test_a_move(board, position, steps, overshoot, destination, laps):
    assert board.destination(position, steps, overshoot) == destination
    assert board.laps(position, steps) == laps
