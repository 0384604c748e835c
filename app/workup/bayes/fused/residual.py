"""What a note's embedding says of a diagnosis beyond the findings that were read from it.

The embedding is Gaussian, with one covariance and a mean that is additive in the findings and
the diagnosis. Its log-likelihood is then linear in the embedding and the findings. That term is
weighted by how well it predicts held-out rows, and dropped if it clearly adds nothing.
"""

import numpy as np

from workup.model.arrays import Floats, Tensors
from workup.model.optimise import cross_entropy, minimise
from workup.model.splits import folds

_PSEUDO_ROWS = 10.0
"""Shrinks the mean of a rare state toward the common one."""
_SPHERICAL_SHARE = 0.5
_LEAST_GAIN = 4.0
"""In nats of held-out log-likelihood. Noise gains as much about once in 400 fits."""


def fit_residual(findings: Floats, embedding: Floats, truth: Floats, logits: Floats) -> Floats:
    """Return the weights for `residual`. `logits` is what the model says without it."""
    held_out = np.zeros_like(truth)
    for fold in folds(len(truth)):
        weights = _discriminant(findings[~fold], embedding[~fold], truth[~fold])
        held_out[fold] = residual(findings[fold], embedding[fold], weights)

    def loss(share: Floats) -> tuple[float, Floats]:
        value, gradient = cross_entropy(logits + share * held_out, truth)
        return value, np.sum(gradient * held_out).reshape(1)

    share = minimise(loss, np.zeros(1), 1, lowest=0)
    helps = loss(np.zeros(1))[0] - loss(share)[0] > _LEAST_GAIN
    kept: Floats = helps * share * _discriminant(findings, embedding, truth)
    return kept


def residual(findings: Floats, embedding: Floats, weights: Floats) -> Floats:
    """Return (rows, states): the log-likelihood of each state, up to a constant a row."""
    split = findings.shape[1]
    scores: Floats = (
        weights[0] + findings @ weights[1 : 1 + split] + embedding @ weights[1 + split :]
    )
    return scores


def weighs_embedding(tensors: Tensors) -> bool:
    """Tell whether any of these terms was kept, so that an encoder's rounding would reach it."""
    return any(weights.any() for name, weights in tensors.items() if name.startswith("residual."))


def _discriminant(findings: Floats, embedding: Floats, truth: Floats) -> Floats:
    """Fit linear discriminant analysis, with the findings f as covariates.

    If x | f, d ~ N(a + B f + μ_d, Σ), then log p(x | f, d) = μ_dᵀ Σ⁻¹ (x - a - B f - μ_d / 2) plus
    a term without d. Return its coefficients on [1; f; x]: (1 + findings + width, states).
    """
    known = truth.any(1)
    design = np.hstack([np.ones((len(truth), 1)), findings, truth])[known]
    states, width = truth.shape[1], embedding.shape[1]
    ridge = np.append(np.full(design.shape[1] - states, 1e-3), np.full(states, _PSEUDO_ROWS))
    means = np.linalg.solve(design.T @ design + np.diag(ridge), design.T @ embedding[known])
    rest = embedding[known] - design @ means
    covariance = rest.T @ rest / max(len(rest), 1)
    spherical = (np.trace(covariance) / width + 1e-6) * np.eye(width)
    covariance = (1 - _SPHERICAL_SHARE) * covariance + _SPHERICAL_SHARE * spherical
    directions = np.linalg.solve(covariance, means[-states:].T)
    offsets = -means[:-states] @ directions
    offsets[0] -= np.sum(means[-states:].T * directions, axis=0) / 2
    return np.vstack([offsets, directions])
