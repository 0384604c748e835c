"""Penalised maximum likelihood. Only training gets as far as importing SciPy."""

from collections.abc import Callable

import numpy as np

from workup.model.arrays import Floats, softmax

Objective = Callable[[Floats], tuple[float, Floats]]


def minimise(
    objective: Objective, centre: Floats, spread: Floats | float, lowest: Floats | float = -np.inf
) -> Floats:
    """Return the w ≥ `lowest` that minimises objective(w) + Σ ((w - centre) / spread)² / 2.

    That is the MAP estimate under a Gaussian prior, found by L-BFGS-B. `objective` returns the
    loss and its gradient, which has the shape of `centre`.
    """
    from scipy import optimize

    def penalised(flat: Floats) -> tuple[float, Floats]:
        weights = flat.reshape(centre.shape)
        loss, gradient = objective(weights)
        distance = (weights - centre) / spread
        return loss + np.sum(distance**2) / 2, (gradient + distance / spread).ravel()

    bounds = optimize.Bounds(np.broadcast_to(lowest, centre.shape).ravel(), np.inf)
    result = optimize.minimize(
        penalised, centre.ravel(), jac=True, method="L-BFGS-B", bounds=bounds
    )
    return np.asarray(result.x).reshape(centre.shape)


def cross_entropy(logits: Floats, truth: Floats) -> tuple[float, Floats]:
    """Return the summed loss and its gradient in the logits. A row of zeros counts for nothing."""
    probabilities = softmax(logits)
    loss = -float(np.sum(truth * np.log(probabilities)))
    return loss, probabilities * truth.sum(1, keepdims=True) - truth
