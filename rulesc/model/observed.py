"""What logged matches show, and its form in JSON."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rulesc.model.figures import Asked, Figure
from rulesc.model.game import Json
from rulesc.model.shifts import Shift


class Outcome(NamedTuple):
    """One face, card or wedge."""

    key: str
    """roll, draw or spin."""
    id: str
    name: object
    tries: int
    seen: int
    expected: float
    variance: float


class Habit(NamedTuple):
    """How often people take an option that is open, and how often good players would have."""

    asked: Asked
    option: int
    times: int
    people: Figure
    good: Figure

    def as_json(self) -> Json:
        shares = {"people": self.people.as_json(), "good": self.good.as_json()}
        return self.asked.as_json() | {"option": self.option, "times": self.times} | shares


class Observed(NamedTuple):
    matches: int
    metrics: Mapping[str, Shift]
    """From the prediction to what was seen."""
    outcomes: Sequence[Outcome]
    habits: Sequence[Habit]

    def as_json(self) -> Json:
        metrics = {
            name: shift.new.as_json()
            | {"difference": shift.difference.as_json(), "clear": shift.is_clear}
            for name, shift in self.metrics.items()
        }
        choices = [habit.as_json() for habit in self.habits]
        return {"matches": self.matches, "metrics": metrics, "choices": choices}


class Logs(NamedTuple):
    left_out: Mapping[str, int]
    """By reason: matches, or for `broken`, files and lines."""
    faults: Sequence[str]
    """The first that are broken, or break the rules."""

    def as_json(self) -> Json:
        return {"left_out": dict(self.left_out), "faults": list(self.faults)}
