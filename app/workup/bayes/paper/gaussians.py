"""BN-gen-text (section 4.1): a Gaussian for each cell, or combination of diagnoses and symptoms.

    P(B, D, S, T) = P(B, D, S) · P(T | D, S)    Eq. 6
    P(T | D, S) = N(μ, (1 - α) Σ + α I)         Eq. 1

μ and Σ are the mean and covariance of the cell's training embeddings. With `diagnosis_arcs=false`,
T depends on S alone (Eq. 13).
"""

from math import prod

import numpy as np

from workup.bayes.inference.evidence import HardEvidence
from workup.bayes.inference.junction import Factor
from workup.bayes.inference.network import Network, SoftEvidence
from workup.bayes.settings import GenerativeSettings
from workup.bayes.spec.network import NetworkSpec
from workup.bayes.text.factors import TextFactors, TrainingData
from workup.bayes.text.notes import Features
from workup.errors import SpecError
from workup.model.arrays import Floats, Tensors

MAX_GAUSSIANS = 1024
_MAX_RANK = 384


class CellGaussians(TextFactors[GenerativeSettings]):
    """The Gaussians of Eq. 1 in low-rank form, and N(0, I) for a cell with no training row.

    Σ has a rank below the cell's number of rows. Write (1 - α) Σ = Vᵀ diag(s) V, and let
    A = diag(√(s / (s + α))) V. By the Woodbury identity, with C the covariance and E its width:

        C⁻¹ = (I - AᵀA) / α,    log det C = E log α + Σ_k log(1 + s_k / α)

    Tensors:
        means: (cells, E).
        variances: (cells,): α, or 1 for a cell with no training row.
        log_determinants: (cells,).
        axes: (axes, E): the rows of every cell's A.
        owners: (axes,): the cell of each axis.
    """

    whole_notes = True

    @classmethod
    def spans(cls, spec: NetworkSpec, settings: GenerativeSettings) -> list[tuple[str, ...]]:
        """Name the text's parents, refusing more combinations than could be fitted."""
        parents = [node for node in spec.nodes if node.role in settings.text_roles]
        if prod(len(node.states) for node in parents) > MAX_GAUSSIANS or any(
            node.multiple for node in parents
        ):
            raise SpecError(
                "The network is intractable with `paper`, which fits a Gaussian for each "
                f"combination of its diagnoses and symptoms, up to {MAX_GAUSSIANS:,}. "
                "Leave that setting out."
            )
        return [tuple(node.id for node in parents)]

    @classmethod
    def fit(cls, data: TrainingData, settings: GenerativeSettings) -> tuple[Network, Tensors]:
        """Fit each Gaussian on the rows that have the text and all of its parents."""
        sample, embedding, alpha = data.sample, data.features.embedding, settings.alpha
        (scope,) = sample.structure.spans
        usable, cells = sample.known(scope) & data.features.has_text[:, 0], sample.cells(scope)
        count, width = sample.structure.cells(scope), embedding.shape[1]
        means, variances, log_determinants = (
            np.zeros((count, width)),
            np.ones(count),
            np.zeros(count),
        )
        axes, owners = [np.empty((0, width))], []
        for cell in np.unique(cells[usable]):
            rows = embedding[usable & (cells == cell)]
            means[cell], variances[cell] = rows.mean(0), alpha
            _, singular, directions = np.linalg.svd(rows - means[cell], full_matrices=False)
            rank = min(len(rows) - 1, _MAX_RANK)
            spread = (1 - alpha) * singular[:rank] ** 2 / max(len(rows) - 1, 1)
            log_determinants[cell] = width * np.log(alpha) + np.log1p(spread / alpha).sum()
            axes.append(directions[:rank] * np.sqrt(spread / (spread + alpha))[:, None])
            owners += [cell] * len(spread)
        return sample.network(settings.smoothing), {
            "means": means,
            "variances": variances,
            "log_determinants": log_determinants,
            "axes": np.vstack(axes).astype(np.float32),
            "owners": np.array(owners, np.int64),
        }

    def evidence(self, network: Network, features: Features, hard: HardEvidence) -> SoftEvidence:
        """Return the log-density of each row's embedding under each Gaussian."""
        density = self._log_density(features.embedding) * features.has_text
        return SoftEvidence(factors=[Factor(self.structure.spans[0], density)])

    def _log_density(self, embedding: Floats) -> Floats:
        """Return (rows, cells): -((|x - μ|² - |A (x - μ)|²) / α + log det C) / 2."""
        means, axes, owners = (self.tensors[name] for name in ("means", "axes", "owners"))
        squares = np.sum(embedding**2, 1)[:, None] - 2 * embedding @ means.T + np.sum(means**2, 1)
        along = embedding @ axes.T - np.sum(axes * means[owners], 1)
        np.subtract.at(squares.T, owners, along.T**2)
        density: Floats = (
            -(squares / self.tensors["variances"] + self.tensors["log_determinants"]) / 2
        )
        return density
