"""Every word of the playtest page that is not the game's own.

A counted phrase has a form for each of `Intl.PluralRules`' categories, picked by `n`. `one` and
`many` are the nouns of whatever is counted: coins, shields or a counter.
"""

Phrase = str | dict[str, str]

LANGUAGE = "en"


def _counted(one: str, other: str) -> Phrase:
    return {"one": one, "other": other}


def _of_things(phrase: str) -> Phrase:
    return _counted(phrase.replace("{noun}", "{one}"), phrase.replace("{noun}", "{many}"))


PHRASES: dict[str, Phrase] = {
    # The page
    "title": "Playtest: {name} {version}",
    "version": "Playtest of {version}",
    "needs_script": "This page needs JavaScript to play.",
    "rules_link": "Rules",
    "table": "The table",
    "players": "Players",
    "log": "What happened",
    "match": "This match",
    "player_count": "Number of players",
    "variant": "Variant",
    "standard": "Standard rules",
    "restarts": "Changing the rules or the number of players starts a new match.",
    "person": "A person",
    "random": "At random",
    "speed": "Speed",
    "normal": "Normal",
    "fast": "Fast",
    "instant": "Instant",
    "new_match": "New match",
    "finish": "Finish at random",
    "save": "Save the replay",
    "save_hint": "A replay holds every finished turn. Check it with rulesc verify.",
    "replay_name": "Played in the browser",
    "spaces": "The spaces",
    "space_rule": "{place}: {rule}",
    # What is assumed
    "about": "What is assumed",
    "each_turn": "Each turn: {rule}",
    "assumed": "Assumed, because the rules do not say:",
    "nothing_assumed": "Nothing is assumed beyond the rules and their defaults.",
    "passed_over": "These have words but no effects, or an effect of the app, and are passed over:",
    "unapplied": "These variants are only words, so they cannot be picked here:",
    "full_decks": "Each card is drawn from a full deck, unless its deck says otherwise.",
    "first": "Player 1 is whoever wins the roll for first player.",
    "series": _counted(
        "A match goes to whoever wins {n} game like this one.",
        "A match goes to whoever wins {n} games like this one.",
    ),
    "at_random": "A seat that plays at random picks evenly among the open answers.",
    # The table
    "player": "Player {n}",
    "space": "space {n}",
    "named_space": "{name} ({n})",
    "round": "Round {n}",
    "round_of": "Round {n} of {last}",
    "amount": _of_things("{n} {noun}"),
    "pot": _of_things("Pot: {n} {noun}"),
    "goal": _of_things("Goal: {n} {noun}"),
    "on": "On {place}",
    "is_out": "Out",
    "is_waiting": "Waiting",
    "has_skips": _counted("Skips {n} turn", "Skips {n} turns"),
    "has_won": "Winner",
    "your_turn": "{who}, it is your turn.",
    "their_turn": "{who} is playing.",
    "choose": "{who}, choose.",
    "pick": "{who}, pick a player. {rule}",
    "take_turn": "Take your turn",
    "closed": "{option} (You cannot pay.)",
    "pause": "Pause",
    "paused": "Paused.",
    "resume": "Keep playing",
    "play_again": "Play again",
    # The log
    "turn": "Round {round}: {who}",
    "rolled": "{who} gets {n}.",
    "rolled_several": "{who} rolls {faces}, for {n}.",
    "spun": "{who} spins {name}: {rule}",
    "drew": "{who} draws {name}: {rule}",
    "chose": "{who} chooses: {option}",
    "picked": "{who} picks {other}.",
    "forward": _counted(
        "{who} moves {n} space, to {place}.", "{who} moves {n} spaces, to {place}."
    ),
    "back": _counted(
        "{who} moves back {n} space, to {place}.", "{who} moves back {n} spaces, to {place}."
    ),
    "jump": "{who} goes to {place}.",
    "stay": "{who} stays put.",
    "pass": "{who} passes {place}: {rule}",
    "no_effect": "{place} does not take effect this time.",
    "sent": "{who} is put on {place}.",
    "bonus": _of_things("{who} gains {n} {noun} as the start bonus, and has {held}."),
    "gain": _of_things("{who} gains {n} {noun}, and has {held}."),
    "give": _of_things("{who} gives up {n} {noun}, and has {held}."),
    "shielded": "{who} uses up a shield instead.",
    "pot_holds": _of_things("The pot holds {n} {noun}."),
    "skips": _counted("{who} must skip {n} turn.", "{who} must skip {n} turns."),
    "skipped": "{who} skips this turn.",
    "wait": "{who} must wait to be freed.",
    "missed": "{who} is still waiting.",
    "freed": "{who} is freed.",
    "again": "{who} has another go.",
    "shuffle": "The cards go back into {deck}.",
    "holds": "{who}, {tests}.",
    "fails": "{who}, it is not true that {tests}.",
    "no_answer": "{who} has nothing to choose from.",
    "app": "The app would play {id} here. This page passes over it.",
    "out": "{who} is out.",
    "and_so_on": "And so on.",
    # The end
    "won_goal": _of_things("{who} wins by reaching {n} {noun}."),
    "won_finish": "{who} wins by reaching the finish.",
    "won_alone": "{who} wins as the last player left.",
    "won_rounds": _counted(
        "Round {round} was the last, and {who} wins.",
        "Round {round} was the last, and {who} share the win.",
    ),
    "won_most": _counted(
        "Round {round} was the last, and {who} wins with the most {many}.",
        "Round {round} was the last, and {who} share the win with the most {many}.",
    ),
    "won_ranked": _counted(
        "Round {round} was the last, and {who} wins, ranked by {things}, in that order.",
        "Round {round} was the last, and {who} share the win, ranked by {things}, in that order.",
    ),
    "all_waiting": "Everyone who is left is waiting to be freed, so nobody wins.",
    "all_out": "Nobody is left, so nobody wins.",
    "cut_off": "This turn would not end, so the match is cut off. The replay stops before it.",
    "long": _counted(
        "Nobody has won after {n} turn. This game may never end.",
        "Nobody has won after {n} turns. This game may never end.",
    ),
    "failed": "The page cannot play on: {error}",
}
