"""The findings that a note can speak of, laid out side by side."""

import re

import numpy as np

from workup.bayes.inference.layout import StateLayout
from workup.bayes.spec.network import NetworkSpec
from workup.model.observation import Observation
from workup.model.statements import Statement, StatementReader
from workup.text.reader import Reader


class NoteFindings(StateLayout):
    """A network's symptoms, its other nodes that have text rules, and its `text_findings`."""

    def __init__(self, spec: NetworkSpec, reader: Reader) -> None:
        in_notes = (n for n in spec.nodes if n.is_finding and (n.role == "symptom" or n.reads))
        self.language = spec.language
        self.nodes = (*in_notes, *spec.text_findings)
        self.index = {node.id: number for number, node in enumerate(self.nodes)}
        names = "|".join(re.escape(node.name) for node in self.nodes)
        self.names = re.compile(rf"\b(?:{names})\b", re.IGNORECASE)
        super().__init__([len(node.states) for node in self.nodes])
        self.column = {
            (node.id, state): start + offset
            for node, start in zip(self.nodes, self.starts.tolist(), strict=True)
            for offset, state in enumerate(node.state_ids)
        }
        self.present = np.array([s != n.absent for n in self.nodes for s in n.state_ids], float)
        """(states,): 0 for the state that stands for absence, and 1 for any other."""
        self._has_unlisted = bool(spec.text_findings)
        self._unlisted = StatementReader([node.finding() for node in spec.text_findings], reader)
        self.reader = self._unlisted.reader
        """The given reader, taught the names of `text_findings`."""

    def statements(self, observation: Observation) -> list[Statement]:
        """Return what the text says of every finding."""
        of_nodes = (s for s in observation.statements if s.finding.id in self.index)
        mentions = observation.reading.mentions if self._has_unlisted else ()
        return [*of_nodes, *self._unlisted.read(mentions)]
