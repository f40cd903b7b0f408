"""About the game as a whole."""

from rulesc.model.language import Phrase
from rulesc.model.play import AtFinish, AtZero, Collision, Overshoot, Word
from rulesc.words.phrases import RANKED, counted

# Joining.
AND = Phrase("{first} and {second}", note="Joins the last two names or numbers of a list.")
LAST_AND = Phrase("{first}, and {second}", note="Joins the last of three or more longer items.")
OR = Phrase("{first} or {second}", note="Joins the last two names or numbers of a list.")
COMMA = Phrase("{first}, {second}", note="Joins names or numbers, before the last.")
NEXT_SENTENCE = Phrase("{first} {second}", note="What stands between two sentences.")
PERCENT = Phrase("{percent}%")
ODDS = Phrase("{ways} in {total}", note="A chance, such as 1 in 6.")

# Naming spaces.
START_NAME = Phrase("Start", note="The name of the first space.")
FINISH_NAME = Phrase("Finish", note="The name of the last space.")
PLACE = Phrase("{name} ({numbers})", note="A tile, with the numbers of its spaces.")
NO_PLACE = Phrase("{name} (on no space)")
UNNAMED_PLACE = Phrase("Space {numbers}")
MORE = Phrase("{n} more", "{n} more", note="Ends a list of spaces that is cut short.")

# Spaces whose place gives them a rule.
START_BONUS = counted("Passing the start clockwise grants {n} {noun}.")
START_BONUS_ANY_WAY = counted("Passing Start grants {n} {noun}.")
START = Phrase("Every piece starts here.")
START_NO_EFFECT = Phrase("Landing here has no extra effect.")
FINISH = {
    AtFinish.WIN: Phrase("The first player to reach this space wins."),
    AtFinish.RETIRE: Phrase("When you reach this space, you retire."),
}

# The balance.
BALANCE_LEAD = Phrase(
    "Rewards, the start bonus, and penalties are scaled from the listed amounts when the "
    "match resolves them."
)
BALANCE_LEAD_NO_BONUS = Phrase(
    "Rewards and penalties are scaled from the listed amounts when the match resolves them."
)
BOARD_SIZE = Phrase(
    "The {shape} has {n} space.",
    "The {shape} has {n} spaces.",
    note="A ring is a board that goes round, and a track has a start and a finish.",
)
PERCENTAGES = Phrase(
    "Rewards pay {reward}%, penalties use {penalty}%, and the penalty step is {step}.",
    note="Of the listed amounts. The step is by how many percentage points penalties fall "
    "for each player beyond two.",
)
COSTS = Phrase("Costs use {cost}%.")
ROUNDING = Phrase("Penalties are rounded to the nearest {unit}.")
BONUS_PAYS = Phrase(
    "The start bonus is listed as {listed} and pays {pays}.",
    note="An amount is listed in the rules, and pays that amount after scaling.",
)
BONUS_IS = counted("The start bonus is {n} {noun}.")
NEVER_SCALED = Phrase(
    "Scaling applies only to {many}, and never to an amount given as a percentage."
)
PENALTY_PAYS = Phrase(
    "A listed {n}-{one} penalty pays {amounts}.",
    "A listed {n}-{one} penalty pays {amounts}.",
    note='What a penalty that is listed as {n} really costs. {amounts} is a list: "20 with'
    ' 2 players, 19 with 3".',
)
WITH_PLAYERS = Phrase(
    "{pays} with {n} player", "{pays} with {n} players", note="An amount, at one number of players."
)
WITH_MORE = Phrase(
    "{pays} with {n}",
    "{pays} with {n}",
    note='As "{pays} with {n} players", later in the same list.',
)
STARTING_COINS = Phrase("Starting {many} are {n}.")
SESSION = Phrase(
    "A session is {n} minute of active play.", "A session is {n} minutes of active play."
)

# The turn.
APP_DECIDES_TURN = Phrase("The app decides how a turn is played.")
APP_DECIDES_FIRST = Phrase("The app decides who goes first.")
APP_DECIDES_END = Phrase("The app decides when the game ends, and who wins.")
FIRST = Phrase(
    "To see who goes first, everyone must {roll}. Repeat until exactly one player gets "
    "{faces}; that player starts.",
    note='{roll} is a clause such as "roll the die".',
)
DIE_FACES = Phrase(
    "{die} has {n} face: {faces}.", "{die} has {n} faces: {faces}.", nouns=({"die": "the die"},)
)
DICE_RESULTS = Phrase(
    "{die} have {n} result: {faces}.",
    "{die} have {n} equally likely results: {faces}.",
    nouns=({"die": "the dice"},),
)
DICE_TOGETHER = Phrase(
    "{die} are rolled together and added up. Each has {n} face: {faces}.",
    "{die} are rolled together and added up. Each has {n} faces: {faces}.",
    nouns=({"die": "the two dice"},),
)
BLANK = Phrase("a blank", note="A face of a die that shows nothing.")
REPEATED_FACE = Phrase(
    "{face} ({word} times)", "{face} ({word} times)", note="A face that a die has more than once."
)
SETTINGS: dict[str, dict[Word | bool, Phrase]] = {
    "chain": {
        True: Phrase("When a tile or a card moves you, the space where you arrive takes effect."),
        False: Phrase("When a tile or a card moves you, the space where you arrive has no effect."),
    },
    "collision": {
        Collision.SHARE: Phrase("Any number of pieces may share a space."),
        Collision.BUMP: Phrase(
            "Only Start can hold more than one piece. If you arrive on another player's piece, that"
            " piece goes back to Start."
        ),
        Collision.BOTH_TO_START: Phrase(
            "Only Start can hold more than one piece. If you arrive on another player's piece, both"
            " pieces go back to Start and your turn ends."
        ),
        Collision.SWAP: Phrase(
            "If you arrive on another player's piece, except on Start, that piece goes to the space"
            " where you began this go. That space has no effect on it."
        ),
        Collision.RETURN: Phrase(
            "If you arrive on another player's piece, even on Start, you go back to the space where"
            " you began this go. That space has no effect, and your turn ends."
        ),
    },
    "overshoot": {
        Overshoot.FINISH: Phrase("You need no exact move to finish: passing the finish is enough."),
        Overshoot.STAY: Phrase("If a move would take you past the finish, you stay where you are."),
        Overshoot.BOUNCE: Phrase(
            "If a move would take you past the finish, you go back from it by the spaces left over."
        ),
    },
    "at_finish": {
        AtFinish.WIN: Phrase("The first player to reach the finish wins."),
        AtFinish.RETIRE: Phrase("When you reach the finish, you retire."),
    },
    "at_zero": {
        AtZero.STAY: Phrase("A player with no {many} stays in the game."),
        AtZero.OUT: Phrase(
            "If a penalty or a cost leaves you with no {many}, you are out. When only one of "
            "several players is left, that player wins."
        ),
    },
}
REACH_FINISH = Phrase("The first player to reach Finish wins.")
REACH_LAST = Phrase("The first player to reach space {number} wins.")
ROUNDS = Phrase("The game ends after {n} round.", "The game ends after {n} rounds.")
MOST_COINS = Phrase(
    "The player with the most {many} wins, and tied players share the win.", nouns=RANKED
)
MOST = Phrase("The player with the most {many} wins.", nouns=RANKED)
TIE_BREAK = Phrase("A tie goes to the player with the most {many}.", nouns=RANKED)
NEXT_TIE_BREAK = Phrase("If that is a tie too, the most {many} decide.", nouns=RANKED)
STILL_TIED = Phrase("Players who are still tied share the win.")
ALL_WIN = Phrase("All the players then share the win.", note="After the last round.")
GOAL = counted("The first player to have {n} {noun} wins at once.")
MAX_SHIELDS = Phrase(
    "You can hold at most {n} shield; any more are lost.",
    "You can hold at most {n} shields; any more are lost.",
)
WINS_NEEDED = Phrase(
    "One game decides the match.",
    "The first player to win {word} games wins the match.",
    note="A match is a series of games.",
)

# Terms that the rules use, each explained only in a game that has it.
POT = counted("The pot starts with {n} {noun}, and grows only by what is paid into it.")
COUNTER = counted("You start with {n} {noun}.", nouns=())
NO_COUNTER_AT_FIRST = Phrase("You start with no {many}.", nouns=())
COUNTER_CAP = counted("You can hold at most {n} {noun}; any more are lost.", nouns=())
SHUFFLE = {
    "each_draw": Phrase("{deck}: put each card back and shuffle before the next draw."),
    "when_empty": Phrase(
        "{deck}: set each drawn card aside. When none are left, shuffle them all back."
    ),
}
DECK_CHAIN = {
    True: Phrase("{deck}: when a card moves you, the space where you arrive takes effect."),
    False: Phrase("{deck}: when a card moves you, the space where you arrive has no effect."),
}
CHAIN_EXCEPTIONS = Phrase("A rule that says otherwise for one tile, card or deck comes first.")
TAGGED = Phrase('Space {numbers} counts as "{tag}".', 'Spaces {numbers} count as "{tag}".')
ADVANCING = {
    "ring": Phrase("To advance is to move forward, passing every space on the way."),
    "track": Phrase(
        "To advance is to move forward, passing every space on the way. If no such space lies "
        "ahead, stay where you are."
    ),
}
TOO_FEW_AHEAD = Phrase("If too few such spaces lie ahead, advance to the last of them.")
JUMPING = Phrase("To go to a space is to jump straight there, passing nothing.")
PASSING = Phrase("You pass a space when you move forward over it without stopping there.")
LANDING_ON_START = Phrase(
    "A forward move that ends on Start pays the start bonus too. Moving back or jumping onto"
    " Start does not."
)
REPEATING = Phrase(
    "To repeat your last move is to move the same number of spaces again, in the same "
    "direction. Only a move made this turn counts, and a jump does not."
)
REPEATING_A_BOUNCE = Phrase("After going back from the finish, that direction is backward.")
WAITING = Phrase(
    "When you must wait, your turn ends. You miss every turn until another piece arrives on"
    " your space and rescues you, or your piece is moved to another space."
)
RESCUING = Phrase(
    "A piece that rescues another stays there: the rule for pieces that meet does not apply."
)
ALL_WAITING = Phrase("If everyone is waiting, the game ends with no winner.")
SWAPPING = Phrase("When two pieces swap places, neither space takes effect.")
MOVING_OTHERS = Phrase(
    "When a rule moves other players, or everyone, the spaces they reach or pass have no effect."
)
BONUS_FOR_OTHERS = Phrase("They still collect the start bonus.")
FINISH_FOR_OTHERS = Phrase("They can still reach the finish and win.")
RETIRING_FOR_OTHERS = Phrase("They can still reach the finish and retire.")
IN_TURN = Phrase("When a rule affects several players, go round in the order of play.")
TIES = {
    "richest": Phrase("In a tie, the richest is whoever plays soonest after you."),
    "poorest": Phrase("In a tie, the poorest is whoever plays soonest after you."),
    "leader": Phrase("In a tie, the one furthest ahead is whoever plays soonest after you."),
}
FALLING_SHORT = Phrase("Whoever must hand over more than they have hands over all that they have.")
PERCENT_ROUNDING = Phrase("Round a percentage to the nearest whole {one}; halves round up.")
PERCENT_ONCE = Phrase(
    "When you pay several players a percentage, work it out once, before you pay."
)
SHIELD_AGAINST_TAKE = Phrase(
    "If another player would take {many} from you and you have a shield, you lose the "
    "shield instead."
)
SHIELD_AGAINST_PAY = Phrase(
    "If you must pay {many} and you have a shield, you lose one shield instead and pay nothing."
)
SHIELD_NOT_FOR_COSTS = Phrase(
    "A shield also stops a loss of {many}, but never what you choose to spend."
)
SHIELD_ONLY_FOR_COINS = Phrase("Shields protect only your {many}.")
