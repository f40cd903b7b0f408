"""The `chain` that a tile, a card or a deck has of its own."""

from collections.abc import Iterator

from rulesc.diff.kind import Kind
from rulesc.model.change import Change, Words
from rulesc.words.phrases import changes as ph

CHAIN = {chains: Kind("own-chain", "minor", phrase) for chains, phrase in ph.CHAIN.items()}
STATED = Kind(
    "own-chain-stated", "patch", "{label}: chain is written differently, but is the same."
)
IDLE = Kind("own-chain-no-effect", "patch", "{label}: chain changes, but no move follows it.")


def chain_changes(
    label: Words, old: bool | None, new: bool | None, inherited: bool, has_move: bool
) -> Iterator[Change]:
    """`inherited` holds where it says nothing. A change of that is reported at its source."""
    if old != new:
        before, after = (inherited if own is None else own for own in (old, new))
        kind = CHAIN[after] if has_move else IDLE
        yield (STATED if before == after else kind)(label=label)
