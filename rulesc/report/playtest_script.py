"""The phrases that the playtest page's script fills in during a match."""

from collections.abc import Iterator

from rulesc.model.effects import CounterTransfer, unmultiplied
from rulesc.model.forms import sides_of
from rulesc.model.game import Game, Json, Noun
from rulesc.model.language import Language, Phrase
from rulesc.text import visible
from rulesc.words.grammar import say, sentences
from rulesc.words.nouns import noun_of
from rulesc.words.patterns import counted_forms, things_in
from rulesc.words.phrases import playtest as ph
from rulesc.words.phrases import rules

_JOINING = {"and": rules.AND, "comma": rules.COMMA, "next_sentence": rules.NEXT_SENTENCE}


def common_phrases(language: Language) -> Json:
    """Return those that hold none of a game's nouns."""
    plain = {key: visible(language.pattern(each)) for key, each in (ph.PLAIN | _JOINING).items()}
    return plain | {key: _counted(language, each) for key, each in ph.COUNTED.items()}


def phrases_of_things(game: Game) -> Json:
    """Return those that this game can need, for each thing, since each must be translated."""
    found: Json = {}
    for of, key in dict.fromkeys(_needed(game)):
        found.setdefault(of, {})[key] = _counted(
            game.language, ph.OF_THINGS[key], noun_of(game, of)
        )
    return found


def ranking(game: Game) -> list[str]:
    return [of for of in game.play.ranking if game.coins or of != "coins"]


def ranking_rule(game: Game) -> str | None:
    """Return how the winner is found after the last round, if that takes several things."""
    things = ranking(game)
    if not game.play.rounds or len(things) < 2:
        return None
    steps = [rules.MOST, rules.TIE_BREAK, *(rules.NEXT_TIE_BREAK for _ in things[2:])]
    said = (
        say(game, step, None, noun_of(game, of)) for step, of in zip(steps, things, strict=True)
    )
    return visible(sentences(game.language, said))


def _needed(game: Game) -> Iterator[tuple[str, str]]:
    for of in things_in(game):
        yield of, "amount"
        if of not in game.counters:
            yield of, "gain"
    for effect in map(unmultiplied, game.every_effect):
        if isinstance(effect, CounterTransfer):
            giver, receiver = sides_of(effect)
            if receiver != "bank":
                yield effect.counter.id, "gain"
            if giver != "bank":
                yield effect.counter.id, "give"
    if coins := game.coins:
        yield "coins", "give"
        if coins.start_bonus.listed:
            yield "coins", "bonus"
        if coins.pot is not None:
            yield from (("coins", "pot"), ("coins", "pot_holds"))
    if goal := game.play.goal:
        yield from ((goal.of, "goal"), (goal.of, "won_goal"))
    if game.play.rounds and len(ranking(game)) == 1:
        yield ranking(game)[0], "won_most"


def _counted(language: Language, phrase: Phrase, noun: Noun | None = None) -> Json:
    """Each variant has these again, so a table is packed: one character for each number."""
    counted = counted_forms(language, phrase, noun)
    table = "".join(chr(ord("0") + form) for form in counted["table"])
    return counted | {"forms": list(map(visible, counted["forms"])), "table": table}
