"""Which effects move pieces, and which cards and wedges a list of effects can set off."""

from collections.abc import Iterator
from typing import Any, NamedTuple, assert_never

from rulesc.model.forms import Form
from rulesc.model.game import Json
from rulesc.model.written import KeyPath, walk_effects


class Pile(NamedTuple):
    """A deck or a wheel. Its fields are its path."""

    part: str
    id: str


def shifts_a_piece(form: Form) -> bool:
    match form.flow:
        case "move" | "move_by" | "move_any" | "advance" | "jump" | "swap":
            return True
        case "none" | "draw" | "spin" | "pick" | "test" | "if" | "for" | "again" | "wait":
            return False
    assert_never(form.flow)


def is_in_for(path: KeyPath) -> bool:
    return path[-4:-2] == ("for", "do")


def moves(effects: list[Json]) -> bool:
    """Say whether these hold a move of the player's own, which could set off a space."""
    return any(
        shifts_a_piece(form)
        and form.flow != "swap"
        and form.held("steps", value) != [0]
        and not is_in_for(path)
        for path, form, value in walk_effects(effects)
    )


def piles_of(form: Form, value: Any) -> list[Pile]:
    decks = [Pile("decks", id) for id in form.held("deck", value)]
    return decks + [Pile("wheels", id) for id in form.held("wheel", value)]


def lists_of(rules: Json, pile: Pile, chains: bool) -> Iterator[tuple[list[Json], bool]]:
    """Yield each card's or wedge's effects, and whether its moves set off a space.

    `chains` says so of whatever spun the wheel. A card answers for itself.
    """
    written = rules[pile.part][pile.id]
    if pile.part == "decks":
        chains = written.get("chain", rules.get("play", {}).get("chain", False))
    for entry in written["cards" if pile.part == "decks" else "wedges"].values():
        yield entry.get("effects", []), entry.get("chain", chains)


def set_off(rules: Json, effects: list[Json]) -> Iterator[tuple[Pile | None, list[Json], bool]]:
    """Yield a turn's effects, then `lists_of` all that they draw or spin, however indirectly."""
    waiting: list[tuple[Pile | None, list[Json], bool]] = [(None, effects, True)]
    seen = set()
    while waiting:
        yield (found := waiting.pop())
        _, effects, chains = found
        for _, form, value in walk_effects(effects):
            for pile in piles_of(form, value):
                if (pile, chains) not in seen:
                    seen.add((pile, chains))
                    waiting += [(pile, *entry) for entry in lists_of(rules, pile, chains)]
