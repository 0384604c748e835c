"""Tables that depend on the note, built on what the reader and the detectors find in it."""

from dataclasses import replace

import numpy as np

from workup.bayes.fused.reader_factors import ReadFactors
from workup.bayes.fused.residual import fit_residual, residual
from workup.bayes.fused.virtual import VirtualEvidence
from workup.bayes.inference.evidence import Facts
from workup.bayes.inference.network import Network, Supply
from workup.bayes.paper.classifiers import DiscriminativeRecipe
from workup.bayes.spec.network import NetworkSpec
from workup.bayes.text.factors import Lesson, Tensors
from workup.bayes.text.notes import Features
from workup.model.arrays import Cells, Floats, Mask, normalised, softmax
from workup.model.optimise import cross_entropy, minimise

_SHARED_SPREAD = 10.0
_OWN_SPREAD = 2.0
"""How far one configuration's weights may stray from those that all of them share."""


class ReadTables(ReadFactors[DiscriminativeRecipe]):
    """A linear classifier for each node and configuration of its parents.

        symptom:    P(s | c, note) ∝ P(s | c) · q(s) / prior(s)
        diagnosis:  P(d | c, note) ∝ P(d | c) · exp(W_c [1; q] + residual)

    c is the parents' configuration, and q the output of the topics' classifiers. With no text, the
    node's own table is left. A rare diagnosis has too few cases to fit W on its labels alone, so
    those are mixed with the posterior of the generative model, which also learns from rows without
    text.
    """

    @classmethod
    def spans(cls, spec: NetworkSpec, recipe: DiscriminativeRecipe) -> list[tuple[str, ...]]:
        """Keep room for the generative model's factors."""
        return VirtualEvidence.spans(spec, recipe)

    @classmethod
    def learn(cls, lesson: Lesson, recipe: DiscriminativeRecipe) -> tuple[Network, Tensors]:
        """Fit the symptoms' classifiers, then the diagnoses' on their output."""
        network, teacher = VirtualEvidence.fitted(lesson, recipe, text_findings=True)
        sample, features = lesson.sample, lesson.features
        structure, chances = sample.structure, teacher.chances(features)
        tensors = {name: teacher.tensors[name] for name in ("classifiers", "prior")}
        for node in structure.targets if recipe.diagnosis_arcs else ():
            name, parents = structure.nodes[node].id, structure.parents[node]
            rows = features.has_text[:, 0] & sample.known((*parents, node))
            truth, cells = sample.of_node(node)[rows], sample.cells(parents)[rows]
            taught = _taught(teacher, network, lesson, node)[rows]
            mixed = truth + recipe.distillation * (taught - truth)
            inputs, table = _with_bias(chances[rows]), np.log(network.tables[node])
            weights = _regress(inputs, mixed, table, cells)
            logits = table[cells] + np.einsum("ri,ris->rs", inputs, weights[cells])
            tensors[f"classifier.{name}"] = weights
            tensors[f"residual.{name}"] = fit_residual(
                chances[rows], features.embedding[rows], truth, logits
            )
        return network, tensors

    def supply(self, network: Network, features: Features, facts: Facts) -> Supply:
        """Return each row's tables. What the findings contradict is left out of the note."""
        chances = self.chances(self._agreeing(features, facts))
        ratios = chances / self.classifiers.prior
        tables = {
            node: normalised(network.tables[node] * ratios[:, None, columns])
            for node, columns in self.topic_columns.items()
        }
        for node in self.structure.targets if self.recipe.diagnosis_arcs else ():
            name = self.structure.nodes[node].id
            logits = (_with_bias(chances) @ self.tensors[f"classifier.{name}"]).swapaxes(0, 1)
            logits += residual(chances, features.embedding, self.tensors[f"residual.{name}"])[
                :, None
            ]
            tables[node] = softmax(
                np.log(network.tables[node]) + logits * features.has_text[:, None]
            )
        return Supply(tables=tables, outputs=tables)

    def _agreeing(self, features: Features, facts: Facts) -> Features:
        topics, given = self.topics, np.zeros_like(features.said)
        for (node, (state,)), weights in zip(facts.distinct, facts.weights.T, strict=True):
            if node in topics.index:
                given[:, topics.column[node, state]] = weights
        is_open = topics.total(given) == 0
        agrees = is_open | (topics.total(given * features.said) > 0)
        may_hold = is_open | (topics.total(given * topics.present) > 0)
        said = features.said * agrees[:, topics.owner]
        return replace(features, said=said, hints=features.hints * may_hold)


def _with_bias(chances: Floats) -> Floats:
    return np.hstack([np.ones((len(chances), 1)), chances])


def _taught(
    teacher: VirtualEvidence[DiscriminativeRecipe], network: Network, lesson: Lesson, node: int
) -> Floats:
    """Return the teacher's P(node | its parents, text) for each row."""
    structure = network.structure
    cells, parts = lesson.sample.cells(structure.parents[node]), []
    for rows, beliefs in teacher.beliefs(network, lesson.features, Facts.of([[]] * len(cells))):
        family = beliefs.log_marginal(structure.scopes[node])
        family = family.reshape(len(family), -1, structure.sizes[node])
        parts.append(softmax(family[np.arange(len(family)), cells[rows]]))
    return np.vstack(parts)


def _regress(inputs: Floats, truth: Floats, table: Floats, cells: Cells) -> Floats:
    """Return (configurations, inputs, states)."""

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
