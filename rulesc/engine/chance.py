"""Dice, and decks that run down."""

from rulesc.engine.events import Note, Noted
from rulesc.engine.program import Instruction
from rulesc.engine.state import Frame, Match, State, tell


def throw(state: State, frame: Frame, dice: int, face: int) -> bool:
    """Take one die's face, and say whether the roll is complete. If not, the next is asked for."""
    if dice == 1:
        state.faces[0] = state.rolled = face
        state.dice, state.doubles = 1, 0
        return True
    at = state.thrown
    state.rolled = state.rolled + face if at else face
    while at and state.faces[at - 1] > face:
        state.faces[at] = state.faces[at - 1]
        at -= 1
    state.faces[at] = face
    state.thrown += 1
    if state.thrown < dice:
        frame.at = state.at
        return False
    state.doubles = state.doubles + 1 if state.faces[0] == state.faces[dice - 1] else 0
    state.dice, state.thrown = dice, 0
    return True


def put_back(match: Match, deck: Instruction) -> None:
    for card in range(deck.count):
        match.state.drawn[deck.first + card] = 0
    tell(match, Noted(match.state.seat, Note.SHUFFLED, 0))
