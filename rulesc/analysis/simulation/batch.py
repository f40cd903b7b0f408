"""The state of many games that are played in step. Arrays are indexed by seat, then by game."""

import numpy as np

from rulesc.analysis.arrays import Array
from rulesc.model.game import Game

NO_PIECE = -1

GROUPS = 2**8
"""Landings and flows are summed over groups of games, so that their tables fit in the
processor's cache. The groups are independent, so their spread still gives the margin."""


class Batch:
    def __init__(self, game: Game, players: int, size: int, flows: int, with_details: bool) -> None:
        seats = (players, size)
        self.size = size
        self._with_details = with_details
        self.pieces = np.full(seats, game.board.start)
        # Doubles are exact far beyond any real purse, and unlike integers never wrap round.
        self.coins = np.full(seats, float(game.coins.starting if game.coins else 0))
        self.shields = np.zeros(seats, np.int64)
        self.skips = np.zeros(seats, np.int64)
        self.playing = np.ones(seats, bool)
        """False for a player who is out, and for everyone once the game is over."""
        self.broke = np.zeros(seats, bool)
        self.wins = np.zeros(seats)
        self.turns = np.zeros(size, np.int32)
        self.cut_off = np.zeros(size, bool)
        self.cut_off_reason: str | None = None
        self.group_sizes = np.bincount(np.arange(size) % GROUPS, minlength=GROUPS)
        self.flows = np.zeros((flows, GROUPS))
        """What each source gave or took, by group."""
        self.landings = np.zeros((game.board.positions.stop, GROUPS))
        """The arrivals on each position, by group."""
        self.coins_by_round: list[tuple[int, float, float]] = []
        """For each round: the games still running, and the sum and squares of their mean purses."""

    def cut(self, games: Array, reason: str) -> None:
        if len(games):
            self.cut_off[games] = True
            self.playing[:, games] = False
            self.cut_off_reason = self.cut_off_reason or reason

    def note(self, table: Array, rows: Array | int, games: Array, amounts: Array | float) -> None:
        """Add to `flows` or `landings`."""
        if self._with_details:
            cells = games & (GROUPS - 1)
            cells += rows * GROUPS
            np.add.at(table.ravel(), cells, amounts)
