"""What is said of a game's dice."""

from collections import Counter

from rulesc.model.game import Game
from rulesc.model.language import Language
from rulesc.words.grammar import all_of, any_of, say, whole
from rulesc.words.nouns import ANY_DIE, die_noun, names_several_dice
from rulesc.words.phrases import effects
from rulesc.words.phrases import rules as ph


def roll(game: Game, id: str) -> str:
    """A die that the game's own phrase names is not rolled: one spins "the wheel"."""
    if len(game.dice) == 1 or id not in ANY_DIE:
        words = game.take_turn.split(" ")[1:][-10:]
        endings = ("-".join(words[start:]) for start in range(len(words)))
        if next((ending for ending in endings if ending in game.dice), None) == id:
            return say(game, effects.TAKE_TURN, take_turn=game.take_turn)
    return say(game, effects.ROLL, die=die_noun(game, id))


def face(language: Language, shown: int) -> str:
    return language.number(shown) if shown else language.say(ph.BLANK)


def any_face(language: Language, faces: tuple[int, ...]) -> str:
    return any_of(language, [face(language, shown) for shown in dict.fromkeys(faces)])


@whole
def faces_sentence(game: Game, id: str) -> str:
    (faces, count), language = game.dice[id], game.language
    shown = [(face(language, each), times) for each, times in Counter(faces).items()]
    listed = [each if n == 1 else say(game, ph.REPEATED_FACE, n, face=each) for each, n in shown]
    phrase = ph.DICE_RESULTS if names_several_dice(id) else ph.DIE_FACES
    said = say(
        game,
        ph.DICE_TOGETHER if count > 1 else phrase,
        len(faces),
        die=die_noun(game, id),
        faces=all_of(language, listed),
    )
    return language.capitalised(said)
