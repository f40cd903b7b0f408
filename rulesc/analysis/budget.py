"""Work is counted, never timed, so that a report is the same on every machine.

A unit takes one or two microseconds, depending on the machine.
"""

DEFAULT_WORK = 25_000_000


class OverBudgetError(Exception):
    """The work would take too long, or too much memory."""


class Budget:
    def __init__(self, limit: float) -> None:
        self.limit = limit
        self.spent = 0.0

    @property
    def left(self) -> float:
        return self.limit - self.spent

    def spend(self, work: float) -> None:
        self.spent += work
        if self.spent > self.limit:
            raise OverBudgetError
