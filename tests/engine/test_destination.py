from dataclasses import asdict
from types import SimpleNamespace

import pytest

from rulesc.engine.assemble import assemble
from rulesc.engine.geometry import NO_FINISH, NOWHERE, Overshoot, destination
from rulesc.engine.program import COINS
from rulesc.engine.state import new_match
from rulesc.engine.turns import answer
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
        (RING, 2, 0, "finish", NOWHERE, 0),
        (TRACK, 2, -5, "finish", 0, 0),
        (TRACK, 7, 5, "finish", 9, 0),
        (TO_LAST, 7, 5, "finish", 8, 0),
        (TRACK, 7, 2, "stay", 9, 0),
        (TRACK, 7, 3, "stay", NOWHERE, 0),
        (TRACK, 7, 5, "bounce", 6, 0),
        (TRACK, 7, 50, "bounce", 0, 0),
    ],
)
def test_a_move(board, position, steps, overshoot, end, laps):
    finish = board.finish or NO_FINISH
    assert destination(board.size, finish, Overshoot[overshoot.upper()], position, steps) == end
    game = game_of(
        {
            "coins": {"starting": 0, "start_bonus": 1},
            "board": asdict(board),
            "play": {"turn": [{"move": steps}], "overshoot": overshoot},
        }
    )
    match = new_match(assemble(game, 2).program, SimpleNamespace(saw=lambda *_: None))
    player = match.players[0]
    player.space = position
    answer(match, 0)
    assert (player.space, player.holds[COINS]) == (position if end == NOWHERE else end, laps)
