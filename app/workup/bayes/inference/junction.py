"""Exact, batched inference in log space on a junction tree.

Cost grows with the largest clique, not with the number of variables. A scope lists variables in
ascending order, so that any factor lines up with its clique by reshaping alone.

Propagation is Hugin's. Towards the root, a clique C sends m = Σ_(C - S) ψ_C over its separator S.
On the way back it becomes ψ_C · P(S) / m, which is its posterior.

pgmpy is the tests' oracle for it. It infers one case at a time, which is two orders of magnitude
slower on a batch (docs/performance.md), and an explanation is a batch.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import prod
from typing import NamedTuple

import numpy as np

from workup.errors import SpecError
from workup.model.arrays import Floats, log_sum

MAX_CELLS = 2**18
"""Combinations of states that all cliques together may hold."""
_SMALL = 128
"""Up to here, one table is quicker than passing messages between smaller ones."""

Scope = tuple[int, ...]


class Factor(NamedTuple):
    """Log values of shape (rows or 1, cells of `scope`). The last variable varies fastest."""

    scope: Scope
    values: Floats


class _Place(NamedTuple):
    """Where a scope sits in a clique: its shape there, and the axes that it leaves out."""

    clique: int
    shape: tuple[int, ...]
    other_axes: tuple[int, ...]


class JunctionTree:
    """The cliques of a graph in which the variables of each of `scopes` are joined."""

    def __init__(self, sizes: Sequence[int], names: Sequence[str], scopes: Iterable[Scope]) -> None:
        self._sizes = sizes
        eliminated = self._eliminate(scopes)
        self._cliques = [clique for clique, _ in eliminated]
        self.cells = sum(map(self._cells, self._cliques))
        if self.cells > MAX_CELLS:
            widest = max(self._cliques, key=self._cells)
            raise SpecError(
                f"The network is intractable: exact inference needs more than {MAX_CELLS:,} "
                "combinations of states. The largest share comes from these nodes, which depend "
                f"on each other: {', '.join(names[node] for node in widest)}. "
                "Remove some arcs, or merge diagnoses that exclude each other into one node."
            )
        self.place = cache(self._find)
        self._edges = [
            (self._within(child, separator), self._find(separator, after=child))
            for child, (_, separator) in enumerate(eliminated[:-1])
        ]
        self.blank = [np.zeros((1, *(sizes[v] for v in clique))) for clique in self._cliques]
        """The cliques' potentials before any factor."""

    def multiply(self, potentials: Sequence[Floats], factors: Iterable[Factor]) -> list[Floats]:
        """Return the cliques' potentials times the factors, each within one of the scopes."""
        product = list(potentials)
        for scope, values in factors:
            clique, shape, _ = self.place(scope)
            product[clique] = product[clique] + values.reshape(shape)
        return product

    def calibrate(self, start: Sequence[Floats], factors: Iterable[Factor]) -> "Beliefs":
        """Multiply the factors into the potentials, pass messages, and normalise each row."""
        potentials = self.multiply(start, factors)
        messages = []
        for child, parent in self._edges:
            messages.append(log_sum(potentials[child.clique], child.other_axes))
            received = messages[-1].reshape(parent.shape)
            potentials[parent.clique] = potentials[parent.clique] + received
        root = potentials[-1]
        total = log_sum(root, tuple(range(1, root.ndim)))
        potentials[-1] = root - total
        for (child, parent), sent in zip(self._edges[::-1], messages[::-1], strict=True):
            marginal = log_sum(potentials[parent.clique], parent.other_axes).reshape(child.shape)
            potentials[child.clique] = potentials[child.clique] - sent + marginal
        return Beliefs(self, potentials, total.ravel())

    def widen(self, scope: Scope) -> Scope:
        """Return the clique that holds a scope if it is small, and otherwise the scope."""
        clique = self._cliques[self.place(scope).clique]
        return clique if self._cells(clique) <= _SMALL else scope

    def _cells(self, variables: Iterable[int]) -> int:
        return prod(self._sizes[variable] for variable in variables)

    def _eliminate(self, scopes: Iterable[Scope]) -> list[tuple[Scope, Scope]]:
        """Return each clique with its separator, cheapest variable first and the root last.

        It gives up at the first clique that is past the limit.
        """
        joined: dict[int, set[int]] = {}
        for scope in scopes:
            for variable in scope:
                joined.setdefault(variable, set()).update(scope)
        cliques = []
        while self._cells(joined) > _SMALL:
            variable = self._cheapest(joined)
            if len(joined[variable]) == len(joined):
                break
            separator = joined.pop(variable) - {variable}
            cliques.append((tuple(sorted({variable, *separator})), tuple(sorted(separator))))
            if self._cells(cliques[-1][0]) > MAX_CELLS:
                return cliques
            for neighbour in separator:
                joined[neighbour] = (joined[neighbour] | separator) - {variable}
        return [*cliques, (tuple(sorted(joined)), ())]

    def _cheapest(self, joined: Mapping[int, set[int]]) -> int:
        return min(joined, key=lambda variable: (self._cells(joined[variable]), variable))

    def _find(self, scope: Scope, after: int = -1) -> _Place:
        later = range(after + 1, len(self._cliques))
        return self._within(next(i for i in later if set(scope) <= set(self._cliques[i])), scope)

    def _within(self, clique: int, scope: Scope) -> _Place:
        variables = self._cliques[clique]
        shape = (-1, *(self._sizes[v] if v in scope else 1 for v in variables))
        others = tuple(axis for axis, v in enumerate(variables, 1) if v not in scope)
        return _Place(clique, shape, others)


@dataclass(frozen=True)
class Beliefs:
    """The log posterior of every clique."""

    tree: JunctionTree
    potentials: list[Floats]
    log_evidence: Floats
    """(rows,): what each row was normalised by."""

    def log_marginal(self, scope: Scope) -> Floats:
        """Return (rows, cells of `scope`)."""
        clique, _, other_axes = self.tree.place(scope)
        marginal = log_sum(self.potentials[clique], other_axes)
        return marginal.reshape(len(marginal), -1)
