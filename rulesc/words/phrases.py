"""The English of effects and tests. Those of the game as a whole are in `english.py`.

A clause starts in lower case and has no full stop. {one} and {many} are the game's own noun for
its coins or for a counter. {n} is a numeral, and {word} is spelled out up to ten.
"""

from rulesc.model.effects import Party, Who
from rulesc.words.english import Forms, counted

# What you do.
GAIN = counted("gain {n} {noun}")
TAKE = counted("take {n} {noun}")
LOSE = counted("lose {n} {noun}")
SPEND = counted("spend {n} {noun}")
GAIN_PERCENT = "increase your {many} by {percent}%"
LOSE_PERCENT = "lose {percent}% of your {many}"
LOSE_ALL = "lose all your {many}"
EVERYONE_GAINS = counted("every player still in the game gains {n} {noun}")
LET_EVERYONE_GAIN = counted("let every player still in the game gain {n} {noun}")
SHIELD = ("gain one {one}-penalty shield", "gain {word} {one}-penalty shields")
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
DO_NOTHING = "do nothing"
NOTHING_HAPPENS = "nothing happens"
MOVE_ROLLED = "move as many spaces as you rolled"
MOVE_AGAIN = "repeat your last move"
ADVANCE_TO = "advance to space {n}"
ADVANCE_TO_NAMED = "advance to space {n} ({name})"
ADVANCE_TO_START = "advance to Start"
ADVANCE_TO_TAG = ("advance to the next {tag}", "advance to the {ordinal} {tag} ahead")
SPIN = "spin {wheel}"
WAIT = "wait here until you are rescued"
APP_EFFECT = 'play "{id}" in the app'

# With other players. Each is whole, because their case differs from one verb to the next.
TAKE_FROM: dict[Party, Forms] = {
    "others": counted("take {n} {noun} from each other player"),
    "next": counted("take {n} {noun} from the next player"),
    "richest": counted("take {n} {noun} from the richest other player"),
    "poorest": counted("take {n} {noun} from the poorest other player"),
    "leader": counted("take {n} {noun} from the other player who is furthest ahead"),
    "chosen": counted("take {n} {noun} from another player of your choice"),
    "pot": counted("take {n} {noun} from the pot"),
}
TAKE_PERCENT: dict[Party, str] = {
    "others": "take {percent}% of each other player's {many}",
    "next": "take {percent}% of the next player's {many}",
    "richest": "take {percent}% of the richest other player's {many}",
    "poorest": "take {percent}% of the poorest other player's {many}",
    "leader": "take {percent}% of the {many} of the other player who is furthest ahead",
    "chosen": "take {percent}% of the {many} of another player of your choice",
    "pot": "take {percent}% of the {many} in the pot",
}
TAKE_THE_POT = "take all the {many} in the pot"
PAY_TO: dict[Party, Forms] = {
    "others": counted("pay {n} {noun} to each other player"),
    "next": counted("pay {n} {noun} to the next player"),
    "richest": counted("pay {n} {noun} to the richest other player"),
    "poorest": counted("pay {n} {noun} to the poorest other player"),
    "leader": counted("pay {n} {noun} to the other player who is furthest ahead"),
    "chosen": counted("pay {n} {noun} to another player of your choice"),
    "pot": counted("pay {n} {noun} into the pot"),
}
PAY_PERCENT: dict[Party, str] = {
    "others": "pay {percent}% of your {many} to each other player",
    "next": "pay {percent}% of your {many} to the next player",
    "richest": "pay {percent}% of your {many} to the richest other player",
    "poorest": "pay {percent}% of your {many} to the poorest other player",
    "leader": "pay {percent}% of your {many} to the other player who is furthest ahead",
    "chosen": "pay {percent}% of your {many} to another player of your choice",
    "pot": "pay {percent}% of your {many} into the pot",
}
GIVE_TO: dict[Party, Forms] = {
    "others": counted("give {n} {noun} to each other player"),
    "next": counted("give {n} {noun} to the next player"),
    "richest": counted("give {n} {noun} to the richest other player"),
    "poorest": counted("give {n} {noun} to the poorest other player"),
    "leader": counted("give {n} {noun} to the other player who is furthest ahead"),
    "chosen": counted("give {n} {noun} to another player of your choice"),
}
SWAP: dict[Who, str] = {
    "next": "swap places with the next player",
    "richest": "swap places with the richest other player",
    "poorest": "swap places with the poorest other player",
    "leader": "swap places with the other player who is furthest ahead",
    "chosen": "swap places with another player of your choice",
}
FOR: dict[Who, str] = {
    "others": "each other player {does}",
    "next": "the next player {does}",
    "richest": "the richest other player {does}",
    "poorest": "the poorest other player {does}",
    "leader": "the other player who is furthest ahead {does}",
    "chosen": "another player of your choice {does}",
    "everyone": "every player, starting with you, {does}",
}

# What another player does.
GAINS = counted("gains {n} {noun}")
LOSES = counted("loses {n} {noun}")
GAINS_PERCENT = "increases their {many} by {percent}%"
LOSES_PERCENT = "loses {percent}% of their {many}"
LOSES_ALL = "loses all their {many}"
GAINS_SHIELD = ("gains one {one}-penalty shield", "gains {word} {one}-penalty shields")
SKIPS = ("skips their next normal turn", "skips their next {word} normal turns")
MOVES_FORWARD = ("moves forward {n} space", "moves forward {n} spaces")
MOVES_BACK = ("moves back {n} space", "moves back {n} spaces")
STAYS = "stays where they are"
GOES_TO = "goes to space {n}"
GOES_TO_NAMED = "goes to space {n} ({name})"
GOES_TO_START = "goes to Start"
DOES_NOTHING = "does nothing"

# Tests.
HAS = counted("you have at least {n} {noun}")
HAS_SHIELDS = ("you have a shield", "you have at least {word} shields")
AT = "you are on space {n}"
AT_NAMED = "you are on space {n} ({name})"
AT_START = "you are on Start"
AT_TAG = "you are on any {tag}"
ROLLED = "you rolled {totals}"
SHOWS = ("your die shows {faces}", "your dice show {faces}")
DOUBLES = ("you rolled a double", "you have rolled {word} doubles in a row this turn")
FROM_ROUND = "it is round {n} or later"
IS = {
    "richest": "nobody has more {many} than you",
    "poorest": "nobody has fewer {many} than you",
}

# Joining clauses.
SENTENCE = "{clause}."
THEN = "then {clause}"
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
IF_THEY_TOTAL = "if they total {faces}, {then}"
UNLESS_THEY_TOTAL = "unless they total {faces}, {otherwise}"
SPEND_SO_THAT = "{spend} so that {rest}"
YOU_MAY = "you may {option}"
IF = "if {tests}, {then}"
OTHERWISE_IF = "otherwise, if {tests}, {then}"
UNLESS = "unless {tests}, {otherwise}"
IF_NESTED = "see whether {tests} (if so, {then})"
IF_ELSE_NESTED = "see whether {tests} (if so, {then}; if not, {otherwise})"
UNLESS_NESTED = "see whether {tests} (if not, {otherwise})"
IN_ANY_CASE = "then, in any case, {clause}"

# Lists. A clause that leads one ends in one of these.
LEAD = "{clause}:"
THESE_STEPS = "do this"
IN_ORDER = "do this, in order"
CHOOSE_FROM_LIST = "choose one"
ALL_OF_LIST = "do all of this"
LIST_IF_YOU_CAN_PAY = "do all this only if you can pay"

# A tile, a card or a wedge as a whole.
ON_LANDING = "if you land here, {clause}"
ON_PASSING = "each time you pass this space, {clause}"
ON_LANDING_OR_PASSING = "when you land on or pass this space, {clause}"
OWN_CHAIN = {
    True: "If this moves you, the space where you arrive takes effect.",
    False: "If this moves you, the space where you arrive has no effect.",
}
