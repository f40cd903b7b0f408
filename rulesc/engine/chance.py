"""Dice, and decks that run down."""

from rulesc.engine.program import Instruction
from rulesc.engine.state import Event, Frame, Match, tell


def throw(match: Match, frame: Frame, dice: int, face: int) -> bool:
    """Take one die's face, and say whether the roll is complete. If not, the next is asked for."""
    if dice == 1:
        match.faces[0] = match.rolled = face
        match.dice, match.doubles = 1, 0
        return True
    at = match.thrown
    match.rolled = match.rolled + face if at else face
    while at and match.faces[at - 1] > face:
        match.faces[at] = match.faces[at - 1]
        at -= 1
    match.faces[at] = face
    match.thrown += 1
    if match.thrown < dice:
        frame.at = match.at
        return False
    match.doubles = match.doubles + 1 if match.faces[0] == match.faces[dice - 1] else 0
    match.dice, match.thrown = dice, 0
    return True


def put_back(match: Match, deck: Instruction) -> None:
    for card in range(deck.count):
        match.drawn[deck.first + card] = 0
    tell(match, Event.SHUFFLED, match.seat, 0)
