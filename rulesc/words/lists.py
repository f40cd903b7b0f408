"""A long rule as a short list.

The text stays plain: a line that starts with "- " is an item, each two spaces before the dash put
it one level deeper, and any other line is a paragraph.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple, assert_never

from rulesc.model.effects import Choice, Effects, If, Roll
from rulesc.model.language import Language, Phrase
from rulesc.words import dice
from rulesc.words.effects import Branch, Branching, Speaker
from rulesc.words.grammar import sentences
from rulesc.words.order import as_they_happen
from rulesc.words.phrases import effects as ph

_MOST_IN_A_SENTENCE = 4
_ITEM = "\n- "


class _Item(NamedTuple):
    clause: str
    items: tuple["_Item", ...] = ()


def laid_out(speaker: Speaker, effects: Effects, opening: Phrase | None = None) -> str:
    """Return what `Speaker.sentences` does, unless a list would be easier to follow."""
    if not _is_long(speaker, effects):
        return speaker.sentences(effects, opening)
    return speaker.whole(lambda speaker: _as_list(speaker, effects, opening))


def _as_list(speaker: Speaker, effects: Effects, opening: Phrase | None) -> str:
    items = tuple(_items(speaker, effects))
    root = items[0] if len(items) == 1 else _Item(speaker.say(ph.IN_ORDER), items)
    root = root._replace(clause=speaker.opened(opening, root.clause))
    return "\n".join(_lines(speaker, root, 0))


def joined(language: Language, texts: Iterable[str]) -> str:
    """Run texts together, except that a list keeps its own lines."""
    said = [text for text in texts if text]
    if len(said) == 1:
        return said[0]
    runs = groupby(said, lambda text: _ITEM in text)
    return "\n".join(
        "\n".join(run) if is_list else sentences(language, run) for is_list, run in runs
    )


def _lines(speaker: Speaker, item: _Item, depth: int) -> Iterator[str]:
    dash = "  " * (depth - 1) + "- " if depth else ""
    yield dash + speaker.say(
        ph.LEAD if item.items else ph.SENTENCE,
        clause=speaker.game.language.capitalised(item.clause),
    )
    for inner in item.items:
        yield from _lines(speaker, inner, depth + 1)


def _is_long(speaker: Speaker, effects: Effects) -> bool:
    told = as_they_happen(effects)
    branching = [effect for effect in told if isinstance(effect, Branching)]
    if len(branching) > 1 or len(list(groupby(told))) > _MOST_IN_A_SENTENCE:
        return True
    for effect in branching:
        if isinstance(effect, Choice):
            ways, most = list(effect.options), _MOST_IN_A_SENTENCE
        else:
            ways, most = [outcome.effects for outcome in speaker.outcomes(effect)], 2
        if len(ways) > most or not all(map(_fits_a_clause, ways)):
            return True
    return False


def _fits_a_clause(effects: Effects) -> bool:
    told = as_they_happen(effects)
    return len(told) <= _MOST_IN_A_SENTENCE and not any(isinstance(e, Branching) for e in told)


def _items(speaker: Speaker, effects: Effects) -> Iterator[_Item]:
    told, index = as_they_happen(effects), 0
    for effect, group in groupby(told):
        run = tuple(group)
        if isinstance(effect, Branching):
            for at in range(index, index + len(run)):
                yield from _branches(speaker.at(told, at), effect)
        else:
            yield _Item(speaker.statement(run))
        index += len(run)


def _branches(speaker: Speaker, effect: Branching) -> Iterator[_Item]:
    if not _is_long(speaker, (effect,)):
        yield from map(_Item, speaker.branches(effect))
        return
    match effect:
        case Choice(options):
            chooser = replace(speaker, in_option=True)
            if len(options) == 1:
                yield _Item(speaker.say(ph.LIST_IF_YOU_CAN_PAY), tuple(_items(chooser, options[0])))
            else:
                yield _Item(
                    speaker.say(ph.CHOOSE_FROM_LIST), tuple(_option(chooser, o) for o in options)
                )
        case Roll() | If():
            if isinstance(effect, Roll):
                yield _Item(dice.roll(speaker.game, effect.die))
            for outcome in speaker.outcomes(effect):
                if _fits_a_clause(outcome.effects):
                    yield _Item(speaker.around(outcome, speaker.sequence(outcome.effects)))
                else:
                    steps = tuple(_items(speaker, outcome.effects))
                    yield _Item(_lead(speaker, outcome), steps)
        case _:
            assert_never(effect)


def _lead(speaker: Speaker, outcome: Branch) -> str:
    """Where a language ends a condition with a colon, that colon leads the list."""
    steps = speaker.say(ph.THESE_STEPS)
    return re.sub(rf"\s?: {re.escape(steps)}$", "", speaker.around(outcome, steps))


def _option(speaker: Speaker, option: Effects) -> _Item:
    if _fits_a_clause(option):
        return _Item(speaker.option(option))
    return _Item(speaker.say(ph.ALL_OF_LIST), tuple(_items(speaker, option)))
