"""Nodes that are read off the same variables, so that one array operation serves them all."""

from collections.abc import Mapping, Sequence

import numpy as np

from workup.bayes.inference.junction import Scope
from workup.bayes.inference.structure import Structure
from workup.model.arrays import LOG_ZERO, Floats

_TINY = 1e-300


class Panel:
    """The distribution of each of `nodes` in each cell of `scope`, side by side.

    For a leaf that is its table. A node of the scope itself is certain in every cell.
    """

    def __init__(
        self, structure: Structure, scope: Scope, nodes: Sequence[int], tables: Sequence[Floats]
    ) -> None:
        self.scope = scope
        self.columns = np.r_[tuple(structure.columns[node] for node in nodes)]
        """Where its states lie among those of all nodes."""
        sizes = [structure.sizes[node] for node in nodes]
        self._starts = np.cumsum([0, *sizes[:-1]])
        self._owner = np.repeat(np.arange(len(nodes)), sizes)
        self.within = {
            node: slice(start, start + size)
            for node, start, size in zip(nodes, self._starts.tolist(), sizes, strict=True)
        }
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
        """Sum the nodes out of (rows, states of all nodes) of virtual evidence."""
        weighted = table * likelihood[:, None, self.columns]
        total: Floats = np.log(np.add.reduceat(weighted, self._starts, axis=2)).sum(2)
        return total

    def log_chance(self, table: Floats, node: int, allowed: Floats) -> Floats:
        """Return (rows or 1, cells): how likely the node is to have an allowed state."""
        chance = table[:, :, self.within[node]] @ allowed
        return np.log(chance, out=np.full(chance.shape, LOG_ZERO), where=chance > 0)

    def conditioned(self, table: Floats, likelihood: Floats) -> Floats:
        """Return (cells, states) for one case, given what is known of each node itself."""
        weighted = table[0] * likelihood[self.columns]
        totals = np.maximum(np.add.reduceat(weighted, self._starts, axis=1), _TINY)
        shares: Floats = weighted / totals[:, self._owner]
        return shares


def panels(structure: Structure, tables: Sequence[Floats]) -> list[Panel]:
    """Put every node on a panel. A small clique takes all of its nodes and leaves on one."""
    members: dict[Scope, list[int]] = {}
    for node, parents in enumerate(structure.parents):
        scope = structure.tree.widen(parents if structure.is_leaf[node] else (node,))
        members.setdefault(scope, []).append(node)
    return [Panel(structure, scope, nodes, tables) for scope, nodes in members.items()]
