"""The note as virtual evidence on each finding that it can speak of."""

from collections.abc import Iterator
from functools import cached_property
from typing import Self

import numpy as np

from workup.bayes.fused.reader_factors import ReadFactors, learn_reading, reader_labels
from workup.bayes.inference.evidence import Facts
from workup.bayes.inference.junction import Beliefs, Factor
from workup.bayes.inference.network import Network, Supply
from workup.bayes.spec.network import NetworkSpec
from workup.bayes.text.factors import Lesson, R, Tensors
from workup.bayes.text.notes import Features
from workup.errors import SpecError
from workup.model.arrays import Cells, Floats, normalised


class VirtualEvidence(ReadFactors[R]):
    """A classifier's probability over its training prior is the likelihood of the note.

        P(note | s) ∝ P(s | note) / P(s) = q(s) / prior(s),  for each state s of a topic

    Each of `text_findings` is no node, so it has a table of its own, counted from the reader's
    word, through which that likelihood reaches its parents: Σ_s P(s | parents) q(s) / prior(s).
    """

    @classmethod
    def spans(cls, spec: NetworkSpec, recipe: R) -> list[tuple[str, ...]]:
        """Name the parents of each text finding."""
        return [finding.parents for finding in spec.text_findings]

    @classmethod
    def learn(cls, lesson: Lesson, recipe: R) -> tuple[Network, Tensors]:
        """Fit the classifiers and count the tables."""
        if not lesson.topics.nodes:
            raise SpecError(
                "This kind takes a note only as evidence on symptoms, and the network has none. "
                "Add some, or use `bn-gen-text` or `bn-discr-text`.",
                field="network",
            )
        network, factors = cls.fitted(lesson, recipe, text_findings=True)
        return network, factors.tensors

    @classmethod
    def fitted(cls, lesson: Lesson, recipe: R, *, text_findings: bool) -> tuple[Network, Self]:
        """Return the network, and factors that other recipes can build on."""
        network, learnt = learn_reading(lesson, recipe.smoothing, recipe.omission)
        sample, topics = lesson.sample, lesson.topics
        structure, tensors, labels = sample.structure, dict(learnt), reader_labels(lesson)
        for finding in structure.spec.text_findings if text_findings else ():
            states = labels[:, topics.columns[topics.index[finding.id]]]
            counts = sample.counts(structure.scope(finding.parents), states)
            tensors[f"text_table.{finding.id}"] = normalised(counts + recipe.smoothing)
        return network, cls(structure, topics, recipe, tensors)

    def supply(self, network: Network, features: Features, facts: Facts) -> Supply:
        """Return the likelihood of each row's note. A node with a fact takes none from it."""
        chances, columns = self.chances(features), self._node_columns
        settled = self.structure.settled(facts)
        likelihood = np.ones(settled.shape)
        likelihood[:, columns] = (chances / self.classifiers.prior)[:, : len(columns)]
        likelihood[settled] = 1
        reported = self.topic_columns if features.has_text.any() else {}
        return Supply(
            likelihood=likelihood,
            factors=list(self._on_diagnoses(chances, features)),
            outputs={node: chances[:, None, where] for node, where in reported.items()},
        )

    def beliefs(
        self, network: Network, features: Features, facts: Facts
    ) -> Iterator[tuple[slice, Beliefs]]:
        """Infer any number of rows, a batch at a time."""
        for rows in self.structure.batches(len(facts.weights)):
            part = Facts(facts.distinct, facts.weights[rows])
            yield rows, network.infer(part, self.supply(network, features[rows], part)).beliefs

    def _on_diagnoses(self, chances: Floats, features: Features) -> Iterator[Factor]:
        for finding in self.structure.spec.text_findings:
            if (table := self.tensors.get(f"text_table.{finding.id}")) is not None:
                columns = self.topics.columns[self.topics.index[finding.id]]
                ratios = chances[:, columns] / self.classifiers.prior[columns]
                yield Factor(self.structure.scope(finding.parents), np.log(ratios @ table.T))

    @cached_property
    def _node_columns(self) -> Cells:
        """Where the nodes' topics, which come first, lie among the states of all nodes."""
        every = np.arange(self.structure.columns[-1].stop)
        return np.concatenate(
            [every[:0], *(every[self.structure.columns[n]] for n in self.topic_columns)]
        )
