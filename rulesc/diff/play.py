"""The play settings. A turn that both versions state is compared like a tile."""

from collections.abc import Iterator

from rulesc.diff.describe import generated, now_and_was
from rulesc.diff.effects import UNCHANGED, Renaming
from rulesc.diff.kind import Kind
from rulesc.diff.matching import BLANK, Matching
from rulesc.model.change import Change
from rulesc.model.game import Game, Play
from rulesc.words.explanations import setting_sentence
from rulesc.words.nouns import noun_of

SETTING = Kind("play-setting", "minor", "The rule for {topic} changes.")
STATED = Kind(
    "play-stated", "patch", "The rule for {topic} is written differently, but is the same.", False
)
TURN_ADDED = Kind(
    "turn-added",
    "major",
    "The rules now state the turn. An app that plays its own turn may not run them.",
    "The rules now say what happens on a turn.",
)
TURN_REMOVED = Kind(
    "turn-removed",
    "major",
    "The rules no longer state the turn. An app with no turn of its own cannot run them.",
    "What happens on a turn is now left to the app. You may need to update it.",
)

_TOPICS = {
    "turn": "a turn",
    "first": "who goes first",
    "rounds": "the number of rounds",
    "chain": "moves made by tiles and cards",
    "collision": "pieces that meet",
    "overshoot": "passing the finish",
    "at_zero": "running out of {coins}",
    "wins_needed": "winning a match",
    "goal": "winning at once",
    "ranking": "who wins after the last round",
    "max_shields": "holding shields",
}
_LEFT_TO_APP = "Left to the app."
_WITHOUT = {
    "goal": "No amount wins the game at once.",
    "max_shields": "A player can hold any number of shields.",
}


def changes(matching: Matching) -> Iterator[Change]:
    old, new = matching.old, matching.new
    for key in Play._fields:
        topic = _TOPICS[key].format(coins=noun_of(new).many)
        if _meaning(old, key, matching.renaming) != _meaning(new, key, UNCHANGED):
            rules = now_and_was(_sentence(new, key), _sentence(old, key))
            turn = TURN_ADDED if new.play.turn else TURN_REMOVED
            yield (turn if key == "turn" else SETTING)(rules, topic=topic)
        elif _form(old, key) != _form(new, key):
            yield STATED(topic=topic)


def _meaning(game: Game, key: str, renaming: Renaming) -> object:
    if key == "first" and (first := game.play.first):
        return renaming.dice.get(first.die, first.die), set(first.needs)
    if key == "goal" and (goal := game.play.goal):
        return renaming.counters.get(goal.of, goal.of), goal.amount
    if key == "ranking":
        return [renaming.counters.get(id, id) for id in game.play.ranking]
    return bool(game.play.turn) if key == "turn" else getattr(game.play, key)


def _form(game: Game, key: str) -> object:
    return game.play.first.needs if key == "first" and game.play.first else key in game.stated_play


def _sentence(game: Game, key: str) -> str:
    if key == "turn" and game.play.turn:
        return generated(game, BLANK._replace(effects=game.play.turn))
    if key == "ranking" and game.stated_play.isdisjoint(("ranking", "rounds")):
        return _LEFT_TO_APP
    return setting_sentence(game, key, game.players[0]) or _WITHOUT.get(key, _LEFT_TO_APP)
