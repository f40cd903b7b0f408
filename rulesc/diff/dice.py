"""The dice and their faces."""

from collections.abc import Iterator

from rulesc.diff.kind import Kind
from rulesc.diff.matching import Matching, renamed
from rulesc.model.change import Change
from rulesc.words.dice import die_name

ADDED = Kind("die-added", "minor", "The game now has {die}, with the faces {faces}.")
REMOVED = Kind("die-removed", "minor", "The game no longer has {die}.")
NEW_ID = Kind("die-id", "minor", 'A die has the id "{new}" (was "{old}").', False)
FACES = Kind("die-faces", "minor", "The faces of {die} are {new} (was {old}).")
ORDER = Kind("face-order", "patch", "The faces of {die} are listed in another order.", False)


def changes(matching: Matching) -> Iterator[Change]:
    old, new, dice = matching.old.dice, matching.new.dice, matching.dice
    yield from (
        ADDED(die=die_name(matching.new, id), faces=_faces(new[id].faces)) for id in dice.added
    )
    yield from (REMOVED(die=die_name(matching.old, id)) for id in dice.removed)
    yield from (NEW_ID(old=a, new=b) for a, b in renamed(dice))
    for a, b in dice.kept.items():
        if sorted(old[a].faces) != sorted(new[b].faces):
            yield FACES(
                die=die_name(matching.new, b), old=_faces(old[a].faces), new=_faces(new[b].faces)
            )
        elif old[a].faces != new[b].faces:
            yield ORDER(die=die_name(matching.new, b))


def _faces(faces: tuple[int, ...]) -> str:
    return ", ".join(str(face or "blank") for face in faces)
