"""About a board's paths, owners and markers, and about contests and retiring."""

from rulesc.model.language import Phrase

_MARKER = "{name} is a marker, which lies on a space."

PATHS = Phrase("Each step forward leads to the next number, except here:", note="Leads a list.")
LEADS_TO = Phrase("From {place}, the way leads to {exits}.", note='Each is such as "space 4".')
FORKS = Phrase("From {place}, choose your way: {exits}.", note='Each is such as "space 4".')
HERE_LEADS_TO = Phrase("The way leads on to {exits}.", note='Such as "space 4".')
HERE_FORKS = Phrase("The way forks here: choose {exits}.", note='Such as "space 6 or space 25".')
BEGIN_ON_START = Phrase("Every piece begins on Start.")
STEP_BY_STEP = Phrase(
    "Move one step at a time. Choose your way each time you step off a space where it forks."
)
STEPPING_BACK = Phrase(
    "A step back leads to the number before, if that space leads to yours, and otherwise to the "
    "lowest space that does. If there is none, stop."
)
ADVANCING = Phrase(
    "To advance is to move forward by the shortest way, passing every space on it. Of equally "
    "short ways, take the one that is named first. If no way leads there, stay where you are."
)
FIRST_WAY = Phrase("Where the way forks, they take the one that is named first.")
LEADER = Phrase("The player furthest ahead is the one with the fewest steps to the finish.")

HERE = Phrase('In a rule, "this space" is the one where your piece stands at that moment.')
HERE_IN_PASSING = Phrase(
    "In a rule for passing a space, that space counts instead, for every player."
)
NO_OWNERS_AT_FIRST = Phrase("At first, nobody owns any space.")
NO_LEVELS_AT_FIRST = Phrase("Every space starts at level 0.")
CLAIMING = Phrase("A new owner replaces the old one.")
LEVEL_STAYS = Phrase("A space keeps its level when its owner changes.")
THE_OWNER = Phrase("A rule about the owner of a space applies only if another player owns it.")
OWNER_OUT = Phrase("When a player is out, their spaces have no owner and no levels again.")

MARKER_STARTS = Phrase("{name} starts on {place}.", note=f'{_MARKER} {{place}} is "space 4".')
MARKER_STARTS_HERE = Phrase("{name} starts here.", note=_MARKER)
MARKER_MOVES = Phrase(
    "When it moves, it goes to another of these spaces, each as likely: {numbers}.",
    note='"It" is a marker.',
)

CONTEST = Phrase('The app runs the contest "{name}" among all who are still playing.')
A_ROUND = Phrase("A round ends when every player has had a turn.")
AFTER_THE_LAST_ROUND = Phrase("The last round ends in this way too, before the winner is decided.")
NO_ROLL = Phrase("The last roll counts as 0 if it was negative, or if this turn has had none.")

WINNING_AT_ONCE = Phrase("If a rule says that you win, the game ends there.")
RETIRING = Phrase(
    "When you retire, your piece leaves the board. You take no more turns, and no rule affects "
    "you. You keep all that you have, and can still win at the end."
)
RETIRED_IS_LEFT = Phrase("A player who has retired is not out, and counts as one who is left.")
ALL_RETIRED = Phrase("The game ends when everyone in it has retired.")
