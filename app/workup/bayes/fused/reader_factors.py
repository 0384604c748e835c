"""What the factors that use the reader share: the findings' classifiers, and the tables."""

from dataclasses import replace
from functools import cached_property

import numpy as np

from workup.bayes.fused.classifiers import Classifiers
from workup.bayes.inference.counting import Sample
from workup.bayes.inference.network import Network
from workup.bayes.text.factors import S, TextFactors, TrainingData
from workup.bayes.text.findings import NoteFindings
from workup.bayes.text.notes import Features
from workup.model.arrays import Floats, Tensors, normalised

_FEWEST_LABELS = 10
"""With fewer rows that have both text and a finding's column, the reader gives the labels."""


class ReaderFactors(TextFactors[S]):
    """Factors built on the findings' classifiers."""

    @cached_property
    def classifiers(self) -> Classifiers:
        """The classifiers that `fit_reading` fitted."""
        return Classifiers(self.findings, self.tensors["classifiers"], self.tensors["prior"])

    @cached_property
    def finding_columns(self) -> dict[int, slice]:
        """For each node that a note can speak of, its columns among the findings' states."""
        return {
            self.structure.index[node.id]: columns
            for node, columns in zip(self.findings.nodes, self.findings.columns, strict=True)
            if node.id in self.structure.index
        }

    def probabilities(self, features: Features) -> Floats:
        """Return the classifiers' probabilities. For a row with no text, their priors."""
        probabilities = self.classifiers.probabilities(features.stated, features.detections)
        return np.where(features.has_text, probabilities, self.classifiers.prior)


def column_labels(sample: Sample, findings: NoteFindings) -> Floats:
    """Return the table's value of each finding, with zeros where it has none."""
    labels = np.zeros((len(sample.states), findings.width))
    for node, columns in zip(findings.nodes, findings.columns, strict=True):
        if node.id in sample.structure.index:
            labels[:, columns] = sample.of_node(sample.structure.index[node.id])
    return labels


def reader_labels(data: TrainingData) -> Floats:
    """Return the reader's value of each finding. What a note does not mention counts as absent."""
    findings, stated = data.findings, data.features.stated
    silent = (findings.total(stated) == 0)[:, findings.owner]
    return findings.normalised(stated + silent * (1 - findings.present)) * data.features.has_text


def fit_reading(data: TrainingData, smoothing: float, omission: float) -> tuple[Network, Tensors]:
    """Fit the classifiers, and count tables in which a note fills in for an empty column.

    That is one step of EM: the empty cell is counted as P(s | parents) · q(s) / prior(s).
    """
    sample, findings, features = data.sample, data.findings, data.features
    labels = column_labels(sample, findings) * features.has_text
    has_column = (findings.total(labels).sum(0) >= _FEWEST_LABELS)[findings.owner]
    labels = np.where(has_column, labels, reader_labels(data))
    inputs = (findings, features.stated, features.detections, labels, data.resemblance)
    literal = Classifiers.fit(*inputs, omission=0)
    ratios = literal.probabilities(features.stated, features.detections) / literal.prior
    structure, tables = sample.structure, sample.network(smoothing).tables
    states = sample.states.copy()
    for finding, columns in zip(findings.nodes, findings.columns, strict=True):
        if (node := structure.index.get(finding.id)) is None:
            continue
        expected = normalised(
            tables[node][sample.cells(structure.parents[node])] * ratios[:, columns]
        )
        rows = features.has_text[:, 0] & ~sample.known((node,))
        filled = expected if has_column[columns.start] else labels[:, columns]
        states[rows, structure.columns[node]] = filled[rows]
    classifiers = Classifiers.fit(*inputs, omission=omission)
    tensors = {"classifiers": classifiers.weights, "prior": classifiers.prior}
    return replace(sample, states=states).network(smoothing), tensors
