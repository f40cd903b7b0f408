"""Plays a batch of games to their end."""

from itertools import count

import numpy as np

from rulesc.analysis.budget import OverBudgetError
from rulesc.analysis.simulation.batch import Batch
from rulesc.analysis.simulation.meter import Meter
from rulesc.analysis.simulation.turn import Turn
from rulesc.model.game import Game

MOST_TURNS = 100_000
MOST_TURNS_IF_NONE_ENDS = 25_000

_CHARTED_ROUNDS = 200


def play_out(game: Game, batch: Batch, turn: Turn, meter: Meter) -> None:
    try:
        for round in count(1):
            _play_round(batch, turn, meter)
            running = batch.playing.any(axis=0)
            if game.coins and round <= _CHARTED_ROUNDS and running.any():
                purses = batch.coins.mean(axis=0)[running]
                batch.coins_by_round.append((len(purses), purses.sum(), (purses * purses).sum()))
            if round == game.play.rounds:
                _richest_win(batch)
            elif round * len(batch.playing) >= MOST_TURNS_IF_NONE_ENDS:
                most = MOST_TURNS_IF_NONE_ENDS if running.all() else MOST_TURNS
                batch.cut((running & (batch.turns >= most)).nonzero()[0], f"after {most:,} turns")
            if not batch.playing.any():
                return
    except OverBudgetError:
        unfinished = np.flatnonzero(batch.playing.any(axis=0))
        turns = batch.turns[unfinished].min(initial=MOST_TURNS)
        batch.cut(unfinished, f"at turn {turns:,}, by the work budget")


def _play_round(batch: Batch, turn: Turn, meter: Meter) -> None:
    for seat, playing in enumerate(batch.playing):
        meter.count(batch.size // 12)
        batch.turns += playing
        skipping = playing & (batch.skips[seat] > 0)
        batch.skips[seat][skipping.nonzero()[0]] -= 1
        turn.take(seat, (playing ^ skipping).nonzero()[0])


def _richest_win(batch: Batch) -> None:
    """A tie splits the win. Games that are already over have nobody playing."""
    richest = batch.playing & (batch.coins == (batch.coins * batch.playing).max(axis=0))
    batch.wins += richest / richest.sum(axis=0).clip(1)
    batch.playing[:] = False
