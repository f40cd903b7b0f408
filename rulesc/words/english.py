"""Every phrase that states a rule, whole, so that another language can replace this file.

A pair is (singular, plural). A clause starts in lower case and has no full stop.
"""

from collections.abc import Sequence
from typing import TypeAlias

from rulesc.text import listing

Forms: TypeAlias = tuple[str, str]

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")

# Clauses for single effects. {n} is a numeral; {word} is spelled out up to ten.
GAIN = ("gain {n} coin", "gain {n} coins")
TAKE = ("take {n} coin", "take {n} coins")
LOSE = ("lose {n} coin", "lose {n} coins")
SPEND = ("spend {n} coin", "spend {n} coins")
EVERYONE_GAINS = (
    "every player still in the game gains {n} coin",
    "every player still in the game gains {n} coins",
)
LET_EVERYONE_GAIN = (
    "let every player still in the game gain {n} coin",
    "let every player still in the game gain {n} coins",
)
SHIELD = ("gain one coin-penalty shield", "gain {word} coin-penalty shields")
SKIP = ("skip your next normal turn", "skip your next {word} normal turns")
GO_AGAIN = ("{take_turn} once more this turn", "{take_turn} {word} more times this turn")
GO_AGAIN_LATER = (
    "{take_turn} once more at the end of this turn",
    "{take_turn} {word} more times at the end of this turn",
)
ANOTHER_GO = ("take another go this turn", "take {word} more goes this turn")
ANOTHER_GO_LATER = (
    "take another go at the end of this turn",
    "take {word} more goes at the end of this turn",
)
FORWARD = ("move forward {n} space", "move forward {n} spaces")
BACK = ("move back {n} space", "move back {n} spaces")
FORWARD_SHORT = ("move forward {n}", "move forward {n}")
BACK_SHORT = ("move back {n}", "move back {n}")
STAY = "stay where you are"
MOVE_BY = "{roll} and move that many spaces"
MOVE_BY_SIGNED = "{roll} and move that many spaces (backward for a minus)"
GO_TO = "go to space {n}"
GO_TO_NAMED = "go to space {n} ({name})"
GO_TO_START = "go to Start"
DRAW = "draw {cards}"
DRAW_FROM = "draw {cards} from {deck}"
DRAW_FROM_ID = 'draw {cards} from {deck} (the deck "{id}")'
CARDS = ("one {card}", "{word} {card}s")
DO_NOTHING = "do nothing"
NOTHING_HAPPENS = "nothing happens"

# Dice.
THE_DIE = "the die"
NAMED_DIE = "the {name} die"
SELF_NAMED_DIE = "the {name}"
DIE_BY_ID = 'the "{id}" die'
ANY_DIE = ("die", "dice")
ROLL = "roll {die}"
BLANK = "a blank"

# Joining clauses.
SENTENCE = "{clause}."
THEN = "then {clause}"
AND_THEN = ", then "
TWICE = "{clause} twice"
TIMES = "{clause} {word} times"
BY_PLAYERS = "{clause} (with {counts} players)"
TEXT_BY_PLAYERS = "{text} (With {counts} players.)"
SPEND_TO = "{spend} to {rest}"
OR = ", or "
OR_LONG = "; or "
CHOOSE = "choose one: {options}"
CHOOSE_NESTED = "choose one ({options})"
IF_YOU_CAN_PAY = "{option} (only if you can pay)"
ALL_IF_YOU_CAN_PAY = "do all this only if you can pay: {option}"
ALL_IF_YOU_CAN_PAY_NESTED = "do all this only if you can pay ({option})"
IF_IT_SHOWS = ("if it shows {faces}, {then}", "if they show {faces}, {then}")
UNLESS_IT_SHOWS = ("unless it shows {faces}, {otherwise}", "unless they show {faces}, {otherwise}")
OUTCOMES = "; "
OTHERWISE = "otherwise, {otherwise}"
ROLL_LAST = "{roll}: {outcomes}"
ROLL_NESTED = "{roll} ({outcomes})"

# Spaces whose place gives them a rule.
START_BONUS = (
    "Passing the start clockwise grants {n} coin.",
    "Passing the start clockwise grants {n} coins.",
)
START = "Every piece starts here."
START_NO_EFFECT = "Landing here has no extra effect."
START_EFFECT = "if you land here, {clause}"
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
BONUS_IS = ("The start bonus is {n} coin.", "The start bonus is {n} coins.")
PENALTY_PAYS = "A listed {listed}-coin penalty pays {amounts}."
WITH_PLAYERS = ("{pays} with {n} player", "{pays} with {n} players")
WITH_MORE = "{pays} with {n}"
STARTING_COINS = "Starting coins are {n}."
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
    ("overshoot", "finish"): "You need no exact move to finish: passing the finish is enough.",
    ("overshoot", "stay"): "If a move would take you past the finish, you stay where you are.",
    ("overshoot", "bounce"): (
        "If a move would take you past the finish, you go back from it by the spaces left over."
    ),
    ("at_zero", "stay"): "A player with no coins stays in the game.",
    ("at_zero", "out"): (
        "If a penalty or a cost leaves you with no coins, you are out. "
        "When only one of several players is left, that player wins."
    ),
}
REACH_FINISH = "The first player to reach Finish wins."
REACH_LAST = "The first player to reach space {n} wins."
ROUNDS = ("The game ends after {n} round.", "The game ends after {n} rounds.")
MOST_COINS = "The player with the most coins wins, and tied players share the win."
WINS_NEEDED = (
    "One game decides the match.",
    "The first player to win {word} games wins the match.",
)

# What a variant changes.
CALLED = 'The game is called "{name}".'
TITLED = 'The rules have the title "{title}".'
PLAYERS = ("The game is for {n} player.", "The game is for {n} players.")
PLAYER_RANGE = "The game is for {fewest} to {most} players."
NO_SESSION = "A session has no set length."
NO_COINS = "The game has no coins."
NO_BONUS = "There is no start bonus."
NO_ROUNDING = "Penalties are rounded to the nearest coin."
TAKE_TURN = "To take a turn is to {take_turn}."
NO_DIE = "The game is played without {die}."
UNSAID = {
    "turn": "What happens on a turn is left to the app.",
    "first": "Who goes first is left to the app.",
    "rounds": "There is no set number of rounds.",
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
OTHER_PAGE = "The page of rules has its own sections or layout."

# The page.
SAME_FILE = (
    "This page is rendered from the same rules file the app downloads. "
    "A match keeps the rules it started with."
)
FACT_VERSION = "Rules version {version}."
FACT_COINS = "Starting coins: {n}."
FACT_BONUS = "Start bonus: {n}."
FACT_SESSION = "Session minutes: {n}."
FACT_VARIANT = "Variant: {name}."
CONTENTS = "Table of Contents"
HEADINGS = {
    "balance": "Shipped balance",
    "turn": "How to play",
    "track": "The track",
    "spaces": "Tiles and events",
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


def say(forms: Forms, n: int, **values: object) -> str:
    """Fill in the singular or the plural of a phrase."""
    word = NUMBERS[n] if n < len(NUMBERS) else number(n)
    return forms[n != 1].format(n=number(n), word=word, **values)


def say_amounts(forms: Forms, amounts: Sequence[int]) -> str:
    """Like `say`, with an amount for each number of players."""
    if len(set(amounts)) == 1:
        return say(forms, amounts[0])
    return forms[1].format(n=by_players(amounts))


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


def die_name(id: str, is_only_die: bool) -> str:
    name = id.replace("-", " ")
    if name.split()[-1] in ANY_DIE or (name[0] == "d" and name[1:].isdigit()):
        return SELF_NAMED_DIE.format(name=name)
    return THE_DIE if is_only_die else NAMED_DIE.format(name=name)
