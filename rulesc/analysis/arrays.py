"""Names for array types, and the form of `turns_cdf` that both methods share."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
Sparse: TypeAlias = Any
"""A `scipy.sparse.csr_array`."""

LONGEST_CDF = 10_000


def reported_cdf(cdf: Array, stays_level: bool) -> list[float]:
    """Stop at 99.9%, or at the longest length. A curve that is known to stay level goes on."""
    if stays_level and len(cdf) < LONGEST_CDF:
        cdf = np.pad(cdf, (0, LONGEST_CDF - len(cdf)), mode="edge")
    end = min(int(np.searchsorted(cdf, 0.999)) + 1, LONGEST_CDF)
    return [min(1.0, chance) for chance in cdf[:end].tolist()]
