"""The note as virtual evidence on each finding that it can speak of."""

from collections.abc import Iterator
from functools import cached_property
from typing import Self

import numpy as np

from workup.bayes.fused.reader_factors import ReaderFactors, fit_reading, reader_labels
from workup.bayes.inference.evidence import HardEvidence
from workup.bayes.inference.junction import Beliefs, Factor
from workup.bayes.inference.network import Network, SoftEvidence
from workup.bayes.spec.network import NetworkSpec
from workup.bayes.text.factors import S, TrainingData
from workup.bayes.text.notes import Features
from workup.errors import SpecError
from workup.model.arrays import Floats, Ints, Tensors, normalised


class VirtualEvidence(ReaderFactors[S]):
    """A classifier's probability over its training prior is the likelihood of the note.

        P(note | s) ∝ P(s | note) / P(s) = q(s) / prior(s),  for each state s of a finding

    Each of `text_findings` is no node, so it has a table of its own, counted from the reader's
    word, through which that likelihood reaches its parents: Σ_s P(s | parents) q(s) / prior(s).
    """

    @classmethod
    def spans(cls, spec: NetworkSpec, settings: S) -> list[tuple[str, ...]]:
        """Name the parents of each text finding."""
        return [finding.parents for finding in spec.text_findings]

    @classmethod
    def fit(cls, data: TrainingData, settings: S) -> tuple[Network, Tensors]:
        """Fit the classifiers and count the tables."""
        if not data.findings.nodes:
            raise SpecError(
                "This kind takes a note only as evidence on symptoms, and the network has none. "
                "Add some, or use `bn-gen-text` or `bn-discr-text`.",
                field="network",
            )
        network, factors = cls.fitted(data, settings, text_findings=True)
        return network, factors.tensors

    @classmethod
    def fitted(
        cls, data: TrainingData, settings: S, *, text_findings: bool
    ) -> tuple[Network, Self]:
        """Return the network, and factors that other kinds can build on."""
        network, learnt = fit_reading(data, settings.smoothing, settings.omission)
        sample, findings = data.sample, data.findings
        structure, tensors, labels = sample.structure, dict(learnt), reader_labels(data)
        for finding in structure.spec.text_findings if text_findings else ():
            states = labels[:, findings.columns[findings.index[finding.id]]]
            counts = sample.counts(structure.scope(finding.parents), states)
            tensors[f"text_table.{finding.id}"] = normalised(counts + settings.smoothing)
        return network, cls(structure, findings, settings, tensors)

    def evidence(self, network: Network, features: Features, hard: HardEvidence) -> SoftEvidence:
        """Return the likelihood of each row's note. An observed node takes none from it."""
        probabilities, columns = self.probabilities(features), self._node_columns
        settled = self.structure.settled(hard)
        likelihood = np.ones(settled.shape)
        likelihood[:, columns] = (probabilities / self.classifiers.prior)[:, : len(columns)]
        likelihood[settled] = 1
        reported = self.finding_columns if features.has_text.any() else {}
        return SoftEvidence(
            likelihood=likelihood,
            factors=list(self._on_diagnoses(probabilities, features)),
            outputs={node: probabilities[:, None, where] for node, where in reported.items()},
        )

    def beliefs(
        self, network: Network, features: Features, hard: HardEvidence
    ) -> Iterator[tuple[slice, Beliefs]]:
        """Infer any number of rows, a batch at a time."""
        for rows in self.structure.batches(len(hard.weights)):
            part = HardEvidence(hard.distinct, hard.weights[rows])
            yield rows, network.infer(part, self.evidence(network, features[rows], part)).beliefs

    def _on_diagnoses(self, probabilities: Floats, features: Features) -> Iterator[Factor]:
        for finding in self.structure.spec.text_findings:
            if (table := self.tensors.get(f"text_table.{finding.id}")) is not None:
                columns = self.findings.columns[self.findings.index[finding.id]]
                ratios = probabilities[:, columns] / self.classifiers.prior[columns]
                yield Factor(self.structure.scope(finding.parents), np.log(ratios @ table.T))

    @cached_property
    def _node_columns(self) -> Ints:
        """Where the findings that are nodes, which come first, lie among all nodes' states."""
        every = np.arange(self.structure.width)
        return np.concatenate(
            [every[:0], *(every[self.structure.columns[n]] for n in self.finding_columns)]
        )
