"""Factors with the same scope, stacked so that one array operation serves them all."""

from collections.abc import Mapping, Sequence

import numpy as np

from workup.bayes.inference.junction import Scope
from workup.bayes.inference.layout import StateLayout
from workup.bayes.inference.structure import Structure
from workup.model.arrays import LOG_ZERO, Floats


class FactorGroup:
    """P(X | cell of `scope`) for each X of `nodes`, side by side.

    For a leaf that is its table. A node of the scope itself is certain in every cell.
    """

    def __init__(
        self, structure: Structure, scope: Scope, nodes: Sequence[int], tables: Sequence[Floats]
    ) -> None:
        self.scope = scope
        self.columns = np.r_[tuple(structure.columns[node] for node in nodes)]
        """Where its states lie among those of all nodes."""
        self._layout = StateLayout([structure.sizes[node] for node in nodes])
        self.within = dict(zip(nodes, self._layout.columns, strict=True))
        self._leaf_rows = {
            node: structure.project(scope, structure.parents[node])
            for node in nodes
            if structure.is_leaf[node]
        }
        self.table = np.hstack(
            [
                tables[node][self._leaf_rows[node]]
                if structure.is_leaf[node]
                else np.eye(structure.sizes[node])[structure.project(scope, (node,))]
                for node in nodes
            ]
        )[None]
        """(1, cells, states)"""

    def with_tables(self, tables: Mapping[int, Floats]) -> Floats:
        """Return (rows or 1, cells, states), with these tables in place of the leaves' own."""
        replaced = [node for node in tables if node in self._leaf_rows]
        if not replaced:
            return self.table
        table = self.table.repeat(len(tables[replaced[0]]), axis=0)
        for node in replaced:
            table[:, :, self.within[node]] = tables[node][:, self._leaf_rows[node]]
        return table

    def log_likelihood(self, table: Floats, likelihood: Floats) -> Floats:
        """Return (rows, cells): Σ_X log Σ_x P(x | cell) λ(x), for the virtual evidence λ."""
        weighted = table * likelihood[:, None, self.columns]
        total: Floats = np.log(self._layout.total(weighted)).sum(2)
        return total

    def log_probability(self, table: Floats, node: int, allowed: Floats) -> Floats:
        """Return (rows or 1, cells): log P(the node has an allowed state | cell)."""
        probability = table[:, :, self.within[node]] @ allowed
        return np.log(probability, out=np.full(probability.shape, LOG_ZERO), where=probability > 0)

    def conditioned(self, table: Floats, likelihood: Floats) -> Floats:
        """Return (cells, states): P(x | cell) λ(x) for one case, normalised within each node."""
        return self._layout.normalised(table[0] * likelihood[self.columns])


def factor_groups(structure: Structure, tables: Sequence[Floats]) -> list[FactorGroup]:
    """Put every node in a group. A small clique makes one of all its nodes and leaves."""
    members: dict[Scope, list[int]] = {}
    for node, parents in enumerate(structure.parents):
        scope = structure.tree.widen(parents if structure.is_leaf[node] else (node,))
        members.setdefault(scope, []).append(node)
    return [FactorGroup(structure, scope, nodes, tables) for scope, nodes in members.items()]
