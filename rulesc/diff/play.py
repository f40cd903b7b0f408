"""The play settings. A list of effects that both versions state is compared like a tile."""

from collections.abc import Iterator

from rulesc.diff.chain import default_is_felt
from rulesc.diff.deferred import (
    of_game,
)
from rulesc.diff.describe import now_and_was, round_end, rule
from rulesc.diff.effects import UNCHANGED, Renaming
from rulesc.diff.kind import Kind
from rulesc.diff.matching import BLANK, Matching
from rulesc.diff.unused import has_an_end
from rulesc.model.change import Change
from rulesc.model.game import Game
from rulesc.model.play import SETTINGS
from rulesc.words.explanations import setting_sentence
from rulesc.words.grammar import say
from rulesc.words.lists import joined
from rulesc.words.nouns import noun_of
from rulesc.words.phrases import changes as ph
from rulesc.words.phrases.rules import CHAIN_EXCEPTIONS
from rulesc.words.phrases.variants import UNSAID

CHANGED = {key: Kind("play-setting", "minor", phrase) for key, phrase in ph.SETTINGS.items()}
STATED = Kind(
    "play-stated", "patch", "The rule for {topic} is written differently, but is the same."
)
TURN_ADDED = Kind(
    "turn-added",
    "major",
    "The rules now state the turn. An app that plays its own turn may not run them.",
    ph.TURN_ADDED,
)
TURN_REMOVED = Kind(
    "turn-removed",
    "major",
    "The rules no longer state the turn. An app with no turn of its own cannot run them.",
    ph.TURN_REMOVED,
)


def changes(matching: Matching) -> Iterator[Change]:
    old, new = matching.old, matching.new
    many = noun_of(new).many
    for key in SETTINGS:
        if _meaning(old, key, matching.renaming) != _meaning(new, key, UNCHANGED):
            rules = now_and_was(of_game(_sentence, new, key), of_game(_sentence, old, key))
            turn = TURN_ADDED if new.play.turn else TURN_REMOVED
            change = (turn if key == "turn" else CHANGED[key])(rules, many=many)
            yield change if key != "chain" or default_is_felt(matching) else change.unannounced()
        elif _form(old, key) != _form(new, key):
            yield STATED(topic=SETTINGS[key].topic.format(many=many))


def _meaning(game: Game, key: str, renaming: Renaming) -> object:
    if key == "first" and (first := game.play.first):
        return renaming.dice.get(first.die, first.die), set(first.needs)
    if key == "goal" and (goal := game.play.goal):
        return renaming.counters.get(goal.of, goal.of), goal.amount
    if key == "ranking":
        # A counter hides the word `owned`.
        return [(id in game.counters, renaming.counters.get(id, id)) for id in game.play.ranking]
    value = getattr(game.play, key)
    return bool(value) if SETTINGS[key].kind == "effects" else value


def _form(game: Game, key: str) -> object:
    return game.play.first.needs if key == "first" and game.play.first else key in game.stated_play


def _sentence(game: Game, key: str) -> str:
    if key == "turn" and game.play.turn:
        return rule(game, BLANK._replace(effects=game.play.turn))
    if key == "round_end" and game.play.round_end:
        return round_end(game)
    if key == "rounds" and not game.play.rounds:
        return say(game, UNSAID[key] if has_an_end(game) else ph.LEFT_TO_APP)
    if key == "ranking" and not (key in game.stated_play or game.play.rounds or game.has_retiring):
        return say(game, ph.NO_RANKING if has_an_end(game) else ph.LEFT_TO_APP)
    stated = setting_sentence(game, key, game.players[0])
    if key == "chain" and stated and game.has_own_chains:
        return joined(game.language, [stated, say(game, CHAIN_EXCEPTIONS)])
    return stated or say(game, ph.WITHOUT.get(key, ph.LEFT_TO_APP))
