"""Kind `bn-discr-text`: the text is a parent of the diagnoses and symptoms."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from workup.bayes.arrays import Floats, normalised, softmax
from workup.bayes.facts import Facts
from workup.bayes.network import Network, Supply
from workup.bayes.paper.classifiers import DiscriminativeRecipe, NeuralTables
from workup.bayes.structure import Structure
from workup.bayes.text.factors import Lesson, Tensors, TextFactors
from workup.bayes.text.fitting import cross_entropy, minimise
from workup.bayes.text.model import TextNetwork
from workup.bayes.text.notes import Features
from workup.bayes.text.read_factors import ReadFactors, learn_reading
from workup.bayes.text.residual import fit_residual, residual
from workup.bayes.text.topics import Topics

_WEIGHT_SPREAD = 3.0


class ReadTables(ReadFactors[DiscriminativeRecipe]):
    """A classifier for each node and configuration of its parents.

    A node's classifiers share their weights, and take their biases from its table. A rare
    configuration then needs no notes of its own, and with no text the table itself is left.
    """

    @classmethod
    def learn(cls, lesson: Lesson, recipe: DiscriminativeRecipe) -> tuple[Network, Tensors]:
        """Fit the symptoms' classifiers, then the diagnoses' on their output."""
        network, learnt = learn_reading(lesson, recipe.smoothing, recipe.omission)
        sample, features, tensors = lesson.sample, lesson.features, dict(learnt)
        structure = sample.structure
        chances = cls(structure, lesson.topics, recipe, tensors).chances(features)
        for node in structure.targets if recipe.diagnosis_arcs else ():
            parents = structure.parents[node]
            rows = features.has_text[:, 0] & sample.known((*parents, node))
            truth, findings = sample.of_node(node)[rows], chances[rows]
            biases = np.log(network.tables[node])[sample.cells(parents)[rows]]
            shown = _effects(structure, lesson.topics, node)
            weights = _regress(findings * shown, truth, biases)
            logits = biases + weights[0] + findings @ weights[1:]
            combined = fit_residual(findings, features.embedding[rows], truth, logits)
            combined[: len(weights)] += weights
            tensors[f"classifier.{structure.nodes[node].id}"] = combined
        return network, tensors

    def supply(self, network: Network, features: Features, facts: Facts) -> Supply:
        """Return each row's tables. What the table contradicts is left out of the note."""
        chances = self.chances(self._agreeing(features, facts))
        ratios = chances / self.classifiers.prior
        tables = {
            node: normalised(network.tables[node] * ratios[:, None, columns])
            for node, columns in self.topic_columns.items()
        }
        for node in self.structure.targets:
            weights = self.tensors.get(f"classifier.{self.structure.nodes[node].id}")
            if weights is not None:
                logits = residual(chances, features.embedding, weights) * features.has_text
                tables[node] = softmax(np.log(network.tables[node]) + logits[:, None])
        return Supply(tables=tables)

    def outputs(self, features: Features, supply: Supply) -> Mapping[int, Floats]:
        """Return the case's tables."""
        return {node: table[0] for node, table in supply.tables.items()}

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


def _effects(structure: Structure, topics: Topics, diagnosis: int) -> Floats:
    """Return 1 for each present state of the topics that the diagnosis causes."""
    caused = {structure.nodes[diagnosis].id}
    for node in (*structure.nodes, *structure.spec.text_findings):
        if caused.intersection(node.parents):
            caused.add(node.id)
    return np.array([node.id in caused for node in topics.nodes])[topics.owner] * topics.present


def _regress(findings: Floats, truth: Floats, biases: Floats) -> Floats:
    inputs = np.hstack([np.ones((len(findings), 1)), findings])

    def loss(weights: Floats) -> tuple[float, Floats]:
        value, gradient = cross_entropy(biases + inputs @ weights, truth)
        return value, inputs.T @ gradient

    return minimise(loss, np.zeros((inputs.shape[1], truth.shape[1])), _WEIGHT_SPREAD)


class DiscriminativeNetwork(TextNetwork[DiscriminativeRecipe]):
    """The paper's BN-discr-text with `paper`, and otherwise the same with the reader's findings."""

    recipe_type = DiscriminativeRecipe

    @classmethod
    def _factors_for(cls, recipe: DiscriminativeRecipe) -> type[TextFactors[DiscriminativeRecipe]]:
        return NeuralTables if recipe.paper else ReadTables

    def _text_arcs(self) -> list[tuple[str | None, str | None]]:
        return [(None, node) for node in self._spoken_nodes(self._recipe.diagnosis_arcs)]
