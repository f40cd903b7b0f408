"""Says what a variant of the game changes."""

from rulesc.model.language import Phrase

CALLED = Phrase('The game is called "{name}".')
TITLED = Phrase('The rules have the title "{title}".')
PLAYERS = Phrase("The game is for {n} player.", "The game is for {n} players.")
PLAYER_RANGE = Phrase(
    "The game is for {fewest} to {n} players.", "The game is for {fewest} to {n} players."
)
NO_SESSION = Phrase("A session has no set length.")
NO_COINS = Phrase("The game has no {many}.")
NO_BONUS = Phrase("There is no start bonus.")
NO_ROUNDING = Phrase("Penalties are rounded to the nearest {one}.")
TAKE_TURN = Phrase("To take a turn is to {take_turn}.")
NO_DIE = Phrase("The game is played without {die}.")
UNSAID = {
    "turn": Phrase("What happens on a turn is left to the app."),
    "first": Phrase("Who goes first is left to the app."),
    "rounds": Phrase("There is no set number of rounds."),
    "goal": Phrase("Nobody wins at once by reaching an amount."),
    "round_end": Phrase("Nothing happens at the end of a round."),
    "max_shields": Phrase("You can hold any number of shields."),
}
PIECE = Phrase(
    "{label}: {rule}", note="{label} names a tile, a card or a wedge, and {rule} is its sentences."
)
BLANK_SPACES = Phrase("Space {numbers} is blank.", "Spaces {numbers} are blank.")
CARD_COPIES = Phrase("{name} ({n} copy)", "{name} ({n} copies)")
CARD_LABEL = Phrase("{name}, in {deck}", note="A card, and the deck that holds it.")
NO_TILE = Phrase("The game is played without the tile {name}.")
NO_DECK = Phrase("The game is played without the deck {deck}.")
NO_CARD = Phrase("{deck} is played without {name}.")
DECK_CALLED = Phrase('The deck {old} is called "{deck}".')
CARD_CALLED = Phrase(
    'One card of {deck} is called "{card}".', note="What the cards of a deck are called."
)
COINS_CALLED = Phrase("The game's money is counted as 1 {one}, 2 {many} and so on.")
NO_POT = Phrase("There is no pot.")
NO_COUNTER = Phrase("The game is played without {many}.", nouns=())
COUNTER_CALLED = Phrase("What were {old_noun} are counted as 1 {one}, 2 {many} and so on.")
NO_COUNTER_CAP = Phrase("You can hold any number of {many}.", nouns=())
NO_TAG = Phrase('No space counts as "{tag}".')
NO_SHUFFLE = Phrase("{deck}: shuffling is left to the app.")
NO_DECK_CHAIN = Phrase("{deck}: a card that moves you follows the usual rule.")
NO_MARKER = Phrase("The game is played without the marker {name}.")
MARKER_STAYS = Phrase("It never moves.", note='"It" is a marker.')
NO_PATHS = Phrase("Each step forward leads to the next number.")
IS_CALLED = Phrase('"{old}" is called "{name}".', note="Of a marker or a contest.")
NO_CONTEST = Phrase("The game is played without the contest {name}.")
NO_WHEEL = Phrase("The game is played without {wheel}.")
NO_WEDGE = Phrase("{wheel} is played without {wedge}.")
WHEEL_CALLED = Phrase('{wheel} is called "{name}".')
WEDGE_WEIGHT = Phrase("{name} (chance {n} in {total})", note="A wedge of a wheel.")
WEDGE_LABEL = Phrase("{wedge}, on {wheel}", note="A wedge, and the wheel that holds it.")
OTHER_PAGE = Phrase("The page of rules has its own sections or layout.")
