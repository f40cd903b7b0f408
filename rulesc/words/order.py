"""A list of effects, rearranged as a rulebook would tell it. It plays the same."""

from collections.abc import Iterator

from rulesc.model.effects import Choice, Count, Effect, Effects, Retire, Wait, Win
from rulesc.model.forms import form_of


def as_they_happen(effects: Effects) -> Effects:
    """Going again comes last, neighbouring counts add up, and nothing runs after a turn ends."""
    told: list[Effect] = []
    for effect in sorted(_without_false_choices(effects), key=lambda e: form_of(e).flow == "again"):
        last = told[-1] if told else None
        if isinstance(effect, Count) and isinstance(last, Count) and last.type == effect.type:
            told[-1] = Count(effect.type, last.count + effect.count)
        else:
            told.append(effect)
        if isinstance(effect, Wait | Win | Retire):
            break
    return tuple(told)


def _without_false_choices(effects: Effects) -> Iterator[Effect]:
    """A lone option that costs nothing always happens."""
    for effect in effects:
        match effect:
            case Choice((option,)) if not any(form_of(inner).is_cost for inner in option):
                yield from _without_false_choices(option)
            case _:
                yield effect
