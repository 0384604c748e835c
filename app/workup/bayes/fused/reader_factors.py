"""What the recipes that use the reader share: a classifier for each topic, and better tables."""

from dataclasses import replace
from functools import cached_property

import numpy as np

from workup.bayes.fused.classifiers import Classifiers
from workup.bayes.inference.counting import Sample
from workup.bayes.inference.network import Network
from workup.bayes.text.factors import Lesson, R, Tensors, TextFactors
from workup.bayes.text.findings import Topics
from workup.bayes.text.notes import Features
from workup.model.arrays import Floats, normalised

_FEWEST_LABELS = 10
"""With fewer rows that have both text and a topic's column, the reader's word stands in for it."""


class ReadFactors(TextFactors[R]):
    """Factors built on the topics' classifiers."""

    @cached_property
    def classifiers(self) -> Classifiers:
        """The classifiers that `learn_reading` fitted."""
        return Classifiers(self.topics, self.tensors["classifiers"], self.tensors["prior"])

    @cached_property
    def topic_columns(self) -> dict[int, slice]:
        """For each node that is a topic, its columns among the topics' states."""
        return {
            self.structure.index[node.id]: columns
            for node, columns in zip(self.topics.nodes, self.topics.columns, strict=True)
            if node.id in self.structure.index
        }

    def chances(self, features: Features) -> Floats:
        """Return the classifiers' probabilities. For a row with no text, their priors."""
        chances = self.classifiers.probabilities(features.said, features.hints)
        return np.where(features.has_text, chances, self.classifiers.prior)


def column_labels(sample: Sample, topics: Topics) -> Floats:
    """Return the table's value of each topic, with zeros where it has none."""
    labels = np.zeros((len(sample.states), len(topics.owner)))
    for node, columns in zip(topics.nodes, topics.columns, strict=True):
        if node.id in sample.structure.index:
            labels[:, columns] = sample.of_node(sample.structure.index[node.id])
    return labels


def reader_labels(lesson: Lesson) -> Floats:
    """Return the reader's value of each topic. What a note does not mention counts as absent."""
    topics, said = lesson.topics, lesson.features.said
    silent = (topics.total(said) == 0)[:, topics.owner]
    return topics.normalised(said + silent * (1 - topics.present)) * lesson.features.has_text


def learn_reading(lesson: Lesson, smoothing: float, omission: float) -> tuple[Network, Tensors]:
    """Fit the classifiers, and count tables in which a note fills in for an empty column."""
    sample, topics, features = lesson.sample, lesson.topics, lesson.features
    labels = column_labels(sample, topics) * features.has_text
    has_column = (topics.total(labels).sum(0) >= _FEWEST_LABELS)[topics.owner]
    labels = np.where(has_column, labels, reader_labels(lesson))
    inputs = (topics, features.said, features.hints, labels, lesson.resemblance)
    literal = Classifiers.fit(*inputs, omission=0)
    ratios = literal.probabilities(features.said, features.hints) / literal.prior
    structure, tables, states = (
        sample.structure,
        sample.network(smoothing).tables,
        sample.states.copy(),
    )
    for topic, columns in zip(topics.nodes, topics.columns, strict=True):
        if (node := structure.index.get(topic.id)) is None:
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
