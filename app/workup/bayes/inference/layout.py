"""The states of many variables, side by side on one axis."""

from collections.abc import Sequence

import numpy as np

from workup.model.arrays import Floats


class StateLayout:
    """Gives each variable a run of columns, one for each of its `sizes` states."""

    def __init__(self, sizes: Sequence[int]) -> None:
        self.sizes = sizes
        self.width = sum(sizes)
        self.starts = np.cumsum([0, *sizes])[:-1]
        self.columns = [slice(at, at + size) for at, size in zip(self.starts, sizes, strict=True)]
        self.owner = np.repeat(np.arange(len(sizes)), sizes)
        """The variable of each column."""

    def total(self, values: Floats) -> Floats:
        """Sum within each variable: (..., states) to (..., variables)."""
        return np.add.reduceat(values, self.starts, axis=-1)

    def spread(self, values: Floats) -> Floats:
        """Repeat a variable's value for each of its states: (..., variables) to (..., states)."""
        return values.take(self.owner, -1)

    def normalised(self, weights: Floats) -> Floats:
        """Scale (..., states) to sum to 1 within each variable, or leave it at 0."""
        return weights / self.spread(np.maximum(self.total(weights), 1e-300))
