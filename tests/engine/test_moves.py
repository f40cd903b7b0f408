from dataclasses import asdict

import pytest

from rulesc import engine
from rulesc.model.board import Board
from tests.support import game_of

RING, TRACK, TO_LAST = Board("ring", 8), Board("track", 8), Board("track", 8, True)


@pytest.mark.parametrize(
    ("board", "position", "steps", "overshoot", "end", "laps"),
    [
        (RING, 7, 1, "finish", 8, 0),
        (RING, 7, 2, "finish", 1, 1),
        (RING, 7, 19, "finish", 2, 3),
        (RING, 2, -3, "finish", 7, 0),
        (RING, 2, 0, "finish", 2, 0),
        (TRACK, 2, -5, "finish", 0, 0),
        (TRACK, 7, 5, "finish", 9, 0),
        (TO_LAST, 7, 5, "finish", 8, 0),
        (TRACK, 7, 2, "stay", 9, 0),
        (TRACK, 7, 3, "stay", 7, 0),
        (TRACK, 7, 5, "bounce", 6, 0),
        (TRACK, 7, 50, "bounce", 0, 0),
    ],
)
def test_a_move(board, position, steps, overshoot, end, laps):
    game = game_of(
        {
            "coins": {"starting": 0, "start_bonus": 1},
            "board": asdict(board),
            "play": {"turn": [{"move": steps}], "overshoot": overshoot},
        }
    )
    player = engine.Player([0, 0], position)
    match = engine.start(engine.assemble(game, 2), engine.Start(1, 0, 0, [player, player]))
    engine.answer(match, 0)
    assert match.table.players[0].space == end
    assert match.table.players[0].holdings == [laps, 0]
