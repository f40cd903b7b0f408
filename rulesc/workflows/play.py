"""Play one seeded match, and put it into words."""

from collections.abc import Iterator
from itertools import islice

from rulesc.replay import seeded
from rulesc.report.blocks import Block
from rulesc.report.match_text import match_blocks, opening_blocks
from rulesc.workflows.prepare import Prepared
from rulesc.workflows.show import player_counts

_TURNS_WITHOUT_ROUNDS = 200


def play(prepared: Prepared, players: int | None, seed: int, turns: int | None) -> Iterator[Block]:
    """Each turn is played only when its block is wanted, so a long match needs no memory."""
    game = prepared.game
    players = player_counts(game, players)[0]
    if turns is None and not game.play.rounds:
        turns = _TURNS_WITHOUT_ROUNDS
    yield from opening_blocks(game, prepared.variant, prepared.assumed, players, seed)
    yield from match_blocks(game, islice(seeded.play(game, players, seed), turns))
