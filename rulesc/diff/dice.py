"""The dice and their faces."""

from collections.abc import Iterator

from rulesc.diff.deferred import (
    listed,
    number,
    said,
)
from rulesc.diff.kind import Kind, announced_if
from rulesc.diff.matching import Matching, renamed
from rulesc.model.change import Change, Words
from rulesc.words.grammar import with_commas
from rulesc.words.nouns import die_noun, uncounted_dice
from rulesc.words.phrases import changes as ph

ADDED = Kind("die-added", "minor", ph.DIE_ADDED)
REMOVED = Kind("die-removed", "minor", ph.DIE_REMOVED)
NEW_ID = Kind("die-id", "minor", 'A die has the id "{new}" (was "{old}").')
FACES = Kind("die-faces", "minor", ph.FACES)
COUNT = Kind("die-count", "minor", ph.DICE)
COUNT_STATED = Kind(
    "die-count-stated", "patch", "The count of {die} is written differently, but is the same."
)
ORDER = Kind("face-order", "patch", "The faces of {die} are listed in another order.")


def changes(matching: Matching) -> Iterator[Change]:
    new, dice = matching.new.dice, matching.dice
    for id in dice.added:
        faces, count = new[id]
        several = [said(ph.TOGETHER, count)] if count > 1 else []
        added = ADDED(several, die=die_noun(matching.new, id), faces=_faces(faces))
        yield from announced_if(("die", id) not in matching.unused, [added])
    for id in dice.removed:
        removed = REMOVED(die=die_noun(matching.old, id))
        yield from announced_if(("die", id) not in matching.was_unused, [removed])
    yield from (NEW_ID(old=a, new=b) for a, b in renamed(dice))
    for a, b in dice.kept.items():
        yield from announced_if(("die", b) not in matching.unused, _edits(matching, a, b))


def _edits(matching: Matching, a: str, b: str) -> Iterator[Change]:
    old, new, die = matching.old.dice[a], matching.new.dice[b], die_noun(matching.new, b)
    if sorted(old.faces) != sorted(new.faces):
        yield FACES(die=die, old=_faces(old.faces), new=_faces(new.faces))
    elif old.faces != new.faces:
        yield ORDER(die=die)
    if old.dice != new.dice:
        yield COUNT(die=uncounted_dice(matching.new, b), old=old.dice, n=new.dice)
    elif matching.old.bundle["dice"][a].keys() != matching.new.bundle["dice"][b].keys():
        yield COUNT_STATED(die=die)


def _faces(faces: tuple[int, ...]) -> Words:
    return listed(with_commas, (number(face) if face else said(ph.BLANK_FACE) for face in faces))
