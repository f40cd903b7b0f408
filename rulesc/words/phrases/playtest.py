"""On the playtest page and in `rulesc play`. {who} is a player, such as "Player 2".

The page's script knows each phrase by its key, and fills it in during the match.
"""

from rulesc.model.language import Phrase
from rulesc.words.phrases import RANKED, counted
from rulesc.words.phrases.page import LANGUAGE, PLAYER_COUNT

_COINS = {"one": "coin", "many": "coins"}
_ANY = (_COINS, {"one": "shield", "many": "shields"})
_HELD = "{held} is the bare number that the player now has."
_PLACE = '{place} is a space, such as "Prize (7)", "Start" or "space 12".'
_MARKER = "{name} is a marker, which lies on a space."
_SPEED = "A speed of play."
_BUTTON = "A button."
_FILE = "{name} is a file."

AMOUNT = counted("{n} {noun}", nouns=(*_ANY, *RANKED))
HELD_IN = Phrase("{name} ({holder})", note="A card and its deck, or a wedge and its wheel.")

PLAIN = {
    # The page
    "title": Phrase("Playtest: {name} {version}"),
    "version": Phrase("Playtest of {version}", note="{version} is a number such as 1.2.0."),
    "seed": Phrase("Seed {seed}", note="The number that decides the luck of a random match."),
    "needs_script": Phrase("This page needs JavaScript to play."),
    "rules_link": Phrase("Rules"),
    "table": Phrase("The table", note="At which the game is played."),
    "players": Phrase("Players"),
    "log": Phrase("What happened"),
    "match": Phrase("This match"),
    "player_count": Phrase("Number of players"),
    "variant": Phrase("Variant"),
    "standard": Phrase("Standard rules"),
    "person": Phrase("A person", note="Who plays a seat."),
    "good": Phrase("Tries to win", note="How a seat is played, if not by a person."),
    "random": Phrase("At random", note="How a seat is played, if not by a person."),
    "speed": Phrase("Speed"),
    "normal": Phrase("Normal", note=_SPEED),
    "fast": Phrase("Fast", note=_SPEED),
    "instant": Phrase("Instant", note=_SPEED),
    "new_match": Phrase("New match"),
    "finish": Phrase("Finish at random", note="A button that plays the match to its end."),
    "save": Phrase("Save the replay", note="A replay is a file that records a match."),
    "save_hint": Phrase(
        "A replay holds every finished turn. Check it with rulesc verify.",
        note='"rulesc verify" is a command, and stays as it is.',
    ),
    "space_rule": Phrase("{place}: {rule}", note=_PLACE),
    "language": LANGUAGE,
    "menu": Phrase("Menu"),
    "close": Phrase("Close", note=_BUTTON),
    "players_page": Phrase("Read the players' page"),
    "no_end": Phrase("These rules do not say how a match is won."),
    "start": Phrase("Start the match", note=_BUTTON),
    "stays": Phrase("The match on the table is kept among the earlier matches."),
    "kept": Phrase("Earlier matches"),
    # Stepping through a match
    "undo": Phrase("Undo", note="A button that takes back the last answer."),
    "step_back": Phrase("One turn back", note=_BUTTON),
    "step_forward": Phrase("One turn forward", note=_BUTTON),
    "timeline": Phrase("Turn shown", note="A slider that goes through the turns of a match."),
    "looking": Phrase("Looking back: turn {number} of {last}."),
    "play_on": Phrase("Play on from here", note=_BUTTON),
    "newest": Phrase("To the newest line", note="A button on the list of what happened."),
    # Sharing and opening
    "share": Phrase("Share", note="A button that gives a link to the match."),
    "share_or_save": Phrase("Share or save", note=_BUTTON),
    "link": Phrase("A link to this moment of the match"),
    "copy": Phrase("Copy the link", note=_BUTTON),
    "copied": Phrase("Copied."),
    "not_copied": Phrase("Copy it from the box."),
    "send": Phrase("Send the link", note=_BUTTON),
    "local": Phrase(
        "This address opens only on this computer. Anyone who has this page can paste the link "
        "into its menu."
    ),
    "open_match": Phrase("Open a match"),
    "open": Phrase("Open", note=_BUTTON),
    "file": Phrase("A saved replay, or an app's log"),
    "in_file": Phrase("Matches in the file"),
    "paste": Phrase("Or paste a link"),
    "link_damaged": Phrase("This link is damaged, or was cut short."),
    "link_too_large": Phrase(
        "This link is too large. The limits are {megabytes} MB, and {moves} turns and answers."
    ),
    "link_too_new": Phrase("This link was made by a later version of rulesc."),
    "file_damaged": Phrase("{name} is damaged, or holds no replay.", note=_FILE),
    "file_too_large": Phrase(
        "{name} is too large. The limits are {megabytes} MB, {matches} matches, and {moves} turns "
        "and answers in a match.",
        note=_FILE,
    ),
    "file_too_new": Phrase("{name} was made by a later version of rulesc.", note=_FILE),
    "other_game": Phrase("That match is of another game: {name}."),
    "other_version": Phrase("That match was played under other rules: version {version}."),
    "other_edit": Phrase("That match was played under other rules: another edit of {version}."),
    "no_variant": Phrase("That match is of a variant which these rules lack: {name}."),
    "no_start": Phrase("That match starts from a position which these rules cannot have."),
    "breaks_rules": Phrase("That match does not follow these rules."),
    "table_kept": Phrase("The match on the table is kept."),
    "still_kept": Phrase("It is among the earlier matches, in the menu.", note="A match is."),
    "anyway": Phrase("Open it as far as it fits", note="A button. It is a match of other rules."),
    "played_again": Phrase("The rules have changed, and the match was played again by them."),
    "all_fit": Phrase("All its answers still fit."),
    "stops_fitting": Phrase("Its answers stop fitting in turn {number} ({who})."),
    "ends_sooner": Phrase("It now ends sooner, in turn {number}.", note="The match does."),
    # What is assumed
    "about": Phrase("What is assumed"),
    "each_turn": Phrase("Each turn: {rule}"),
    "wedges": Phrase("{name} has these wedges: {wedges}.", note="{name} is a wheel."),
    "assumed": Phrase("Assumed, because the rules do not say:"),
    "nothing_assumed": Phrase("Nothing is assumed beyond the rules and their defaults."),
    "passed_over": Phrase(
        "These have words but no effects, or an effect of the app, and are passed over:",
        note="Leads a list of spaces and cards.",
    ),
    "unapplied": Phrase("These variants are only words, so they cannot be picked here:"),
    "full_decks": Phrase("Each card is drawn from a full deck, unless its deck says otherwise."),
    "first": Phrase("Player 1 is whoever wins the roll for first player."),
    "at_random": Phrase("A seat that plays at random picks evenly among the open answers."),
    "good_players": Phrase("Wherever players are free to choose, they try to win."),
    "others_at_random": Phrase("Every other choice is made at random."),
    "even_contests": Phrase("In a contest, every player has the same chance."),
    # The table
    "player": Phrase("Player {number}"),
    "space": Phrase("space {number}", note="A space of the board that has no name."),
    "named_space": Phrase("{name} ({numbers})", note="A tile, with the numbers of its spaces."),
    "round": Phrase("Round {round}"),
    "round_of": Phrase("Round {round} of {last}"),
    "on": Phrase("On {place}", note=f"Where a player's piece stands. {_PLACE}"),
    "is_out": Phrase("Out", note="Labels a player who is out of the game."),
    "is_waiting": Phrase("Waiting", note="Labels a player who waits to be freed."),
    "is_retired": Phrase("Retired", note="Labels a player who has stopped, but can still win."),
    "owns": Phrase("Owns {places}", note="Labels a player. {places} is a list of spaces."),
    "at_level": Phrase("{place} at level {level}", note=_PLACE),
    "no_owner": Phrase("No owner: {places}", note="{places} is a list of spaces."),
    "marker_on": Phrase("{name}: on {place}", note=f"{_MARKER} {_PLACE}"),
    "has_won": Phrase("Winner"),
    "your_turn": Phrase("{who}, it is your turn."),
    "their_turn": Phrase("{who} is playing."),
    "choose": Phrase("{who}, choose."),
    "pick": Phrase("{who}, pick a player. {rule}"),
    "which_way": Phrase("{who}, choose your way.", note="Where the board's path forks."),
    "who_places": Phrase('Who takes place {number} in "{name}"?', note="{name} is a contest."),
    "take_turn": Phrase("Take your turn"),
    "choose_above": Phrase("Choose above", note="On a button, which the options stand above."),
    "slower": Phrase("Wait, then tap once", note="On a button that is tapped again and again."),
    "is_over": Phrase("The match is over", note="On a button, which then does nothing."),
    "closed": Phrase("{option} (You cannot pay.)"),
    "enlarge": Phrase("Enlarge the board", note=_BUTTON),
    "pause": Phrase("Pause", note=_BUTTON),
    "paused": Phrase("Paused."),
    "resume": Phrase("Keep playing"),
    "play_again": Phrase("Play again"),
    # The log
    "turn": Phrase("Turn {number} (round {round}): {who}"),
    "rolled": Phrase("{who} gets {total}.", note="The number that a die or a wheel shows."),
    "rolled_several": Phrase(
        "{who} rolls {faces}, for {total}.", note='As in "rolls 2 and 5, for 7".'
    ),
    "spun": Phrase("{who} spins {name}: {rule}", note="{name} is the wedge where the wheel stops."),
    "drew": Phrase("{who} draws {name}: {rule}", note="{name} is a card."),
    "chose": Phrase("{who} chooses: {option}"),
    "only_option": Phrase("{who} can afford only this: {option}", note="Of a choice's options."),
    "picked": Phrase("{who} picks {other}.", note="{other} is another player."),
    "jump": Phrase("{who} goes to {place}.", note=_PLACE),
    "pass": Phrase("{who} passes {place}: {rule}", note=_PLACE),
    "no_place": Phrase("{who} stays put, because no such space lies ahead."),
    "swapped": Phrase("{who} changes places, and is on {place}.", note=_PLACE),
    "collided": Phrase("Pieces meet, and {who} goes to {place}.", note=_PLACE),
    "unchained": Phrase(
        "{place} does not take effect, because a space or a card moved the piece there.",
        note=_PLACE,
    ),
    "in_for": Phrase(
        "{place} does not take effect, because this move is part of another rule.", note=_PLACE
    ),
    "blocked": Phrase(
        "{place} does not take effect, because another piece was there.", note=_PLACE
    ),
    "shielded": Phrase("{who} uses up a shield instead.", note="Instead of paying."),
    "skipped": Phrase("{who} skips this turn."),
    "wait": Phrase("{who} must wait to be freed."),
    "missed": Phrase("{who} is still waiting."),
    "freed": Phrase("{who} is freed."),
    "again": Phrase("{who} has another go."),
    "shuffle": Phrase("The cards go back into {deck}."),
    "holds": Phrase("{who}, {tests}.", note='{tests} is a test such as "you rolled a double".'),
    "fails": Phrase(
        "{who}, it is not true that {tests}.",
        note='{tests} is a test such as "you rolled a double".',
    ),
    "no_answer": Phrase("{who} has nothing to choose from."),
    "app": Phrase("The app would play {id} here. It is passed over."),
    "only_words": Phrase("This rule is only in words, and is passed over."),
    "out": Phrase("{who} is out."),
    "took_way": Phrase(
        "{who} leaves {fork} in the direction of {place}.", note=f"{_PLACE} So is {{fork}}."
    ),
    "claimed": Phrase("{who} now owns {place}.", note=_PLACE),
    "taken_over": Phrase("{who} now owns {place}, instead of {other}.", note=_PLACE),
    "levelled": Phrase("The level of {place} is now {level}.", note=_PLACE),
    "cleared": Phrase("Nobody owns {place} now, and its level is 0.", note=_PLACE),
    "relocated": Phrase("{name} moves to {place}.", note=f"{_MARKER} {_PLACE}"),
    "marker_stays": Phrase("{name} has nowhere to go.", note=_MARKER),
    "placed": Phrase('{who} takes place {number} in "{name}".', note="{name} is a contest."),
    "retired": Phrase("{who} retires.", note="They stop playing, but can still win."),
    "round_end": Phrase("The round ends."),
    "and_so_on": Phrase("And so on."),
    # The end
    "won_finish": Phrase("{who} wins by reaching the finish."),
    "won_now": Phrase("{who} wins at once."),
    "won_alone": Phrase("{who} wins as the last player left."),
    "all_waiting": Phrase("Everyone who is left is waiting to be freed, so nobody wins."),
    "all_out": Phrase("Nobody is left, so nobody wins."),
    "cut_off": Phrase(
        "This turn would not end, so the match is cut off. The replay stops before it."
    ),
    "too_many_goes": Phrase("The turn had too many goes."),
    "too_many_links": Phrase("Too many spaces, cards and wedges each set off the next."),
    "too_many_passes": Phrase("Too many spaces took effect in passing."),
    "too_many_effects": Phrase("The turn had too many effects."),
    "failed": Phrase("The page cannot play on: {error}"),
}

COUNTED = {
    "for_players": PLAYER_COUNT,
    "over": Phrase("The game is over after {n} turn.", "The game is over after {n} turns."),
    "stopped": Phrase(
        "Stopped after {n} turn, and the game is not over. For more, raise --turns.",
        "Stopped after {n} turns, and the game is not over. For more, raise --turns.",
        note='"--turns" is an option, and stays as it is.',
    ),
    "series": Phrase(
        "A match goes to whoever wins {n} game like this one.",
        "A match goes to whoever wins {n} games like this one.",
    ),
    "no_count": Phrase(
        "That match is for {n} player, which these rules do not allow.",
        "That match is for {n} players, which these rules do not allow.",
    ),
    "turn_count": Phrase("{n} turn", "{n} turns", note="The length of a match so far."),
    "has_skips": Phrase("Skips {n} turn", "Skips {n} turns", note="Labels a player."),
    "steps_left": Phrase("{n} step is left.", "{n} steps are left.", note="Of a piece's move."),
    "forward": Phrase(
        "{who} moves {n} space, to {place}.", "{who} moves {n} spaces, to {place}.", note=_PLACE
    ),
    "back": Phrase(
        "{who} moves back {n} space, to {place}.",
        "{who} moves back {n} spaces, to {place}.",
        note=_PLACE,
    ),
    "bounced": Phrase(
        "{who} moves {n} space, and bounces back from the finish to {place}.",
        "{who} moves {n} spaces, and bounces back from the finish to {place}.",
        note=_PLACE,
    ),
    "overshot": Phrase(
        "{who} stays put, because {n} step would pass the finish.",
        "{who} stays put, because {n} steps would pass the finish.",
    ),
    "capped": Phrase(
        "That is the most allowed, so {n} is lost.", "That is the most allowed, so {n} are lost."
    ),
    "skips": Phrase("{who} must skip {n} turn.", "{who} must skip {n} turns."),
    "long": Phrase(
        "Nobody has won after {n} turn. This game may never end.",
        "Nobody has won after {n} turns. This game may never end.",
    ),
    "won_retired": Phrase(
        "Everyone has retired, and {who} wins.", "Everyone has retired, and {who} share the win."
    ),
    "won_rounds": Phrase(
        "Round {round} was the last, and {who} wins.",
        "Round {round} was the last, and {who} share the win.",
    ),
}

OF_THINGS = {
    "amount": AMOUNT,
    "gain": counted("{who} gains {n} {noun}, and has {held}.", note=_HELD, nouns=_ANY),
    "give": counted("{who} gives up {n} {noun}, and has {held}.", note=_HELD),
    "bonus": counted("{who} gains {n} {noun} as the start bonus, and has {held}.", note=_HELD),
    "pot": counted("Pot: {n} {noun}"),
    "pot_holds": counted("The pot holds {n} {noun}."),
    "goal": counted("Goal: {n} {noun}"),
    "won_goal": counted("{who} wins by reaching {n} {noun}."),
    "won_most": Phrase(
        "Round {round} was the last, and {who} wins with the most {many}.",
        "Round {round} was the last, and {who} share the win with the most {many}.",
        nouns=RANKED,
    ),
}
