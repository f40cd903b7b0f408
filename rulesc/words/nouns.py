"""The English nouns for a game's things. A translation replaces each phrase that holds one."""

from rulesc.model.game import Game, Noun
from rulesc.model.language import spelled
from rulesc.model.things import OWNED

COIN = Noun("coin", "coins")
SHIELD = Noun("shield", "shields")
OWNED_SPACE = Noun("owned space", "owned spaces")
ANY_DIE = ("die", "dice")

_COLOURS = (
    *("red", "orange", "yellow", "green", "blue", "purple", "violet", "pink", "brown"),
    *("black", "white", "grey", "gray", "gold", "silver"),
)


def noun_of(game: Game, of: str = "coins") -> Noun:
    """Return the noun for `coins`, `shields`, a counter's id, or the spaces that are `owned`."""
    if of == "coins":
        return game.coin_noun or COIN
    if of in ("owned", OWNED) and of not in game.counters:
        return OWNED_SPACE
    return SHIELD if of == "shields" else game.counters[of].noun


def tag_noun(tag: str) -> str:
    """A tag is taken for a noun, unless it is a colour."""
    name = tag.replace("-", " ")
    return f"{name} space" if name.split()[-1] in _COLOURS else name


def wheel_noun(game: Game, id: str) -> str:
    own = game.wheels[id].name
    if own.startswith(("The ", "the ")):
        name = f"the {own[len('the ') :]}"
    elif {"wheel", "spinner"} & set(own.lower().split()):
        name = f"the {own}"
    else:
        name = f"the {own} wheel"
    return name if game.wheel_namesakes[own] == 1 else f'{name} (the wheel "{id}")'


def die_noun(game: Game, id: str) -> str:
    """No two of a game's dice share a name."""
    is_only_die = len(game.dice) == 1
    if (count := game.dice[id].dice) > 1:
        is_only_set = sum(die.dice == count for die in game.dice.values()) == 1
        return _several_dice(id, count, is_only_die, is_only_set)
    name = _one_die(id, is_only_die)
    twin = id.removesuffix("-die") if id.endswith("-die") else f"{id}-die"
    return f'the "{id}" die' if twin in game.dice and _one_die(twin, False) == name else name


def uncounted_dice(game: Game, id: str) -> str:
    """Name the dice of a roll without saying how many they are."""
    name = id.replace("-", " ")
    if len(game.dice) == 1:
        return "the dice"
    if names_several_dice(id):
        return f"the {name}"
    if name.split()[-1] in ANY_DIE or f"{id}-dice" in game.dice:
        return f'the "{id}" dice'
    return f"the {name} dice"


def names_several_dice(id: str) -> bool:
    return id.split("-")[-1] == "dice"


def has_known_plural(card_name: str) -> bool:
    """The plural of a designer's own noun is not known, unless it is a kind of card."""
    return card_name.split()[-1:] in (["card"], ["Card"])


def _several_dice(id: str, count: int, is_only_die: bool, is_only_set: bool) -> str:
    """An id is the designer's own label, so players read it only if they need it to choose."""
    name = id.replace("-", " ")
    if is_only_die:
        return f"the {spelled(count)} dice"
    if names_several_dice(id):
        return f"the {name}"
    if is_only_set and name not in _COLOURS:
        return f"the {spelled(count)} dice"
    if name.split()[-1] in ANY_DIE:
        return f'the {spelled(count)} "{id}" dice'
    return f"the {spelled(count)} {name} dice"


def _one_die(id: str, is_only_die: bool) -> str:
    name = id.replace("-", " ")
    if name.split()[-1] in ANY_DIE or (name[0] == "d" and name[1:].isdigit()):
        return f"the {name}"
    return "the die" if is_only_die else f"the {name} die"
