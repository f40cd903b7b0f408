"""The rules of play. docs/format.md says the same in words.

A match is a read-only program, a small state, and perhaps an observer. `start`, `question`,
`answer`, `copy` and `result` are all that there is to do with one, and whoever answers supplies all
chance and all strategy. Only the simulation and the exact solver see the modules inside.

The simulation compiles those modules' functions, except `assembler`'s and `calls`'. So they use
only whole numbers, flags, list entries and named tuples, and never make another object.
"""

from rulesc.engine.assembler import assemble
from rulesc.engine.calls import Question, Start, answer, copy, question, result, start
from rulesc.engine.endings import is_left
from rulesc.engine.events import (
    BANK,
    POT,
    Arrived,
    Began,
    Event,
    How,
    Ignored,
    Met,
    Moved,
    Note,
    Noted,
    Passed,
    Relocated,
    RoundEnded,
    Tested,
    Titled,
    Transferred,
)
from rulesc.engine.program import Ask, Holder, Program, Rule
from rulesc.engine.state import LIMITS, NOBODY, Ending, Match, Observer, Player, Table

__all__ = [
    "BANK",
    "LIMITS",
    "NOBODY",
    "POT",
    "Arrived",
    "Ask",
    "Began",
    "Ending",
    "Event",
    "Holder",
    "How",
    "Ignored",
    "Match",
    "Met",
    "Moved",
    "Note",
    "Noted",
    "Observer",
    "Passed",
    "Player",
    "Program",
    "Question",
    "Relocated",
    "RoundEnded",
    "Rule",
    "Start",
    "Table",
    "Tested",
    "Titled",
    "Transferred",
    "answer",
    "assemble",
    "copy",
    "is_left",
    "question",
    "result",
    "start",
]
