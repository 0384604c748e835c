"""The likelihood of a note, built on what the reader and the detectors find in it."""

from collections.abc import Iterator
from typing import Self

import numpy as np

from workup.bayes.arrays import normalised
from workup.bayes.facts import Facts
from workup.bayes.junction import Beliefs, Factor
from workup.bayes.network import Network, Supply
from workup.bayes.spec import NetworkSpec
from workup.bayes.text.factors import Lesson, Tensors, VariantRecipe
from workup.bayes.text.notes import Features
from workup.bayes.text.read_factors import ReadFactors, learn_reading, reader_labels
from workup.bayes.text.residual import fit_residual, residual


class ReadLikelihood(ReadFactors[VariantRecipe]):
    """P(text | nodes), in three parts whose cost is linear in the number of symptoms.

    What the note says of a symptom depends on that symptom. Each of `text_findings` has a table
    of its own, counted from the reader's word. The rest of the embedding is Gaussian.
    """

    @classmethod
    def spans(cls, spec: NetworkSpec, recipe: VariantRecipe) -> list[tuple[str, ...]]:
        """Name the parents of each text finding."""
        return [finding.parents for finding in spec.text_findings]

    @classmethod
    def of_findings(cls, lesson: Lesson, recipe: VariantRecipe) -> tuple[Network, Self]:
        """Fit the first two parts."""
        network, learnt = learn_reading(lesson, recipe.smoothing, recipe.omission)
        sample, topics = lesson.sample, lesson.topics
        structure, tensors, labels = sample.structure, dict(learnt), reader_labels(lesson)
        for finding in structure.spec.text_findings if recipe.diagnosis_arcs else ():
            states = labels[:, topics.columns[topics.index[finding.id]]]
            counts = sample.counts(structure.scope(finding.parents), states)
            tensors[f"text_table.{finding.id}"] = normalised(counts + recipe.smoothing)
        return network, cls(structure, topics, recipe, tensors)

    @classmethod
    def learn(cls, lesson: Lesson, recipe: VariantRecipe) -> tuple[Network, Tensors]:
        """Fit all three parts."""
        network, partial = cls.of_findings(lesson, recipe)
        sample, features, tensors = lesson.sample, lesson.features, dict(partial.tensors)
        structure, rows = sample.structure, features.has_text[:, 0]
        findings, embedding = partial.chances(features)[rows], features.embedding[rows]
        facts = Facts.of(list(map(structure.given, sample.observations)))
        for node in structure.targets if recipe.diagnosis_arcs else ():
            batches = partial.beliefs(network, features, facts)
            logits = np.vstack([beliefs.log_marginal((node,)) for _, beliefs in batches])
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
        return Supply(likelihood=self.virtual_evidence(chances, facts), factors=factors)

    def beliefs(
        self, network: Network, features: Features, facts: Facts
    ) -> Iterator[tuple[slice, Beliefs]]:
        """Infer any number of rows, a batch at a time."""
        for rows in self.structure.batches(len(facts.weights)):
            part = Facts(facts.distinct, facts.weights[rows])
            yield rows, network.infer(part, self.supply(network, features[rows], part)).beliefs
