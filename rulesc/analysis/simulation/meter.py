"""The work of one batch: a part for each call to NumPy, and a part for each game in it."""

from rulesc.analysis.budget import OverBudgetError

_PER_CALL = 22.0
_PER_GAME = 0.03


class Meter:
    def __init__(self, limit: float) -> None:
        self._limit = limit
        self.fixed = self.variable = 0.0

    def count(self, games: int) -> None:
        self.fixed += _PER_CALL
        self.variable += _PER_GAME * games
        if self.fixed + self.variable > self._limit:
            raise OverBudgetError
