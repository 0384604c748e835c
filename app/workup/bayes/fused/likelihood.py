"""The likelihood of a note, built on what the reader and the detectors find in it."""

from collections.abc import Iterator

import numpy as np

from workup.bayes.fused.residual import fit_residual, residual
from workup.bayes.fused.virtual import VirtualEvidence
from workup.bayes.inference.evidence import HardEvidence
from workup.bayes.inference.junction import Factor
from workup.bayes.inference.network import Network
from workup.bayes.settings import VariantSettings
from workup.bayes.text.factors import TrainingData
from workup.bayes.text.notes import Features
from workup.model.arrays import Floats, Tensors


class ReaderLikelihood(VirtualEvidence[VariantSettings]):
    """P(text | nodes), at a cost that is linear in the number of symptoms.

    What the note says of a finding depends on that finding. The rest of the embedding is Gaussian.
    """

    @classmethod
    def fit(cls, data: TrainingData, settings: VariantSettings) -> tuple[Network, Tensors]:
        """Fit the findings' part, then the Gaussians on what it leaves unexplained."""
        network, partial = cls.fitted(data, settings, text_findings=settings.diagnosis_arcs)
        sample, features, tensors = data.sample, data.features, dict(partial.tensors)
        structure, rows = sample.structure, features.has_text[:, 0]
        covariates, embedding = partial.probabilities(features)[rows], features.embedding[rows]
        hard = HardEvidence.of(list(map(structure.given, sample.observations)))
        for node in structure.targets if settings.diagnosis_arcs else ():
            batches = partial.beliefs(network, features, hard)
            logits = np.vstack([beliefs.log_marginal((node,)) for _, beliefs in batches])
            weights = fit_residual(covariates, embedding, sample.of_node(node)[rows], logits[rows])
            tensors[f"residual.{structure.nodes[node].id}"] = weights
        return network, tensors

    def _on_diagnoses(self, probabilities: Floats, features: Features) -> Iterator[Factor]:
        yield from super()._on_diagnoses(probabilities, features)
        for node in self.structure.targets:
            weights = self.tensors.get(f"residual.{self.structure.nodes[node].id}")
            if weights is not None:
                likelihood = residual(probabilities, features.embedding, weights)
                yield Factor((node,), likelihood * features.has_text)
