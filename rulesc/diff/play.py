"""The play settings. A turn that both versions state is compared like a tile."""

from collections.abc import Iterator

from rulesc.diff.describe import generated
from rulesc.diff.kind import Kind
from rulesc.diff.matching import Matching
from rulesc.model.change import Change
from rulesc.model.game import Game, Play
from rulesc.words.explanations import setting_sentence

SETTING = Kind("play-setting", "minor", "The rule for {topic} changes.")
STATED = Kind(
    "play-stated", "patch", "The rule for {topic} is written differently, but is the same.", False
)
TURN_ADDED = Kind(
    "turn-added",
    "major",
    "The rules now state the turn. An app that plays its own turn may not run them.",
    "The rules now say what happens on a turn. You may need to update the app.",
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
    "at_zero": "running out of coins",
    "wins_needed": "winning a match",
}


def changes(matching: Matching) -> Iterator[Change]:
    old, new = matching.old, matching.new
    for key in Play._fields:
        if _meaning(old, key, matching.dice.kept) != _meaning(new, key, {}):
            rules = [f"Now: {_sentence(new, key)}", f"Was: {_sentence(old, key)}"]
            turn = TURN_ADDED if new.play.turn else TURN_REMOVED
            yield (turn if key == "turn" else SETTING)(rules, topic=_TOPICS[key])
        elif _form(old, key) != _form(new, key):
            yield STATED(topic=_TOPICS[key])


def _meaning(game: Game, key: str, dice: dict[str, str]) -> object:
    if key == "first" and (first := game.play.first):
        return dice.get(first.die, first.die), set(first.needs)
    return bool(game.play.turn) if key == "turn" else getattr(game.play, key)


def _form(game: Game, key: str) -> object:
    return game.play.first.needs if key == "first" and game.play.first else key in game.stated_play


def _sentence(game: Game, key: str) -> str:
    if key == "turn" and game.play.turn:
        return generated(game, game.play.turn)
    return setting_sentence(game, key, game.players[0]) or "Left to the app."
