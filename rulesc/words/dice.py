"""What a game's dice are called. No two of them share a name."""

from collections import Counter

from rulesc.model.game import Game
from rulesc.text import sentence_case
from rulesc.words import english as en
from rulesc.words.english import say


def die_name(game: Game, id: str) -> str:
    if (count := game.dice[id].dice) > 1:
        return en.dice_name(id, count, len(game.dice) == 1)
    name = en.die_name(id, len(game.dice) == 1)
    twin = id.removesuffix("-die") if id.endswith("-die") else f"{id}-die"
    if twin in game.dice and en.die_name(twin, False) == name:
        return en.DIE_BY_ID.format(id=id)
    return name


def are_several(game: Game, id: str) -> bool:
    return game.dice[id].dice > 1 or en.names_several_dice(id)


def roll(game: Game, id: str) -> str:
    """A die that the game's own phrase names is not rolled: one spins "the wheel"."""
    if len(game.dice) == 1 or id not in en.ANY_DIE:
        words = game.take_turn.split(" ")[1:][-10:]
        endings = ("-".join(words[start:]) for start in range(len(words)))
        if next((ending for ending in endings if ending in game.dice), None) == id:
            return game.take_turn
    return en.ROLL.format(die=die_name(game, id))


def faces_sentence(game: Game, id: str) -> str:
    faces = game.dice[id].faces
    shown = [
        say(en.REPEATED_FACE if face else en.BLANK_FACES, times, face=face)
        for face, times in Counter(faces).items()
    ]
    phrase = en.DICE_RESULTS if en.names_several_dice(id) else en.DIE_FACES
    if (count := game.dice[id].dice) > 1:
        phrase = en.DICE_TOGETHER
    die, listed = die_name(game, id), en.all_of(shown)
    return sentence_case(say(phrase, len(faces), die=die, faces=listed, count=en.spelled(count)))
