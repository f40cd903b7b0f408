"""Part of a rule about another player. It starts in lower case and has no full stop."""

from rulesc.model.effects import Who
from rulesc.model.language import Phrase
from rulesc.words.phrases import counted

_DOES = '{does} is one or more clauses in the third person, such as "gains 3 coins".'
_OF_ANOTHER = 'Follows the player whom it is about, as in "the next player ...".'
_EACH = '{clause} is a payment, such as "gains 3 coins". "They" is that one player.'
_TEST = 'A test. It follows "if" or "checks whether". "They" is one player.'

FOR: dict[Who, Phrase] = {
    "others": Phrase("each other player {does}", note=_DOES),
    "next": Phrase("the next player {does}", note=_DOES),
    "richest": Phrase("the richest other player {does}", note=_DOES),
    "poorest": Phrase("the poorest other player {does}", note=_DOES),
    "leader": Phrase("the other player who is furthest ahead {does}", note=_DOES),
    "chosen": Phrase("another player of your choice {does}", note=_DOES),
    "everyone": Phrase("every player, starting with you, {does}", note=_DOES),
    "owner": Phrase("the owner of this space {does}", note=_DOES),
}
FOR_ALL_AT_ROUND_END = Phrase("every player {does}", note=_DOES)

GAINS = counted("gains {n} {noun}", note=_OF_ANOTHER)
LOSES = counted("loses {n} {noun}", note=_OF_ANOTHER)
GAINS_PERCENT = Phrase("increases their {many} by {percent}%", note=_OF_ANOTHER)
LOSES_PERCENT = Phrase("loses {percent}% of their {many}", note=_OF_ANOTHER)
LOSES_ALL = Phrase("loses all their {many}", note=_OF_ANOTHER)
GAINS_SHIELD = Phrase(
    "gains one {one}-penalty shield",
    "gains {word} {one}-penalty shields",
    note="Follows the player whom it is about. A shield stops the next loss of the game's money.",
)
SKIPS = Phrase(
    "skips their next normal turn", "skips their next {word} normal turns", note=_OF_ANOTHER
)
MOVES_FORWARD = Phrase("moves forward {n} space", "moves forward {n} spaces", note=_OF_ANOTHER)
MOVES_BACK = Phrase("moves back {n} space", "moves back {n} spaces", note=_OF_ANOTHER)
STAYS = Phrase("stays where they are", note=_OF_ANOTHER)
GOES_TO = Phrase("goes to space {number}", note=_OF_ANOTHER)
GOES_TO_NAMED = Phrase("goes to space {number} ({name})", note=_OF_ANOTHER)
GOES_TO_START = Phrase("goes to Start", note=_OF_ANOTHER)
DOES_NOTHING = Phrase("does nothing", note=_OF_ANOTHER)
PER = {
    "counter": Phrase("{clause} for each {one} they have", note=_EACH, nouns=()),
    "level": Phrase("{clause} for each level of the space they are on", note=_EACH),
    "owned": Phrase("{clause} for each space they own", note=_EACH),
}
DOES_IF = Phrase("{does} if {tests}", note=_DOES)
CHECKS = Phrase("checks whether {tests} (if so, {then})", note=_OF_ANOTHER)
CHECKS_BOTH = Phrase(
    "checks whether {tests} (if so, {then}; if not, {otherwise})", note=_OF_ANOTHER
)

HAS = counted("they have at least {n} {noun}", note=_TEST)
HAS_SHIELDS = Phrase("they have a shield", "they have at least {word} shields", note=_TEST)
AT = Phrase("they are on space {number}", note=_TEST)
AT_NAMED = Phrase("they are on space {number} ({name})", note=_TEST)
AT_START = Phrase("they are on Start", note=_TEST)
AT_TAG = Phrase("they are on any {tag}", note=_TEST)
IS = {
    "richest": Phrase("nobody has more {many} than they do", note=_TEST),
    "poorest": Phrase("nobody has fewer {many} than they do", note=_TEST),
}
OWNER = {
    "nobody": Phrase("nobody owns the space they are on", note=_TEST),
    "player": Phrase("they own the space they are on", note=_TEST),
    "other": Phrase("someone else owns the space they are on", note=_TEST),
}
LEVEL = Phrase("the space they are on is at level {number} or higher", note=_TEST)
OWNED = Phrase("they own at least {n} space", "they own at least {n} spaces", note=_TEST)
MARKER_HERE = Phrase("they are on the same space as {name}", note=f"{_TEST} {{name}} is a marker.")
