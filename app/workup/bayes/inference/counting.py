"""Estimating a network's tables by counting."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from workup.bayes.inference.evidence import HardEvidence
from workup.bayes.inference.junction import Scope
from workup.bayes.inference.network import Network
from workup.bayes.inference.structure import Structure
from workup.case import Example
from workup.errors import DataError, quote_name
from workup.model.arrays import Floats, Ints, Mask, normalised
from workup.model.observation import Observation


@dataclass(frozen=True)
class Sample:
    """Training rows, resolved against a network."""

    structure: Structure
    observations: Sequence[Observation]
    states: Floats
    """(rows, states of all nodes): one-hot, shared out among several values, or 0 if unknown."""

    @classmethod
    def of(
        cls, structure: Structure, examples: Sequence[Example], observations: Sequence[Observation]
    ) -> Self:
        """Set each row's diagnoses beside its findings."""
        if not examples:
            raise DataError("There are no cases to train on.")
        states = structure.one_hot(HardEvidence.of(list(map(structure.given, observations))))
        _label(structure, examples, states)
        return cls(structure, observations, states)

    def of_node(self, node: int) -> Floats:
        """Return (rows, states), with zeros where the node is unknown."""
        return self.states[:, self.structure.columns[node]]

    def known(self, scope: Scope) -> Mask:
        """Tell in which rows all of the nodes are known."""
        known = np.ones(len(self.states), bool)
        for node in scope:
            known &= self.of_node(node).any(1)
        return known

    def cells(self, scope: Scope) -> Ints:
        """Return each row's cell of a scope. It means nothing where the scope is not `known`."""
        cells = np.zeros(len(self.states), np.intp)
        for node in scope:
            cells = cells * self.structure.sizes[node] + self.of_node(node).argmax(1)
        return cells

    def counts(self, parents: Scope, states: Floats) -> Floats:
        """Sum (rows, states) by configuration, over the rows in which the parents are known."""
        counts = np.zeros((self.structure.cells(parents), states.shape[1]))
        rows = self.known(parents)
        np.add.at(counts, self.cells(parents)[rows], states[rows])
        return counts

    def network(self, smoothing: float, leak: float = 0) -> Network:
        """Count each node over the rows that have it and its parents.

            P(x | c) = (n(x, c) + s) / (n(c) + K s)

        for a node of K states whose parents have the configuration c. s is `smoothing`; 1 is the
        K2 prior. A finding's table then becomes (1 - `leak`) P(x | c) + `leak` P(x).
        """
        tables = []
        for node, parents in enumerate(self.structure.parents):
            counts = self.counts(parents, self.of_node(node))
            table = normalised(counts + smoothing)
            if self.structure.nodes[node].role != "diagnosis":
                table = (1 - leak) * table + leak * normalised(counts.sum(0) + smoothing)
            tables.append(table)
        return Network(self.structure, tables)


def _label(structure: Structure, examples: Sequence[Example], states: Floats) -> None:
    labels = {d.id for node in structure.spec.diagnosis_nodes for d in node.diagnoses}
    for example in examples:
        for label in set(example.diagnoses) - labels:
            raise DataError(
                f"The data has the diagnosis {quote_name(label)}, but the network does not. "
                f"It has: {', '.join(sorted(labels))}.",
                field="diagnoses",
            )
    for number in structure.targets:
        node, block = structure.nodes[number], states[:, structure.columns[number]]
        binary, state_ids = node.binary, node.state_ids
        for row, example in enumerate(examples):
            if binary:
                block[row, int(node.id in example.diagnoses)] = node.id not in example.unlabelled
            else:
                block[row] = [state in example.diagnoses for state in state_ids]
        for row in np.flatnonzero(block.sum(1) > 1).tolist():
            raise DataError(
                f"Case {examples[row].id or row + 1} has several diagnoses of the node "
                f"'{node.id}', whose states exclude each other. Keep one.",
                field="diagnoses",
            )
