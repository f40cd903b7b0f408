"""The dice and their faces."""

from collections.abc import Iterator

from rulesc.diff.kind import Kind
from rulesc.diff.matching import Matching, renamed
from rulesc.model.change import Change
from rulesc.model.language import ENGLISH, Phrase
from rulesc.words.nouns import die_noun

ADDED = Kind("die-added", "minor", "The game now has {die}, with the faces {faces}.")
REMOVED = Kind("die-removed", "minor", "The game no longer has {die}.")
NEW_ID = Kind("die-id", "minor", 'A die has the id "{new}" (was "{old}").', False)
FACES = Kind("die-faces", "minor", "The faces of {die} are {new} (was {old}).")
COUNT = Kind("die-count", "minor", "A roll of {die} uses {new} (was {old}).")
COUNT_STATED = Kind(
    "die-count-stated",
    "patch",
    "The count of {die} is written differently, but is the same.",
    False,
)
ORDER = Kind("face-order", "patch", "The faces of {die} are listed in another order.", False)

_DICE = Phrase("{n} die", "{n} dice")
_TOGETHER = "A roll uses {dice}, added up."


def changes(matching: Matching) -> Iterator[Change]:
    old, new, dice = matching.old.dice, matching.new.dice, matching.dice
    for id in dice.added:
        faces, count = new[id]
        several = [_TOGETHER.format(dice=ENGLISH.say(_DICE, count))] if count > 1 else []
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
            yield COUNT(
                die=die_noun(matching.new, b), old=old[a].dice, new=ENGLISH.say(_DICE, new[b].dice)
            )
        elif matching.old.bundle["dice"][a].keys() != matching.new.bundle["dice"][b].keys():
            yield COUNT_STATED(die=die_noun(matching.new, b))


def _faces(faces: tuple[int, ...]) -> str:
    return ", ".join(str(face or "blank") for face in faces)
