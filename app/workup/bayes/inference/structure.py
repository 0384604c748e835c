"""A spec compiled for inference: numbered nodes, leaves set apart, and a junction tree."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import cache
from math import prod
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from workup.bayes.inference.evidence import HardEvidence, Observed
from workup.bayes.inference.junction import JunctionTree, Scope
from workup.bayes.inference.layout import StateLayout
from workup.bayes.spec.network import NetworkSpec
from workup.bayes.spec.node import Node
from workup.errors import SpecError
from workup.model.arrays import Floats, Ints, Mask
from workup.model.observation import Observation

MAX_PROBABILITIES = 2**21
"""Entries that all tables together may hold."""
_BATCH_CELLS = 2**21
_BATCH_ROWS = 512

Number = TypeVar("Number", bound=np.generic)


class Structure(StateLayout):
    """A network's nodes and arcs, without its tables.

    A leaf is a finding with no children. Leaves stay out of the junction tree: what is known of
    one is folded into a factor on its parents, so each costs the same however many there are.
    Each of `spans` names the nodes of a further factor, which keeps them together in the tree.
    """

    def __init__(self, spec: NetworkSpec, spans: Iterable[Iterable[str]] = ()) -> None:
        super().__init__([len(node.states) for node in spec.nodes])
        self.spec = spec
        self.nodes = spec.nodes
        self.index = {node.id: number for number, node in enumerate(self.nodes)}
        self.parents = [self.scope(node.parents) for node in self.nodes]
        self.targets = self.scope(node.id for node in spec.diagnosis_nodes)
        self._binary_targets = [node.binary for node in spec.diagnosis_nodes]
        self.spans = [self.scope(span) for span in spans]
        inner = set(self.targets).union(*self.spans, *self.parents)
        self.core = sorted(inner)
        self.is_leaf = [node not in inner for node in range(len(self.nodes))]
        self.scopes = [
            parents if self.is_leaf[node] else (*parents, node)
            for node, parents in enumerate(self.parents)
        ]
        """For each node, the scope of the factor that it gives the tree."""
        self.tree = JunctionTree(self.sizes, list(self.index), [*self.scopes, *self.spans])
        every = np.arange(self.width)[None]
        self.diagnosis_columns = self.of_diagnoses(
            [every[:, self.columns[n]] for n in self.targets]
        )[0]
        """For each diagnosis, where it lies among the states of all nodes."""
        row_cells = self.tree.cells + self._count_probabilities()
        self._batch_rows = max(1, min(_BATCH_ROWS, _BATCH_CELLS // row_cells))
        self.allowed = cache(self._allowed)
        self.configurations = cache(self._configurations)
        self._has_multiple = any(node.multiple for node in self.nodes)
        self._patient_nodes = [node for node in self.nodes if node.patient]
        self.depends_on = {
            node.id: (node.asked_after, (str(self.node(node.asked_after).absent),))
            for node in self.nodes
            if node.asked_after
        }
        """For each detail of another finding, that finding observed as absent."""

    def node(self, name: str) -> Node:
        """Find a node by its id."""
        return self.nodes[self.index[name]]

    def column(self, observed: Observed) -> int:
        """Return where the first observed state lies among the states of all nodes."""
        return int(self.starts[self.index[observed[0]]] + self.allowed(observed).argmax())

    def scope(self, ids: Iterable[str]) -> Scope:
        """Return the nodes' numbers, in ascending order."""
        return tuple(sorted(self.index[name] for name in ids))

    def cells(self, scope: Scope) -> int:
        """Count the combinations of a scope's states."""
        return prod(self.sizes[node] for node in scope)

    def project(self, scope: Scope, part: Scope) -> Ints:
        """Return, for each cell of a scope, the cell of a part of it."""
        cells = np.arange(self.cells(part)).reshape(
            [self.sizes[n] if n in part else 1 for n in scope]
        )
        return np.broadcast_to(cells, [self.sizes[node] for node in scope]).ravel()

    def batches(self, rows: int) -> list[slice]:
        """Split rows so that inference on each part takes a bounded amount of memory."""
        return [slice(at, at + self._batch_rows) for at in range(0, rows, self._batch_rows)]

    def of_diagnoses(self, by_state: Sequence[NDArray[Number]]) -> NDArray[Number]:
        """From (rows, states) for each diagnosis node, make (rows, diagnoses)."""
        parts = zip(by_state, self._binary_targets, strict=True)
        return np.concatenate([values[:, 1:] if binary else values for values, binary in parts], 1)

    def one_hot(self, hard: HardEvidence) -> Floats:
        """Return (rows, states of all nodes): one-hot, shared among several values, or 0."""
        states = np.zeros((len(hard.weights), self.width))
        for observed, weights in zip(hard.distinct, hard.weights.T, strict=True):
            states[:, self.columns[self.index[observed[0]]]] += weights[:, None] * self.allowed(
                observed
            )
        return states / self.spread(np.maximum(self.total(states), 1))

    def settled(self, hard: HardEvidence) -> Mask:
        """Return (rows, states of all nodes): whether the node is observed in the row."""
        nodes = np.array([self.index[node] for node, _ in hard.distinct], np.intp)
        found: Mask = hard.weights @ (nodes[:, None] == self.owner) > 0
        return found

    def _count_probabilities(self) -> int:
        counts = [self.cells((*parents, node)) for node, parents in enumerate(self.parents)]
        if sum(counts) > MAX_PROBABILITIES:
            raise SpecError(
                f"The network is intractable: its tables would hold {sum(counts):,} probabilities, "
                f"and the limit is {MAX_PROBABILITIES:,}. Give nodes fewer parents, starting "
                f"with '{self.nodes[counts.index(max(counts))].id}'."
            )
        return sum(counts)

    def _configurations(self, scope: Scope) -> list[dict[str, str]]:
        """Spell out the cells of a scope, in order."""
        nodes = [self.nodes[node] for node in scope]
        return [
            {node.id: node.states[state].id for node, state in zip(nodes, cell, strict=True)}
            for cell in np.ndindex(*(self.sizes[node] for node in scope))
        ]

    def given(self, observation: Observation) -> list[Observed]:
        """Return what a case's table and `patient` give."""
        hard: list[Observed] = list(observation.table.items())
        if self._has_multiple:
            hard = [(node, (value,)) for node, values in hard for value in values]
        if self._patient_nodes:
            hard += self.patient_states(observation)
        return self.applicable(hard)

    def applicable(self, hard: list[Observed]) -> list[Observed]:
        """Leave out the details of absent findings, such as the site of a pain that is denied."""
        if not self.depends_on:
            return hard
        known = set(hard)
        return [observed for observed in hard if self.depends_on.get(observed[0]) not in known]

    def patient_states(self, observation: Observation) -> list[Observed]:
        """Return the age band and sex, where the network has nodes for them."""
        hard: list[Observed] = []
        patient = observation.patient
        for node in self._patient_nodes:
            if node.id in observation.table:
                continue
            if node.patient == "age" and patient.age is not None:
                hard.append((node.id, (node.states[bisect_right(node.bands, patient.age)].id,)))
            elif node.patient == "sex" and patient.sex and patient.sex in node.state_ids:
                hard.append((node.id, (patient.sex,)))
        return hard

    def _allowed(self, observed: Observed) -> Floats:
        """Return 1 for each observed state of the node, and 0 for the rest."""
        node, states = observed
        return np.isin(self.node(node).state_ids, states).astype(np.float64)
