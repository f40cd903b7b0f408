"""The `chain` that a tile, a card or a deck has of its own."""

from collections.abc import Iterator

from rulesc.diff.kind import Kind
from rulesc.model.change import Change

CHAINS = Kind("own-chain", "minor", "{label}: the space that it moves you to now takes effect.")
STOPS = CHAINS._replace(wording="{label}: the space that it moves you to no longer takes effect.")
STATED = Kind(
    "own-chain-stated", "patch", "{label}: chain is written differently, but is the same.", False
)


def chain_changes(
    label: str, old: bool | None, new: bool | None, inherited: bool
) -> Iterator[Change]:
    """`inherited` holds where it says nothing. A change of that is reported at its source."""
    if old != new:
        before, after = (inherited if own is None else own for own in (old, new))
        yield (STATED if before == after else CHAINS if after else STOPS)(label=label)
