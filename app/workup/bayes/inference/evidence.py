"""Hard evidence: the observed nodes of a batch of cases."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, count
from typing import Self

import numpy as np

from workup.model.arrays import Floats

Observed = tuple[str, tuple[str, ...]]
"""A node, and the states of which it has one. A `multiple` node may be observed several times."""


@dataclass(frozen=True)
class HardEvidence:
    """Each distinct `Observed` of a batch once, and its weight in each row."""

    distinct: list[Observed]
    weights: Floats
    """(rows, distinct): the power of its likelihood, which is 0 or 1 unless it is tempered."""

    @classmethod
    def of(cls, rows: Sequence[Sequence[Observed]]) -> Self:
        """Gather what is observed in each row."""
        if len(rows) == 1:
            distinct = list(dict.fromkeys(rows[0]))
            return cls(distinct, np.ones((1, len(distinct))))
        columns: dict[Observed, int] = defaultdict(count().__next__)
        found = list(map(columns.__getitem__, chain.from_iterable(rows)))
        weights = np.zeros((len(rows), len(columns)))
        weights[np.repeat(np.arange(len(rows)), list(map(len, rows))), found] = 1
        return cls(list(columns), weights)

    def without(self, hidden: Sequence[frozenset[str]]) -> Self:
        """From one row, make a row for each set of nodes, in which nothing is known of them."""
        columns = self.by_node()
        weights = np.repeat(self.weights, len(hidden), axis=0)
        for row, nodes in enumerate(hidden):
            for node in nodes:
                weights[row, columns.get(node, [])] = 0
        return replace(self, weights=weights)

    def by_node(self) -> Mapping[str, list[int]]:
        """Return the columns that speak of each node."""
        columns: dict[str, list[int]] = {}
        for column, (node, _) in enumerate(self.distinct):
            columns.setdefault(node, []).append(column)
        return columns
