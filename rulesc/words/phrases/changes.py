"""In the patch notes, which say what a version changed. "(was ...)" gives the old value."""

from rulesc.model import play
from rulesc.model.language import Phrase
from rulesc.words.phrases import counted
from rulesc.words.phrases.variants import UNSAID

_LABEL = "{label} names a tile, a card, a wedge, a deck or the turn."
_PAID = 'What a rule now does. {new} and {old} are amounts, such as "18 / 18 / 17" or "10%".'
_PLAYERS = '{n} lists the numbers of players, as in "2 / 3 / 4". The last decides the plural.'
_CAUSE = "A clause, which may be joined to others. It scales the listed amounts."
_HELD = 'Says what is on a space, as {new} or {old} in "Space 7 is now {new} (was {old})."'
_NAME = '{name} is the name of a tile, or "an unnamed tile", or "a blank space".'
_SPACE = '{label} names a space, as in "Space 4" or "Meadow (4)".'
_EXITS = f'{_SPACE} {{exits}} names where a step from it can go, as in "Space 5 or Bridge (21)".'
_ASTRAY = "The rule kept its number while the board changed. {new} and {old} say what is there."

# Parts of any change.
QUOTED = Phrase('"{text}"', note="A name, in quotation marks.")
NOW = Phrase("Now: {rule}", note="Leads the new rule.")
WAS = Phrase("Was: {rule}", note="Leads the old rule.")
WITH_OLD = Phrase("{new} (was {old})", note='{new} is a chance, or a clause: "gain 2 stars".')
LABELLED = Phrase("{label}: {change}", note="{label} names one or more tiles, cards or wedges.")
WITHIN = Phrase("{name} ({holder})", note="A card and its deck, or a wedge and its wheel.")
MOMENTS = {
    "turn": Phrase("The turn", note="A label for what a player does on a turn."),
    "round_end": Phrase("The end of a round", note="A label for what happens after each round."),
}
START_BONUS = Phrase("Start bonus", note="A label for what passing the start pays.")

# Amounts that differ with the number of players.
PAID_WITH = Phrase("{change} with {n} player", "{change} with {n} players", note=_PLAYERS)
TEXT_WITH = Phrase("{text} (With {n} player.)", "{text} (With {n} players.)", note=_PLAYERS)
AMOUNTS_FOR = Phrase("Amounts are for {n} player.", "Amounts are for {n} players.", note=_PLAYERS)

# The game as a whole.
PLAYERS = Phrase("The number of players is {new} (was {old}).")
RANGE = Phrase("{fewest} to {most}", note="A number of players, such as 2 to 4.")
SESSION = Phrase(
    "A session's length is {new} (was {old}).", note='Each is "30 minutes" or "not stated".'
)
MINUTES = Phrase("{n} minute", "{n} minutes", note="The length of a session.")
NOT_STATED = Phrase("not stated", note="Stands for the length of a session.")
UPDATE_APP = Phrase("You may need to update the app to play these rules.")
NEEDS_APP = Phrase("These rules need version {new} of the app, or a later one.")
GAME_NAME = Phrase("The game is called {new} (was {old}).")
TAKE_TURN = Phrase('To take a turn is to "{new_noun}" (was "{old_noun}").')
SECTION_ADDED = Phrase("The page has a new section, {heading}.")
SECTION_REMOVED = Phrase("The section {heading} is gone.")
SECTION_RENAMED = Phrase("The section {heading} is renamed: it was {old}.")
SECTION_REWORDED = Phrase("The section {heading} has new wording.")

# Coins and counters.
NOUN_ADDED = counted("The game now has {many}: each player starts with {n}.")
NOUN_REMOVED = Phrase("The game no longer has {many}.")
NOUN_RENAMED = Phrase('The words for {old_noun} are now "{one}" and "{many}".')
STARTING = counted("Each player starts with {n} {noun} (was {old}).")
CAP = counted("A player can hold at most {n} {noun}.", nouns=())
NEW_CAP = counted("A player can hold at most {n} {noun} (was {old}).", nouns=())
FIRST_CAP = counted("A player can hold at most {n} {noun} (was any number).", nouns=())
NO_CAP = Phrase("A player can hold any number of {many} (was at most {old}).", nouns=())
POT_ADDED = counted("There is now a pot, which starts with {n} {noun}.")
POT_REMOVED = Phrase("There is no longer a pot.")
POT = counted("The pot starts with {n} {noun} (was {old}).")

# Amounts and their scaling.
BONUS = Phrase("the start bonus pays {new} (was {old})")
PAID = {
    "gain": Phrase("gain {new} (was {old})", note=_PAID),
    "lose": Phrase("lose {new} (was {old})", note=_PAID),
}
BALANCE = {
    "reward_percent": Phrase("rewards pay {new}% (was {old}%)", note=_CAUSE),
    "penalty_percent": Phrase("penalties use {new}% (was {old}%)", note=_CAUSE),
    "penalty_step": Phrase(
        "the penalty step is {new} (was {old})",
        note="By how many percentage points penalties fall for each player beyond two.",
    ),
    "round_penalties_to": Phrase(
        "penalties are rounded to the nearest {new} (was {old})", note=_CAUSE
    ),
    "cost_percent": Phrase("costs use {new}% (was {old}%)", note=_CAUSE),
}
ONLY_NEW_AMOUNTS = Phrase(
    "{clause}. It touches only amounts that are new or edited.",
    note='{clause} is such as "rewards pay 50% (was 40%)".',
)

# The board.
SHAPE = {
    "ring": Phrase("The board is a ring (was a track)."),
    "track": Phrase("The board is a track (was a ring)."),
}
RING_HAS_NO_FINISH = Phrase("There is no finish: Start is space 1, and follows the last space.")
FINISH_ON_LAST = {
    True: Phrase("The finish is the last space (was after the last space)."),
    False: Phrase("The finish is after the last space (was the last space)."),
}
SIZE = Phrase("The board has {n} space (was {old}).", "The board has {n} spaces (was {old}).")
INSERTED = (
    Phrase("{name} is inserted at space {number}.", note=_NAME),
    Phrase(
        "{n} space is inserted (numbers {first} to {last}).",
        "{n} spaces are inserted (numbers {first} to {last}).",
    ),
    Phrase(
        "{n} blank space is inserted (numbers {first} to {last}).",
        "{n} blank spaces are inserted (numbers {first} to {last}).",
    ),
)
REMOVED = (
    Phrase("{name} is removed from space {number}.", note=_NAME),
    Phrase(
        "{n} space is removed (numbers {first} to {last}).",
        "{n} spaces are removed (numbers {first} to {last}).",
    ),
    Phrase(
        "{n} blank space is removed (numbers {first} to {last}).",
        "{n} blank spaces are removed (numbers {first} to {last}).",
    ),
)
MOVED = Phrase("{name} is moved to space {new} (was on {old}).", note=_NAME)
REPLACED = Phrase(
    "Space {number} is now {new} (was {old}).",
    note='Each is the name of a tile, or "an unnamed tile", or "blank".',
)
SHIFTS = Phrase("Space {old} shifts to {new}.", note="It has a new number.")
ALL_SHIFT = Phrase("Spaces {first} to {last} shift to {new_first} to {new_last}.")
UNNAMED_TILE = Phrase("an unnamed tile", note="Stands wherever the name of a tile can.")
BLANK_SPACE = Phrase("a blank space", note="Stands wherever the name of a tile can.")
BLANK = Phrase("blank", note=_HELD, context="space")
NAMESAKE = Phrase("another tile, also {name}", note="A different tile with the same name.")
TAGGED = Phrase("Tags: {tags}.", note="A tag is a kind of space that rules can look for.")
NEW_GRID = Phrase("The board is drawn differently.")

# Paths.
LEADS = Phrase("{label} leads to {exits}.", note=_EXITS)
STILL_LEADS = Phrase("{label} still leads to {exits}.", note=_EXITS)
JUNCTION_ADDED = Phrase("{label} is now a junction.", note=_SPACE)
JUNCTION_REMOVED = Phrase("{label} is no longer a junction.", note=_SPACE)
EXIT_ORDER = Phrase("{label}: the exits are in another order.", note=_SPACE)
OTHER_EXITS = Phrase("{label}: the way on changes.", note=_SPACE)
PATHS_FOLLOW = Phrase("Paths follow their spaces to new numbers.")
STEP_BY_STEP = {
    True: Phrase("The rules for moving along paths now apply."),
    False: Phrase("The rules for moving along paths no longer apply."),
}

# Markers and contests.
MARKER_ADDED = Phrase("There is a new marker, {name}.", note="It lies on a space, as a star may.")
MARKER_REMOVED = Phrase("The marker {name} is gone.")
MARKER_RENAMED = Phrase("The marker {name} is renamed: it was {old}.")
MARKER_PLACES = Phrase("{name}: its places on the board change.", note="{name} is a marker.")
CONTEST_ADDED = Phrase("There is a new contest, {name}.", note="Such as a mini-game.")
CONTEST_REMOVED = Phrase("The contest {name} is gone.")
CONTEST_RENAMED = Phrase("The contest {name} is renamed: it was {old}.")
PRIZES = Phrase("{name}: the prizes change.", note="{name} is a contest.")

# Tiles, cards and wedges.
NEW_LOOK = Phrase("{label} has a new look.", note="A tile has another colour or icon.")
RENAMED = Phrase("{name} is renamed: it was {old}.", note="Of a tile, a card, a wedge or a wheel.")
NAMELESS = Phrase("without a name", note='Stands for {old} in "... is renamed: it was {old}."')
REWORDED = Phrase("{label} has new wording.", note=_LABEL)
EFFECTS = Phrase("{label} works differently.", note=_LABEL)
TAGS = Phrase("The tags of {label} are {new} (was {old}).", note='Each is a list, or "none".')
NO_TAGS = Phrase("none", note="Stands for an empty list of tags.", context="tags")
CHAIN = {
    True: Phrase("{label}: the space that it moves you to now takes effect.", note=_LABEL),
    False: Phrase("{label}: the space that it moves you to no longer takes effect.", note=_LABEL),
}
STILL_JUMPS = Phrase(
    "{label} still jumps to {number}, but that is now {new} (was {old}).", note=_ASTRAY
)
STILL_ADVANCES = Phrase(
    "{label} still advances to {number}, but that is now {new} (was {old}).", note=_ASTRAY
)
STILL_ASKS = Phrase(
    "{label} still asks if you are on {number}, but that is now {new} (was {old}).", note=_ASTRAY
)
KEEPS_NUMBER = Phrase(
    "{label} keeps the number {number}, and does not follow the shift.",
    note="A rule names a space by its number, and the spaces have been renumbered.",
)
JUMPS_FOLLOW = Phrase("Jumps follow their spaces to new numbers.")
JUMP_FOLLOWS = Phrase("{label}: to {new} (was {old})", note="The space to which a rule sends you.")
TESTS_FOLLOW = Phrase("Rules about a space follow it to its new number.")

# Decks and wheels.
DECK_ADDED = Phrase("There is a new deck, {name}.")
DECK_REMOVED = Phrase("The deck {name} is gone.")
DECK_RENAMED = Phrase("The deck {name} is renamed: it was {old}.")
CARD_ADDED = Phrase("{holder}: there is a new card, {name}.", note="{holder} is a deck.")
CARD_REMOVED = Phrase("{holder}: the card {name} is gone.", note="{holder} is a deck.")
CARD_NAME = Phrase('One card of {deck} is called "{new_noun}" (was "{old_noun}").')
COPIES = Phrase(
    "{deck}: the deck holds {n} of {name} (was {old}).",
    "{deck}: the deck holds {n} of {name} (was {old}).",
    note="{n} copies of the card {name}.",
)
RUNS_DOWN = Phrase("{deck}: a drawn card now stays out until none is left.")
STAYS_FULL = Phrase("{deck}: a drawn card no longer stays out of the deck.")
WHEEL_ADDED = Phrase("There is a new wheel, {name}.")
WHEEL_REMOVED = Phrase("The wheel {name} is gone.")
WEDGE_ADDED = Phrase("{holder}: there is a new wedge, {name}.", note="{holder} is a wheel.")
WEDGE_REMOVED = Phrase("{holder}: the wedge {name} is gone.", note="{holder} is a wheel.")
CHANCES = Phrase("{holder}: the chances change.", note="{holder} is a wheel.")
WEDGE = Phrase("{name} ({chance} chance)", note="A wedge of a wheel. {chance} is a percentage.")

# Dice.
DIE_ADDED = Phrase("The game now has {die}, with the faces {faces}.")
DIE_REMOVED = Phrase("The game no longer has {die}.")
FACES = Phrase("The faces of {die} are {new} (was {old}).")
BLANK_FACE = Phrase("blank", note="In a list of the faces of a die.", context="face")
DICE = Phrase(
    "A roll of {die} uses {n} die (was {old}).",
    "A roll of {die} uses {n} dice (was {old}).",
    nouns=({"die": "the dice"},),
)
TOGETHER = Phrase("A roll uses {n} die, added up.", "A roll uses {n} dice, added up.")

# Play.
SETTINGS = {
    key: Phrase(f"The rule for {setting.topic} changes.")
    for key, setting in play.SETTINGS.items()
    if key != "turn"
}
NEW_TERMS = Phrase("The new rules rest on these general rules:", note="A list follows.")
TURN_ADDED = Phrase("The rules now say what happens on a turn.")
TURN_REMOVED = Phrase("What happens on a turn is now left to the app. You may need to update it.")
LEFT_TO_APP = Phrase("Left to the app.", note="Stands for a rule that the app decides.")
NO_RANKING = Phrase("There is no last round, so the players are not ranked.")
WITHOUT = {
    "round_end": UNSAID["round_end"],
    "goal": Phrase("No amount wins the game at once."),
    "max_shields": Phrase("A player can hold any number of shields."),
}

# Variants.
VARIANT_ADDED = Phrase("There is a new variant, {name}.")
VARIANT_REMOVED = Phrase("The variant {name} is gone.")
VARIANT_RENAMED = Phrase("The variant {name} is renamed: it was {old}.")
VARIANT_REWORDED = Phrase("The variant {name} has new wording.")
BY_PLAYERS = Phrase("The variant {name} is now applied by the players.")
BY_APP = Phrase("The variant {name} is now applied by the app.")
VARIANT_EXCEPTION = Phrase(
    "In the variant {name}, these changes do not apply:", note="A list follows."
)
IN_VARIANT = Phrase("In the variant {name}: {change}", note="{change} is a whole sentence.")
