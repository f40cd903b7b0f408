"""Random numbers that depend on their keys alone. This runs both plain and compiled."""

import numpy as np

_GOLDEN, _FIRST, _SECOND = map(
    np.uint64, (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB)
)


def drawn(key: np.uint64, number: int) -> np.uint64:
    """SplitMix64: keys or numbers that differ at all give unrelated bits."""
    bits = key + _GOLDEN * np.uint64(number)
    bits = (bits ^ (bits >> np.uint64(30))) * _FIRST
    bits = (bits ^ (bits >> np.uint64(27))) * _SECOND
    return bits ^ (bits >> np.uint64(31))


def fraction(bits: np.uint64) -> float:
    return float(np.int64(bits >> np.uint64(11))) * 2.0**-53
