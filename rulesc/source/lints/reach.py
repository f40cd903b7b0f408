"""What effects can come to: which move a piece, what they set off, and the totals of a roll."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple, assert_never

from rulesc.model import effects as e
from rulesc.model.board import Board
from rulesc.model.forms import Form, can_chain
from rulesc.model.game import Die
from rulesc.model.written import KeyPath
from rulesc.source.tree import Tree

_MOST_SUMS = 100_000


class Pile(NamedTuple):
    """A deck or a wheel. Its fields are its path."""

    part: str
    id: str


def pile_of(effect: e.Draw | e.Spin) -> Pile:
    return (
        Pile("decks", effect.deck) if isinstance(effect, e.Draw) else Pile("wheels", effect.wheel)
    )


def shifts_a_piece(form: Form) -> bool:
    match form.flow:
        case "move" | "move_by" | "move_any" | "advance" | "jump" | "swap":
            return True
        case "none" | "draw" | "spin" | "pick" | "test" | "if" | "for" | "again" | "wait":
            return False
        case "end":
            return False
    assert_never(form.flow)


def list_around(path: KeyPath) -> KeyPath:
    """Return the path of the list that an effect stands in, looking out past any `if`."""
    around = path[:-2]
    while around[-2:] in (("if", "then"), ("if", "else")):
        around = around[:-3]
    return around


def is_in_for(path: KeyPath) -> bool:
    return list_around(path)[-2:] == ("for", "do")


def moves(effects: e.Effects) -> bool:
    return any(map(can_chain, effects))


def given(effect: e.Effect) -> tuple[str, bool]:
    """Return the thing that a transfer hands over, and whether its listed amount is above 0."""
    if isinstance(effect, e.Per):
        return given(effect.each)
    if isinstance(effect, e.CounterTransfer):
        return effect.counter.id, effect.counter.count > 0
    return "coins", not isinstance(effect, e.Transfer) or effect.amount.listed > 0


def lists_of(rules: Tree, pile: Pile, chains: bool) -> Iterator[tuple[e.Effects, bool]]:
    """Yield each card's or wedge's effects, and whether its moves set off a space.

    `chains` says so of whatever spun the wheel. A card answers for itself.
    """
    if pile.part == "decks":
        deck = rules.decks[pile.id]
        tiles, chains = deck.cards, rules.play.chain if deck.chain is None else deck.chain
    else:
        tiles = rules.wheels[pile.id].wedges
    return ((tile.effects, chains if tile.chain is None else tile.chain) for tile in tiles)


def set_off(rules: Tree, effects: e.Effects) -> Iterator[tuple[Pile | None, e.Effects, bool]]:
    """Yield a turn's effects, then `lists_of` all that they draw or spin, however indirectly."""
    waiting: list[tuple[Pile | None, e.Effects, bool]] = [(None, effects, True)]
    seen = set()
    while waiting:
        yield (found := waiting.pop())
        _, effects, chains = found
        for effect in e.walk(effects):
            if (
                isinstance(effect, e.Draw | e.Spin)
                and (pile := pile_of(effect), chains) not in seen
            ):
                seen.add((pile, chains))
                waiting += [(pile, *entry) for entry in lists_of(rules, pile, chains)]


def nearest_ahead(board: Board, places: Iterable[int]) -> dict[int, tuple[int, int]]:
    """Return where `advance_to` leads along paths, and in how many steps, from where it can."""
    distances, ends = board.distances_to(places), dict[int, int]()

    def best_exit(space: int) -> int | None:
        return min(
            filter(distances.__contains__, board.exits(space)),
            key=distances.__getitem__,
            default=None,
        )

    # The nearest come first.
    for space, steps in distances.items():
        exit = best_exit(space) if steps else None
        ends[space] = space if exit is None else ends[exit]
    exits = {space: best_exit(space) for space in distances}
    return {at: (ends[to], distances[to] + 1) for at, to in exits.items() if to is not None}


@lru_cache(maxsize=64)
def totals(die: Die) -> frozenset[int] | None:
    """Return every total of a roll, or None if they are too many to list."""
    found = faces = frozenset(die.faces)
    for _ in range(die.dice - 1):
        if len(found) * len(faces) > _MOST_SUMS:
            return None
        found = frozenset(total + face for total in found for face in faces)
    return found
