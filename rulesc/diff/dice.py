"""The dice and their faces."""

from collections.abc import Iterator

from rulesc.diff.kind import Kind
from rulesc.diff.matching import Matching, renamed
from rulesc.model.change import Change
from rulesc.words.english import die_name

ADDED = Kind("die-added", "minor", "{die} is new, with the faces {faces}.")
REMOVED = Kind("die-removed", "minor", "{die} is gone.")
NEW_ID = Kind("die-id", "minor", 'A die has the id "{new}" (was "{old}").', False)
FACES = Kind("die-faces", "minor", "{die} has the faces {new} (was {old}).")
ORDER = Kind("face-order", "patch", "{die} lists the same faces in another order.", False)


def changes(matching: Matching) -> Iterator[Change]:
    old, new, dice = matching.old.dice, matching.new.dice, matching.dice
    yield from (ADDED(die=die_name(id, False), faces=_faces(new[id])) for id in dice.added)
    yield from (REMOVED(die=die_name(id, False)) for id in dice.removed)
    yield from (NEW_ID(old=a, new=b) for a, b in renamed(dice))
    for a, b in dice.kept.items():
        if sorted(old[a]) != sorted(new[b]):
            yield FACES(die=die_name(b, len(new) == 1), old=_faces(old[a]), new=_faces(new[b]))
        elif old[a] != new[b]:
            yield ORDER(die=die_name(b, len(new) == 1))


def _faces(faces: tuple[int, ...]) -> str:
    return ", ".join(str(face or "blank") for face in faces)
