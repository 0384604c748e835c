"""Kind `bn-gen-text`: the text is a child of the diagnoses and symptoms."""

import numpy as np

from workup.bayes.arrays import Floats, normalised
from workup.bayes.facts import Facts
from workup.bayes.junction import Factor
from workup.bayes.network import Network, Supply
from workup.bayes.paper.gaussians import CellGaussians, GenerativeRecipe
from workup.bayes.spec import NetworkSpec
from workup.bayes.text.factors import Lesson, Tensors, TextFactors
from workup.bayes.text.model import TextNetwork
from workup.bayes.text.notes import Features
from workup.bayes.text.read_factors import ReadFactors, learn_reading, reader_labels
from workup.bayes.text.residual import fit_residual, residual


class ReadLikelihood(ReadFactors[GenerativeRecipe]):
    """P(text | nodes), in three parts that each cost the same however many symptoms there are.

    What the note says of a symptom depends on that symptom. Each of `text_findings` has a table
    of its own, counted from the reader's word. The rest of the embedding is Gaussian.
    """

    @classmethod
    def spans(cls, spec: NetworkSpec, recipe: GenerativeRecipe) -> list[tuple[str, ...]]:
        """Name the parents of each text finding."""
        return [finding.parents for finding in spec.text_findings]

    @classmethod
    def learn(cls, lesson: Lesson, recipe: GenerativeRecipe) -> tuple[Network, Tensors]:
        """Fit the three parts in turn."""
        network, learnt = learn_reading(lesson, recipe.smoothing, recipe.omission)
        if not recipe.diagnosis_arcs:
            return network, learnt
        sample, topics, features = lesson.sample, lesson.topics, lesson.features
        structure, tensors, labels = sample.structure, dict(learnt), reader_labels(lesson)
        for finding in structure.spec.text_findings:
            states = labels[:, topics.columns[topics.index[finding.id]]]
            counts = sample.counts(structure.scope(finding.parents), states)
            tensors[f"text_table.{finding.id}"] = normalised(counts + recipe.smoothing)
        partial = cls(structure, topics, recipe, tensors)
        rows = features.has_text[:, 0]
        findings, embedding = partial.chances(features)[rows], features.embedding[rows]
        for node, logits in partial.log_marginals(network, lesson).items():
            weights = fit_residual(findings, embedding, sample.of_node(node)[rows], logits[rows])
            tensors[f"residual.{structure.nodes[node].id}"] = weights
        return network, tensors

    def supply(self, network: Network, features: Features, facts: Facts) -> Supply:
        """Return the likelihood of each row's text."""
        structure, chances = self.structure, self.chances(features)
        ratios = chances / self.classifiers.prior
        factors = []
        for topic, columns in zip(self.topics.nodes, self.topics.columns, strict=True):
            if (table := self.tensors.get(f"text_table.{topic.id}")) is not None:
                likelihood = np.log(ratios[:, columns] @ table.T)
                factors.append(Factor(structure.scope(topic.parents), likelihood))
        for node in structure.targets:
            if (weights := self.tensors.get(f"residual.{structure.nodes[node].id}")) is not None:
                likelihood = residual(chances, features.embedding, weights)
                factors.append(Factor((node,), likelihood * features.has_text))
        return Supply(likelihoods=self.virtual_evidence(chances, facts), factors=factors)

    def log_marginals(self, network: Network, lesson: Lesson) -> dict[int, Floats]:
        """Return what the factors so far make of each diagnosis node in the training rows."""
        structure, observations = self.structure, lesson.sample.observations
        parts: dict[int, list[Floats]] = {node: [] for node in structure.targets}
        for rows in structure.batches(len(observations)):
            facts = Facts.of(list(map(structure.given, observations[rows])))
            posterior = network.infer(facts, self.supply(network, lesson.features[rows], facts))
            for node, marginals in parts.items():
                marginals.append(posterior.beliefs.log_marginal((node,)))
        return {node: np.vstack(marginals) for node, marginals in parts.items()}


class GenerativeNetwork(TextNetwork[GenerativeRecipe]):
    """The paper's BN-gen-text with `paper`, and otherwise the same with the reader's findings."""

    recipe_type = GenerativeRecipe

    @classmethod
    def _factors_for(cls, recipe: GenerativeRecipe) -> type[TextFactors[GenerativeRecipe]]:
        return CellGaussians if recipe.paper else ReadLikelihood

    def _text_arcs(self) -> list[tuple[str | None, str | None]]:
        return [(node, None) for node in self._spoken_nodes(self._recipe.diagnosis_arcs)]
