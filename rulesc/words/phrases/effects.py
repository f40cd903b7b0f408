"""Part of a rule, said to the player. A clause starts in lower case and has no full stop."""

from rulesc.model.effects import Party, Who
from rulesc.model.language import Phrase
from rulesc.words.phrases import counted

ByParty = dict[Party | None, Phrase]

_TEST = 'A test. It follows "if", "unless" or "see whether".'
_EACH = '{clause} is a payment, such as "gain 3 coins".'

# What you do.
GAIN = counted("gain {n} {noun}")
GAIN_IN_OPTION = counted("take {n} {noun}", note='As "gain", but in one option of a choice.')
LOSE = counted("lose {n} {noun}")
SPEND = counted("spend {n} {noun}")
GAIN_PERCENT = Phrase("increase your {many} by {percent}%")
LOSE_PERCENT = Phrase("lose {percent}% of your {many}")
LOSE_ALL = Phrase("lose all your {many}")
EVERYONE_GAINS = counted("every player still in the game gains {n} {noun}")
LET_EVERYONE_GAIN = counted(
    "let every player still in the game gain {n} {noun}",
    note='As "every player gains", but joined to other things that you do.',
)
SHIELD = Phrase(
    "gain one {one}-penalty shield",
    "gain {word} {one}-penalty shields",
    note="A shield stops the next loss of the game's money.",
)
SKIP = Phrase(
    "skip your next normal turn",
    "skip your next {word} normal turns",
    note="A normal turn is a whole turn, not an extra go.",
)
GO_AGAIN = Phrase("{take_turn} once more this turn", "{take_turn} {word} more times this turn")
GO_AGAIN_LATER = Phrase(
    "{take_turn} once more at the end of this turn",
    "{take_turn} {word} more times at the end of this turn",
)
ANOTHER_GO = Phrase("take another go this turn", "take {word} more goes this turn")
ANOTHER_GO_LATER = Phrase(
    "take another go at the end of this turn", "take {word} more goes at the end of this turn"
)
FORWARD = Phrase("move forward {n} space", "move forward {n} spaces")
BACK = Phrase("move back {n} space", "move back {n} spaces")
FORWARD_SHORT = Phrase("move forward {n}", "move forward {n}", note="Spaces on the board.")
BACK_SHORT = Phrase("move back {n}", "move back {n}", note="Spaces on the board.")
STAY = Phrase("stay where you are")
MOVE_BY = Phrase("{roll} and move that many spaces", runs_on="roll")
MOVE_BY_SIGNED = Phrase("{roll} and move that many spaces (backward for a minus)", runs_on="roll")
GO_TO = Phrase("go to space {number}")
GO_TO_NAMED = Phrase("go to space {number} ({name})")
GO_TO_START = Phrase("go to Start")
DRAW = Phrase("draw one {card}", "draw {word} {card}s")
DRAW_FROM = Phrase("draw one {card} from {deck}", "draw {word} {card}s from {deck}")
DRAW_FROM_ID = Phrase(
    'draw one {card} from {deck} (the deck "{id}")',
    'draw {word} {card}s from {deck} (the deck "{id}")',
)
ROLL = Phrase("roll {die}")
TAKE_TURN = Phrase(
    "{take_turn}", note="What a player does to take a turn.", context="take-turn", nouns=()
)
DO_NOTHING = Phrase("do nothing")
NOTHING_HAPPENS = Phrase("nothing happens")
MOVE_ROLLED = Phrase("move as many spaces as you rolled")
MOVE_AGAIN = Phrase("repeat your last move")
ADVANCE_TO = Phrase(
    "advance to space {number}",
    note='To advance is to move forward, passing each space. To "go to" is to jump.',
)
ADVANCE_TO_NAMED = Phrase("advance to space {number} ({name})")
ADVANCE_TO_START = Phrase("advance to Start")
ADVANCE_TO_TAG = Phrase(
    "advance to the next {tag}",
    "advance to the {ordinal} {tag} ahead",
    note="To advance is to move forward, passing each space. {n} is a bare numeral: add "
    "what makes it an ordinal.",
)
SPIN = Phrase("spin {wheel}")
WAIT = Phrase("wait here until you are rescued")
APP_EFFECT = Phrase('play "{id}" in the app')
CLAIM = Phrase("become the owner of this space")
UPGRADE = Phrase("raise this space by {n} level", "raise this space by {n} levels")
FREE = Phrase("clear this space of its owner and its levels")
RELOCATE = Phrase("move {name} at random", note="{name} is a marker, which lies on a space.")
COMPETE = Phrase('hold the contest "{name}"', note="Such as a mini-game for all the players.")
WIN = Phrase("win the game at once")
RETIRE = Phrase("retire", note="Stop playing, but keep your score for the final ranking.")
PER = {
    "counter": Phrase("{clause} for each {one} you have", note=_EACH, nouns=()),
    "rolled": Phrase("{clause} (multiplied by the last roll)", note="{clause} is a payment."),
    "round": Phrase("{clause} (multiplied by the round's number)", note="{clause} is a payment."),
    "level": Phrase("{clause} for each level of this space", note=_EACH),
    "owned": Phrase("{clause} for each space you own", note=_EACH),
}

# With other players. Each is whole, because their case differs from one verb to the next.
TAKE_FROM: ByParty = {
    "others": counted("take {n} {noun} from each other player"),
    "next": counted("take {n} {noun} from the next player"),
    "richest": counted("take {n} {noun} from the richest other player"),
    "poorest": counted("take {n} {noun} from the poorest other player"),
    "leader": counted("take {n} {noun} from the other player who is furthest ahead"),
    "chosen": counted("take {n} {noun} from another player of your choice"),
    "owner": counted("take {n} {noun} from the owner of this space"),
    "pot": counted("take {n} {noun} from the pot"),
}
TAKE_PERCENT: ByParty = {
    "others": Phrase("take {percent}% of each other player's {many}"),
    "next": Phrase("take {percent}% of the next player's {many}"),
    "richest": Phrase("take {percent}% of the richest other player's {many}"),
    "poorest": Phrase("take {percent}% of the poorest other player's {many}"),
    "leader": Phrase("take {percent}% of the {many} of the other player who is furthest ahead"),
    "chosen": Phrase("take {percent}% of the {many} of another player of your choice"),
    "owner": Phrase("take {percent}% of the {many} of the owner of this space"),
    "pot": Phrase("take {percent}% of the {many} in the pot"),
}
TAKE_THE_POT = Phrase("take all the {many} in the pot")
PAY_TO: ByParty = {
    "others": counted("pay {n} {noun} to each other player"),
    "next": counted("pay {n} {noun} to the next player"),
    "richest": counted("pay {n} {noun} to the richest other player"),
    "poorest": counted("pay {n} {noun} to the poorest other player"),
    "leader": counted("pay {n} {noun} to the other player who is furthest ahead"),
    "chosen": counted("pay {n} {noun} to another player of your choice"),
    "owner": counted("pay {n} {noun} to the owner of this space"),
    "pot": counted("pay {n} {noun} into the pot"),
}
PAY_PERCENT: ByParty = {
    "others": Phrase("pay {percent}% of your {many} to each other player"),
    "next": Phrase("pay {percent}% of your {many} to the next player"),
    "richest": Phrase("pay {percent}% of your {many} to the richest other player"),
    "poorest": Phrase("pay {percent}% of your {many} to the poorest other player"),
    "leader": Phrase("pay {percent}% of your {many} to the other player who is furthest ahead"),
    "chosen": Phrase("pay {percent}% of your {many} to another player of your choice"),
    "owner": Phrase("pay {percent}% of your {many} to the owner of this space"),
    "pot": Phrase("pay {percent}% of your {many} into the pot"),
}
GIVE_TO: ByParty = {
    "others": counted("give {n} {noun} to each other player", nouns=()),
    "next": counted("give {n} {noun} to the next player", nouns=()),
    "richest": counted("give {n} {noun} to the richest other player", nouns=()),
    "poorest": counted("give {n} {noun} to the poorest other player", nouns=()),
    "leader": counted("give {n} {noun} to the other player who is furthest ahead", nouns=()),
    "chosen": counted("give {n} {noun} to another player of your choice", nouns=()),
    "owner": counted("give {n} {noun} to the owner of this space", nouns=()),
}
PAYMENTS: dict[str, ByParty] = {
    "gain": {None: GAIN},
    "gain_percent": {None: GAIN_PERCENT},
    "gain_counter": {None: GAIN},
    "everyone_gains": {None: LET_EVERYONE_GAIN},
    "lose": {None: LOSE},
    "lose_percent": {None: LOSE_PERCENT},
    "lose_counter": {None: LOSE},
    "spend": {None: SPEND},
    "spend_counter": {None: SPEND},
    "take": TAKE_FROM,
    "take_percent": TAKE_PERCENT,
    "take_counter": TAKE_FROM,
    "pay": PAY_TO,
    "pay_percent": PAY_PERCENT,
    "pay_counter": GIVE_TO,
}
"""By the effect's type, and then by the other side."""
OF_ALL = {LOSE_PERCENT: LOSE_ALL, TAKE_PERCENT["pot"]: TAKE_THE_POT}
"""What is said instead of "100%"."""
SWAP: dict[Who, Phrase] = {
    "next": Phrase("swap places with the next player"),
    "richest": Phrase("swap places with the richest other player"),
    "poorest": Phrase("swap places with the poorest other player"),
    "leader": Phrase("swap places with the other player who is furthest ahead"),
    "chosen": Phrase("swap places with another player of your choice"),
    "owner": Phrase("swap places with the owner of this space"),
}

# Tests.
HAS = counted("you have at least {n} {noun}", note=_TEST)
HAS_SHIELDS = Phrase("you have a shield", "you have at least {word} shields", note=_TEST)
AT = Phrase("you are on space {number}", note=_TEST)
AT_NAMED = Phrase("you are on space {number} ({name})", note=_TEST)
AT_START = Phrase("you are on Start", note=_TEST)
AT_TAG = Phrase("you are on any {tag}", note=_TEST)
ROLLED = Phrase("you rolled {totals}", note=_TEST)
SHOWS = Phrase("your die shows {faces}", "your dice show {faces}", note=_TEST)
DOUBLES = Phrase(
    "you rolled a double", "you have rolled {word} doubles in a row this turn", note=_TEST
)
ALL_ALIKE = Phrase(
    "your dice all showed the same face",
    "your dice all showed the same face in each of your last {word} rolls this turn",
    note=_TEST,
)
FROM_ROUND = Phrase("it is round {number} or later", note=_TEST)
IS = {
    "richest": Phrase("nobody has more {many} than you", note=_TEST),
    "poorest": Phrase("nobody has fewer {many} than you", note=_TEST),
}
IS_NOT = {
    "richest": Phrase("another player has more {many} than you", note=_TEST),
    "poorest": Phrase("another player has fewer {many} than you", note=_TEST),
}
OWNER = {
    "nobody": Phrase("nobody owns this space", note=_TEST),
    "player": Phrase("you own this space", note=_TEST),
    "other": Phrase("another player owns this space", note=_TEST),
}
HAS_AN_OWNER = Phrase("this space has an owner", note=_TEST)
LEVEL = Phrase("this space is at level {number} or higher", note=_TEST)
OWNED = Phrase("you own at least {n} space", "you own at least {n} spaces", note=_TEST)
MARKER_HERE = Phrase("{name} is on this space", note=f"{_TEST} {{name}} is a marker.")

# Joining clauses.
SENTENCE = Phrase("{clause}.", note="Ends a sentence. rulesc gives it its capital letter.")
THEN = Phrase("then {clause}", note="Starts a sentence that follows another.")
SPEND_TO = Phrase(
    "{spend} to {rest}",
    note='{spend} is a clause such as "spend 20 coins", and {rest} is a clause for what that buys.',
)
OR = Phrase("{first}, or {second}", note="Joins the short options of a choice.")
OR_LONG = Phrase("{first}; or {second}", note="Joins options that may hold commas.")
AND = Phrase(
    "{first} and {second}",
    note="Joins the last two things that happen.",
    context="clauses",
    runs_on="first",
)
COMMA = Phrase(
    "{first}, {second}",
    note="Joins things that happen, before the last.",
    context="clauses",
    runs_on="first",
)
AND_THEN = Phrase(
    "{first}, then {second}", note="Joins things that happen one after another.", runs_on="first"
)
AND_THEN_YOU = Phrase(
    "{first}, then you {second}",
    note="{first} is about another player. {second} is an ordinary clause, said to the player.",
    runs_on="first",
)
TESTS_AND = Phrase(
    "{first} and {second}", note="Joins two tests that must both hold.", context="tests"
)
TESTS_COMMA = Phrase("{first}, {second}", note="Joins tests, before the last.", context="tests")
TESTS_LAST_AND = Phrase(
    "{first}, and {second}", note="Joins the last of three or more tests.", context="tests"
)
TWICE = Phrase("{clause} twice")
TIMES = Phrase("{clause} {word} times", "{clause} {word} times")
ON_YOUR_TURN = Phrase("on your turn, {clause}")
AT_ROUND_END = Phrase("at the end of each round, {clause}")
IF_PLACED = Phrase(
    "if you come first, {clause}",
    "if you come {ordinal}, {clause}",
    note="In a contest. {n} is a bare numeral: add what makes it an ordinal.",
)
CHOOSE = Phrase("choose one: {options}")
CHOOSE_NESTED = Phrase(
    "choose one ({options})",
    note="Stands inside a longer sentence: the brackets show where the options end.",
)
IF_YOU_CAN_PAY = Phrase("{option} (only if you can pay)")
ALL_IF_YOU_CAN_PAY = Phrase("do all this only if you can pay: {option}")
ALL_IF_YOU_CAN_PAY_NESTED = Phrase("do all this only if you can pay ({option})")
IF_IT_SHOWS = Phrase("if it shows {faces}, {then}", note='"It" is the die that was just rolled.')
IF_THEY_SHOW = Phrase("if they show {faces}, {then}", note='"They" are the dice.')
UNLESS_IT_SHOWS = Phrase(
    "unless it shows {faces}, {then}", note='"It" is the die that was just rolled.'
)
UNLESS_THEY_SHOW = Phrase("unless they show {faces}, {then}", note='"They" are the dice.')
OUTCOMES = Phrase("{first}; {second}", note="Joins the ways that a roll can go.")
OTHERWISE = Phrase("otherwise, {then}")
ROLL_LAST = Phrase("{roll}: {outcomes}")
ROLL_NESTED = Phrase("{roll} ({outcomes})")
IF_THEY_TOTAL = Phrase("if they total {faces}, {then}", note='"They" are the dice, added up.')
UNLESS_THEY_TOTAL = Phrase(
    "unless they total {faces}, {then}", note='"They" are the dice, added up.'
)
SPEND_SO_THAT = Phrase(
    "{spend} so that {rest}",
    note='{spend} is a clause such as "spend 20 coins", and {rest} says what then happens '
    "to another player.",
)
YOU_MAY = Phrase(
    "you may {option}",
    note='{option} is an ordinary clause, so "if you wish, ..." may suit better.',
)
IF = Phrase("if {tests}, {then}")
OTHERWISE_IF = Phrase("otherwise, if {tests}, {then}")
UNLESS = Phrase("unless {tests}, {then}")
IF_NESTED = Phrase(
    "see whether {tests} (if so, {then})",
    note="Stands inside a longer sentence: the brackets show where it ends.",
)
IF_ELSE_NESTED = Phrase("see whether {tests} (if so, {then}; if not, {otherwise})")
UNLESS_NESTED = Phrase("see whether {tests} (if not, {otherwise})")
IN_ANY_CASE = Phrase(
    "then, in any case, {clause}", note="Follows a test or a roll, whichever way that went."
)

# Lists. A clause that leads one ends in one of these.
LEAD = Phrase("{clause}:", note="Leads a list.")
THESE_STEPS = Phrase("do this", note="Stands for {then}, before a list of steps.")
IN_ORDER = Phrase("do this, in order")
CHOOSE_FROM_LIST = Phrase("choose one", note="Leads a list of options.")
ALL_OF_LIST = Phrase("do all of this", note="Leads the steps of one option.")
LIST_IF_YOU_CAN_PAY = Phrase("do all this only if you can pay")

# A tile, a card or a wedge as a whole.
ON_LANDING = Phrase("if you land here, {clause}")
ON_PASSING = Phrase("each time you pass this space, {clause}")
ON_LANDING_OR_PASSING = Phrase("when you land on or pass this space, {clause}")
OWN_CHAIN = {
    True: Phrase("If this moves you, the space where you arrive takes effect."),
    False: Phrase("If this moves you, the space where you arrive has no effect."),
}
