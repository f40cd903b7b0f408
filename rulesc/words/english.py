"""The English of a game as a whole, and its grammar. That of the effects is in `phrases.py`.

Each phrase is whole, so that another language can replace it. A pair is (singular, plural).
{one} and {many} are the game's own noun for its coins or for a counter.
"""

from collections.abc import Sequence
from typing import TypeAlias

from rulesc.model.game import Noun
from rulesc.text import listing

Forms: TypeAlias = tuple[str, str]

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")

ORDINALS = ("second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
PERCENT = "{n}%"
COIN = Noun("coin", "coins")
SHIELD = Noun("shield", "shields")


def counted(phrase: str) -> Forms:
    """Return both forms of a phrase in which only the noun changes."""
    return phrase.replace("{noun}", "{one}"), phrase.replace("{noun}", "{many}")


# Cards, wheels and tags.
CARDS = ("one {card}", "{word} {card}s")
THE_WHEEL = "the {name}"
NAMED_WHEEL = "the {name} wheel"
WHEEL_BY_ID = '{wheel} (the wheel "{id}")'
COLOURED_SPACE = "{colour} space"
COLOURS = (
    *("red", "orange", "yellow", "green", "blue", "purple", "violet", "pink", "brown"),
    *("black", "white", "grey", "gray", "gold", "silver"),
)

# Dice.
THE_DIE = "the die"
NAMED_DIE = "the {name} die"
SELF_NAMED_DIE = "the {name}"
DIE_BY_ID = 'the "{id}" die'
THE_DICE = "the {word} dice"
NAMED_DICE = "the {word} {name} dice"
DICE_BY_ID = 'the {word} "{id}" dice'
ANY_DIE = ("die", "dice")
ROLL = "roll {die}"
BLANK = "a blank"

# Joining clauses.
AND_THEN = ", then "
TWICE = "{clause} twice"
TIMES = "{clause} {word} times"
BY_PLAYERS = "{clause} (with {counts} players)"
TEXT_BY_PLAYERS = "{text} (With {counts} players.)"

# Spaces whose place gives them a rule.
START_BONUS = counted("Passing the start clockwise grants {n} {noun}.")
START = "Every piece starts here."
START_NO_EFFECT = "Landing here has no extra effect."
FINISH = "The first player to reach this space wins."

# The balance.
BALANCE_LEAD = (
    "Rewards, the start bonus, and penalties are scaled from the listed amounts "
    "when the match resolves them."
)
BALANCE_LEAD_NO_BONUS = (
    "Rewards and penalties are scaled from the listed amounts when the match resolves them."
)
BOARD_SIZE = ("The {shape} has {n} space.", "The {shape} has {n} spaces.")
PERCENTAGES = "Rewards pay {reward}%, penalties use {penalty}%, and the penalty step is {step}."
COSTS = "Costs use {cost}%."
ROUNDING = "Penalties are rounded to the nearest {unit}."
BONUS_PAYS = "The start bonus is listed as {listed} and pays {pays}."
BONUS_IS = counted("The start bonus is {n} {noun}.")
NEVER_SCALED = "Scaling applies only to {many}, and never to an amount given as a percentage."
PENALTY_PAYS = "A listed {listed}-{one} penalty pays {amounts}."
WITH_PLAYERS = ("{pays} with {n} player", "{pays} with {n} players")
WITH_MORE = "{pays} with {n}"
STARTING_COINS = "Starting {many} are {n}."
SESSION = ("A session is {n} minute of active play.", "A session is {n} minutes of active play.")

# The turn.
FIRST = (
    "To see who goes first, everyone must {roll}. "
    "Repeat until exactly one player gets {faces}; that player starts."
)
ON_YOUR_TURN = "on your turn, {clause}"
DIE_FACES = ("{die} has {n} face: {faces}.", "{die} has {n} faces: {faces}.")
DICE_RESULTS = (
    "{die} have {n} result: {faces}.",
    "{die} have {n} equally likely results: {faces}.",
)
DICE_TOGETHER = (
    "{die} are rolled together and added up. Each of the {count} has {n} face: {faces}.",
    "{die} are rolled together and added up. Each of the {count} has {n} faces: {faces}.",
)
BLANK_FACES = ("a blank", "a blank ({word} times)")
REPEATED_FACE = ("{face}", "{face} ({word} times)")
SETTINGS: dict[tuple[str, object], str] = {
    ("chain", True): "When a tile or a card moves you, the space where you arrive takes effect.",
    ("chain", False): "When a tile or a card moves you, the space where you arrive has no effect.",
    ("collision", "share"): "Any number of pieces may share a space.",
    ("collision", "bump"): (
        "Only Start can hold more than one piece. "
        "If you arrive on another player's piece, that piece goes back to Start."
    ),
    ("collision", "both_to_start"): (
        "Only Start can hold more than one piece. "
        "If you arrive on another player's piece, both pieces go back to Start and your turn ends."
    ),
    ("collision", "swap"): (
        "If you arrive on another player's piece, except on Start, that piece goes to the space "
        "where you began this go. That space has no effect on it."
    ),
    ("collision", "return"): (
        "If you arrive on another player's piece, even on Start, you go back to the space where "
        "you began this go. That space has no effect, and your turn ends."
    ),
    ("overshoot", "finish"): "You need no exact move to finish: passing the finish is enough.",
    ("overshoot", "stay"): "If a move would take you past the finish, you stay where you are.",
    ("overshoot", "bounce"): (
        "If a move would take you past the finish, you go back from it by the spaces left over."
    ),
    ("at_zero", "stay"): "A player with no {many} stays in the game.",
    ("at_zero", "out"): (
        "If a penalty or a cost leaves you with no {many}, you are out. "
        "When only one of several players is left, that player wins."
    ),
}
REACH_FINISH = "The first player to reach Finish wins."
REACH_LAST = "The first player to reach space {n} wins."
ROUNDS = ("The game ends after {n} round.", "The game ends after {n} rounds.")
MOST_COINS = "The player with the most {many} wins, and tied players share the win."
MOST = "The player with the most {many} wins."
TIE_BREAK = "A tie goes to the player with the most {many}."
NEXT_TIE_BREAK = "If that is a tie too, the most {many} decide."
STILL_TIED = "Players who are still tied share the win."
GOAL = counted("The first player to have {n} {noun} wins at once.")
MAX_SHIELDS = counted("You can hold at most {n} {noun}; any more are lost.")
WINS_NEEDED = (
    "One game decides the match.",
    "The first player to win {word} games wins the match.",
)

# Terms that the rules use, each explained only in a game that has it.
POT = counted("The pot starts with {n} {noun}, and grows only by what is paid into it.")
COUNTER = counted("You start with {n} {noun}.")
NO_COUNTER_AT_FIRST = "You start with no {many}."
COUNTER_CAP = counted("You can hold at most {n} {noun}; any more are lost.")
SHUFFLE = {
    "each_draw": "{deck}: put each card back and shuffle before the next draw.",
    "when_empty": "{deck}: set each drawn card aside. When none are left, shuffle them all back.",
}
DECK_CHAIN = {
    True: "{deck}: when a card moves you, the space where you arrive takes effect.",
    False: "{deck}: when a card moves you, the space where you arrive has no effect.",
}
CHAIN_EXCEPTIONS = "A rule that says otherwise for one tile, card or deck comes first."
TAGGED = ('Space {numbers} counts as "{tag}".', 'Spaces {numbers} count as "{tag}".')
ADVANCING = {
    "ring": "To advance is to move forward, passing every space on the way.",
    "track": (
        "To advance is to move forward, passing every space on the way. "
        "If no such space lies ahead, stay where you are."
    ),
}
TOO_FEW_AHEAD = "If too few such spaces lie ahead, advance to the last of them."
JUMPING = "To go to a space is to jump straight there, passing nothing."
PASSING = "You pass a space when you move forward over it without stopping there."
LANDING_ON_START = "Landing on Start pays the start bonus too."
REPEATING = (
    "To repeat your last move is to move the same number of spaces again, in the same direction. "
    "Only a move made this turn counts, and a jump does not."
)
REPEATING_A_BOUNCE = "After going back from the finish, that direction is backward."
WAITING = (
    "When you must wait, your turn ends. You miss every turn until another piece arrives on "
    "your space and rescues you, or your piece is moved to another space."
)
RESCUING = "A piece that rescues another stays there: the rule for pieces that meet does not apply."
ALL_WAITING = "If everyone is waiting, the game ends with no winner."
SWAPPING = "When two pieces swap places, neither space takes effect."
MOVING_OTHERS = (
    "When a rule moves other players, or everyone, the spaces they reach or pass have no effect."
)
BONUS_FOR_OTHERS = "They still collect the start bonus."
FINISH_FOR_OTHERS = "They can still reach the finish and win."
IN_TURN = "When a rule affects several players, go round in the order of play."
TIES = {
    "richest": "In a tie, the richest is whoever plays soonest after you.",
    "poorest": "In a tie, the poorest is whoever plays soonest after you.",
    "leader": "In a tie, the one furthest ahead is whoever plays soonest after you.",
}
FALLING_SHORT = "Whoever must hand over more than they have hands over all that they have."
PERCENT_ROUNDING = "Round a percentage to the nearest whole {one}; halves round up."
PERCENT_ONCE = "When you pay several players a percentage, work it out once, before you pay."
SHIELD_AGAINST_TAKE = (
    "If another player would take {many} from you and you have a shield, "
    "you lose the shield instead."
)
SHIELD_AGAINST_PAY = (
    "If you must pay {many} and you have a shield, you lose one shield instead and pay nothing."
)
SHIELD_NOT_FOR_COSTS = "A shield also stops a loss of {many}, but never what you choose to spend."
SHIELD_ONLY_FOR_COINS = "Shields protect only your {many}."

# What a variant changes.
CALLED = 'The game is called "{name}".'
TITLED = 'The rules have the title "{title}".'
PLAYERS = ("The game is for {n} player.", "The game is for {n} players.")
PLAYER_RANGE = "The game is for {fewest} to {most} players."
NO_SESSION = "A session has no set length."
NO_COINS = "The game has no {many}."
NO_BONUS = "There is no start bonus."
NO_ROUNDING = "Penalties are rounded to the nearest {one}."
TAKE_TURN = "To take a turn is to {take_turn}."
NO_DIE = "The game is played without {die}."
UNSAID = {
    "turn": "What happens on a turn is left to the app.",
    "first": "Who goes first is left to the app.",
    "rounds": "There is no set number of rounds.",
    "goal": "Nobody wins at once by reaching an amount.",
    "max_shields": "You can hold any number of shields.",
}
PIECE = "{label}: {rule}"
BLANK_SPACES = ("Space {numbers} is blank.", "Spaces {numbers} are blank.")
CARD_COPIES = ("{name} ({n} copy)", "{name} ({n} copies)")
CARD_LABEL = "{card}, in {deck}"
NO_TILE = "The game is played without the tile {name}."
NO_DECK = "The game is played without the deck {deck}."
NO_CARD = "{deck} is played without {card}."
DECK_CALLED = 'The deck {old} is called "{deck}".'
CARD_CALLED = 'One card of {deck} is called "{card}".'
COINS_CALLED = "The game's money is counted as 1 {one}, 2 {many} and so on."
NO_POT = "There is no pot."
NO_COUNTER = "The game is played without {many}."
COUNTER_CALLED = "What were {old} are counted as 1 {one}, 2 {many} and so on."
NO_COUNTER_CAP = "You can hold any number of {many}."
NO_TAG = 'No space counts as "{tag}".'
NO_SHUFFLE = "{deck}: shuffling is left to the app."
NO_DECK_CHAIN = "{deck}: a card that moves you follows the usual rule."
NO_WHEEL = "The game is played without {wheel}."
NO_WEDGE = "{wheel} is played without {wedge}."
WHEEL_CALLED = '{wheel} is called "{name}".'
WEDGE_WEIGHT = "{name} (chance {n} in {total})"
WEDGE_LABEL = "{wedge}, on {wheel}"
OTHER_PAGE = "The page of rules has its own sections or layout."

# The page.
SAME_FILE = (
    "This page is rendered from the same rules file the app downloads. "
    "A match keeps the rules it started with."
)
FACT_VERSION = "Rules version {version}."
FACT_COINS = "Starting {many}: {n}."
FACT_BONUS = "Start bonus: {n}."
FACT_SESSION = "Session minutes: {n}."
FACT_VARIANT = "Variant: {name}."
CONTENTS = "Table of Contents"
HEADINGS = {
    "balance": "Shipped balance",
    "turn": "How to play",
    "track": "The track",
    "spaces": "Tiles and events",
    "wheels": "Wheels",
    "variants": "Variants",
}
RING_SEQUENCE = "{numbers}, and round to 1 again."
TRACK_SEQUENCE = "Start, {numbers}, Finish."
TRACK_SEQUENCE_TO_LAST = "Start, {numbers} (Finish)."
SPACE = "{number}. {name}"
UNNAMED_SPACE = "Space {number}"
COPIES = "{name} ({n} copies)"


def number(n: int) -> str:
    """Four digits are still read at a glance."""
    return f"{n:,}" if abs(n) >= 10_000 else str(n)


def by_players(values: Sequence[object]) -> str:
    """Return "20 / 20 / 19", or one value if it holds for every number of players."""
    shown = [number(value) if isinstance(value, int) else str(value) for value in values]
    return shown[0] if len(set(shown)) == 1 else " / ".join(shown)


def spelled(n: int) -> str:
    return NUMBERS[n] if n < len(NUMBERS) else number(n)


def ordinal(n: int) -> str:
    if 2 <= n <= 10:
        return ORDINALS[n - 2]
    ending = "th" if 11 <= n % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(n % 10, "th")
    return number(n) + ending


def about(phrase: str, noun: Noun, **values: object) -> str:
    """Fill in a phrase that names the game's coins or a counter."""
    return phrase.format(one=noun.one, many=noun.many, **values)


def say(forms: Forms, n: int, noun: Noun = COIN, **values: object) -> str:
    """Fill in the singular or the plural of a phrase."""
    return about(forms[n != 1], noun, n=number(n), word=spelled(n), **values)


def say_amounts(forms: Forms, amounts: Sequence[int], noun: Noun) -> str:
    """Like `say`, with an amount for each number of players."""
    if len(set(amounts)) == 1:
        return say(forms, amounts[0], noun)
    return about(forms[1], noun, n=by_players(amounts))


def repeated(clause: str, times: int) -> str:
    return say((TWICE, TWICE if times == 2 else TIMES), times, clause=clause)


def cards(card_name: str, count: int) -> str:
    """The plural of a designer's own noun is not known, unless it is a kind of card."""
    if count == 1 or card_name.split()[-1:] in (["card"], ["Card"]):
        return say(CARDS, count, card=card_name)
    return repeated(say(CARDS, 1, card=card_name), count)


def one_after_another(clauses: list[str]) -> str:
    return AND_THEN.join(clauses)


def names_several_dice(id: str) -> bool:
    return id.split("-")[-1] == "dice"


def all_of(items: list[str]) -> str:
    return listing(items)


def all_of_with_commas(items: list[str]) -> str:
    """Join items that hold several words each, where the last comma helps."""
    return listing(items) if len(items) < 3 else f"{', '.join(items[:-1])}, and {items[-1]}"


def any_face(faces: tuple[int, ...]) -> str:
    return listing([face or BLANK for face in dict.fromkeys(faces)], "or")


def tag_name(tag: str) -> str:
    """A tag is taken for a noun, unless it is a colour."""
    name = tag.replace("-", " ")
    return COLOURED_SPACE.format(colour=name) if name.split()[-1] in COLOURS else name


def wheel_name(name: str) -> str:
    if name.startswith(("The ", "the ")):
        return THE_WHEEL.format(name=name[len("the ") :])
    is_self_named = {"wheel", "spinner"} & set(name.lower().split())
    return (THE_WHEEL if is_self_named else NAMED_WHEEL).format(name=name)


def dice_name(id: str, count: int, is_only_die: bool) -> str:
    """Name several dice that are rolled together."""
    if is_only_die:
        return say((THE_DICE, THE_DICE), count)
    if names_several_dice(id):
        return SELF_NAMED_DIE.format(name=id.replace("-", " "))
    phrase = DICE_BY_ID if id.split("-")[-1] in ANY_DIE else NAMED_DICE
    return phrase.format(word=spelled(count), id=id, name=id.replace("-", " "))


def die_name(id: str, is_only_die: bool) -> str:
    name = id.replace("-", " ")
    if name.split()[-1] in ANY_DIE or (name[0] == "d" and name[1:].isdigit()):
        return SELF_NAMED_DIE.format(name=name)
    return THE_DIE if is_only_die else NAMED_DIE.format(name=name)
