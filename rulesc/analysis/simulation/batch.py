"""The state of many games that are played in step. Arrays are indexed by seat, then by game."""

import numpy as np

from rulesc.analysis.arrays import Array
from rulesc.model.game import Game

NO_PIECE = -1


class Batch:
    def __init__(self, game: Game, players: int, size: int, flows: int) -> None:
        seats = (players, size)
        self.size = size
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
        self.flows = np.zeros((flows, size), np.float32)
        """What each source gave or took. Seven digits are more than any margin supports."""
        self._landings = np.zeros((size, game.board.positions.stop), np.int32)
        self._recent = np.zeros(self._landings.shape, np.uint8)
        self._recent_calls = 0
        self.coins_by_round: list[tuple[int, float, float]] = []
        """For each round: the games still running, and the sum and squares of their mean purses."""

    def land(self, games: Array, positions: Array) -> None:
        """Count arrivals, first in bytes, because those stay in the processor's cache."""
        if self._recent_calls == np.iinfo(np.uint8).max:
            self.landings()
        self._recent_calls += 1
        np.add.at(self._recent.ravel(), games * self._recent.shape[1] + positions, np.uint8(1))

    def landings(self) -> Array:
        """Return the arrivals so far, by position and then by game."""
        self._landings += self._recent
        self._recent[:], self._recent_calls = 0, 0
        return self._landings.T

    def cut(self, games: Array, reason: str) -> None:
        if len(games):
            self.cut_off[games] = True
            self.playing[:, games] = False
            self.cut_off_reason = self.cut_off_reason or reason
