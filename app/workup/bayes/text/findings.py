"""The findings that a note can speak of, laid out side by side."""

import re

import numpy as np

from workup.bayes.spec.network import NetworkSpec
from workup.model.arrays import Floats
from workup.model.observation import Observation
from workup.model.statements import Statement, StatementReader
from workup.text.reader import Reader


class Topics:
    """A network's symptoms, its other nodes that have text rules, and its `text_findings`."""

    def __init__(self, spec: NetworkSpec, reader: Reader) -> None:
        spoken = (n for n in spec.nodes if n.is_finding and (n.role == "symptom" or n.reads))
        self.language = spec.language
        self.nodes = (*spoken, *spec.text_findings)
        self.index = {node.id: topic for topic, node in enumerate(self.nodes)}
        names = "|".join(re.escape(node.name) for node in self.nodes)
        self.names = re.compile(rf"\b(?:{names})\b", re.IGNORECASE)
        sizes = [len(node.states) for node in self.nodes]
        self.owner = np.repeat(np.arange(len(sizes)), sizes)
        """The topic of each column. There is a column for each state of each topic."""
        self.starts = np.cumsum([0, *sizes])[:-1]
        self.columns = [slice(at, at + size) for at, size in zip(self.starts, sizes, strict=True)]
        self.column = {
            (node.id, state): start + offset
            for node, start in zip(self.nodes, self.starts.tolist(), strict=True)
            for offset, state in enumerate(node.state_ids)
        }
        self.present = np.array([s != n.absent for n in self.nodes for s in n.state_ids], float)
        self._has_unlisted = bool(spec.text_findings)
        self._unlisted = StatementReader([node.finding() for node in spec.text_findings], reader)
        self.reader = self._unlisted.reader
        """The given reader, taught the names of `text_findings`."""

    def statements(self, observation: Observation) -> list[Statement]:
        """Return what the text says of every topic."""
        of_nodes = (s for s in observation.statements if s.finding.id in self.index)
        mentions = observation.reading.mentions if self._has_unlisted else ()
        return [*of_nodes, *self._unlisted.read(mentions)]

    def total(self, values: Floats) -> Floats:
        """Sum the last axis within each topic."""
        return np.add.reduceat(values, self.starts, axis=-1)

    def spread(self, values: Floats) -> Floats:
        """Repeat each topic's value, on the last axis, for each of its states."""
        return values.take(self.owner, -1)

    def normalised(self, weights: Floats) -> Floats:
        """Scale the last axis to sum to 1 within each topic, or leave it at 0."""
        return weights / self.spread(np.maximum(self.total(weights), 1e-300))
