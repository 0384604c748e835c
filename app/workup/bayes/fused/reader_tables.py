"""Tables that depend on the note, built on what the reader and the detectors find in it."""

from dataclasses import replace

import numpy as np

from workup.bayes.fused.reader_factors import ReaderFactors
from workup.bayes.fused.residual import fit_residual, residual
from workup.bayes.fused.virtual import VirtualEvidence
from workup.bayes.inference.evidence import HardEvidence
from workup.bayes.inference.network import Network, SoftEvidence
from workup.bayes.settings import DiscriminativeSettings
from workup.bayes.spec.network import NetworkSpec
from workup.bayes.text.factors import TrainingData
from workup.bayes.text.notes import Features
from workup.model.arrays import Floats, Ints, Mask, Tensors, normalised, softmax
from workup.model.optimise import cross_entropy, minimise

_SHARED_SPREAD = 10.0
_OWN_SPREAD = 2.0
"""How far one configuration's weights may stray from those that all of them share."""


class ReaderTables(ReaderFactors[DiscriminativeSettings]):
    """A linear classifier for each node and configuration of its parents.

        symptom:    P(s | c, note) ∝ P(s | c) · q(s) / prior(s)
        diagnosis:  P(d | c, note) ∝ P(d | c) · exp(W_c [1; q] + residual)

    c is the parents' configuration, and q the output of the findings' classifiers. With no text,
    the node's own table is left. A rare diagnosis has too few cases to fit W on its labels alone,
    so those are mixed with the posterior of the generative model, which also learns from rows
    without text.
    """

    @classmethod
    def spans(cls, spec: NetworkSpec, settings: DiscriminativeSettings) -> list[tuple[str, ...]]:
        """Keep room for the generative model's factors."""
        return VirtualEvidence.spans(spec, settings)

    @classmethod
    def fit(cls, data: TrainingData, settings: DiscriminativeSettings) -> tuple[Network, Tensors]:
        """Fit the symptoms' classifiers, then the diagnoses' on their output."""
        network, teacher = VirtualEvidence.fitted(data, settings, text_findings=True)
        sample, features = data.sample, data.features
        structure, probabilities = sample.structure, teacher.probabilities(features)
        tensors = {name: teacher.tensors[name] for name in ("classifiers", "prior")}
        for node in structure.targets if settings.diagnosis_arcs else ():
            name, parents = structure.nodes[node].id, structure.parents[node]
            rows = features.has_text[:, 0] & sample.known((*parents, node))
            truth, cells = sample.of_node(node)[rows], sample.cells(parents)[rows]
            taught = _teacher_posterior(teacher, network, data, node)[rows]
            mixed = truth + settings.distillation * (taught - truth)
            inputs, table = _with_bias(probabilities[rows]), np.log(network.tables[node])
            weights = _regress(inputs, mixed, table, cells)
            logits = table[cells] + np.einsum("ri,ris->rs", inputs, weights[cells])
            tensors[f"classifier.{name}"] = weights
            tensors[f"residual.{name}"] = fit_residual(
                probabilities[rows], features.embedding[rows], truth, logits
            )
        return network, tensors

    def evidence(self, network: Network, features: Features, hard: HardEvidence) -> SoftEvidence:
        """Return each row's tables. What the findings contradict is left out of the note."""
        probabilities = self.probabilities(self._agreeing(features, hard))
        ratios = probabilities / self.classifiers.prior
        tables = {
            node: normalised(network.tables[node] * ratios[:, None, columns])
            for node, columns in self.finding_columns.items()
        }
        for node in self.structure.targets if self.settings.diagnosis_arcs else ():
            name = self.structure.nodes[node].id
            logits = (_with_bias(probabilities) @ self.tensors[f"classifier.{name}"]).swapaxes(0, 1)
            rest = residual(probabilities, features.embedding, self.tensors[f"residual.{name}"])
            shift = (logits + rest[:, None]) * features.has_text[:, None]
            tables[node] = softmax(np.log(network.tables[node]) + shift)
        return SoftEvidence(tables=tables, outputs=tables)

    def _agreeing(self, features: Features, hard: HardEvidence) -> Features:
        findings, given = self.findings, np.zeros_like(features.stated)
        for (node, (state,)), weights in zip(hard.distinct, hard.weights.T, strict=True):
            if node in findings.index:
                given[:, findings.column[node, state]] = weights
        is_open = findings.total(given) == 0
        agrees = is_open | (findings.total(given * features.stated) > 0)
        may_hold = is_open | (findings.total(given * findings.present) > 0)
        stated = features.stated * agrees[:, findings.owner]
        return replace(features, stated=stated, detections=features.detections * may_hold)


def _with_bias(probabilities: Floats) -> Floats:
    return np.hstack([np.ones((len(probabilities), 1)), probabilities])


def _teacher_posterior(
    teacher: VirtualEvidence[DiscriminativeSettings],
    network: Network,
    data: TrainingData,
    node: int,
) -> Floats:
    """Return the teacher's P(node | its parents, text) for each row."""
    structure = network.structure
    cells, parts = data.sample.cells(structure.parents[node]), []
    unobserved = HardEvidence.of([[]] * len(cells))
    for rows, beliefs in teacher.beliefs(network, data.features, unobserved):
        family = beliefs.log_marginal(structure.scopes[node])
        family = family.reshape(len(family), -1, structure.sizes[node])
        parts.append(softmax(family[np.arange(len(family)), cells[rows]]))
    return np.vstack(parts)


def _regress(inputs: Floats, truth: Floats, table: Floats, cells: Ints) -> Floats:
    """Fit W for each configuration, under a prior centred on one W that is fitted to all.

    Return (configurations, inputs, states).
    """

    def fit(rows: Mask, centre: Floats, spread: float) -> Floats:
        own, wanted, biases = inputs[rows], truth[rows], table[cells[rows]]

        def loss(weights: Floats) -> tuple[float, Floats]:
            value, gradient = cross_entropy(biases + own @ weights, wanted)
            return value, own.T @ gradient

        return minimise(loss, centre, spread)

    shared = fit(cells >= 0, np.zeros((inputs.shape[1], truth.shape[1])), _SHARED_SPREAD)
    weights = np.repeat(shared[None], len(table), axis=0)
    for cell in np.unique(cells):
        weights[cell] = fit(cells == cell, shared, _OWN_SPREAD)
    return weights
