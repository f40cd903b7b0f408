"""The dice and their faces."""

from collections.abc import Iterator

from rulesc.diff.kind import Kind
from rulesc.diff.later import (
    listed,
    number,
    said,
)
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
    old, new, dice = matching.old.dice, matching.new.dice, matching.dice
    for id in dice.added:
        faces, count = new[id]
        several = [said(ph.TOGETHER, count)] if count > 1 else []
        yield ADDED(several, die=die_noun(matching.new, id), faces=_faces(faces))
    yield from (REMOVED(die=die_noun(matching.old, id)) for id in dice.removed)
    yield from (NEW_ID(old=a, new=b) for a, b in renamed(dice))
    for a, b in dice.kept.items():
        if sorted(old[a].faces) != sorted(new[b].faces):
            yield FACES(
                die=die_noun(matching.new, b), old=_faces(old[a].faces), new=_faces(new[b].faces)
            )
        elif old[a].faces != new[b].faces:
            yield ORDER(die=die_noun(matching.new, b))
        if old[a].dice != new[b].dice:
            yield COUNT(die=uncounted_dice(matching.new, b), old=old[a].dice, n=new[b].dice)
        elif matching.old.bundle["dice"][a].keys() != matching.new.bundle["dice"][b].keys():
            yield COUNT_STATED(die=die_noun(matching.new, b))


def _faces(faces: tuple[int, ...]) -> Words:
    return listed(with_commas, (number(face) if face else said(ph.BLANK_FACE) for face in faces))
