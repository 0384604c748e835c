"""Weighing the network against the linear term, and setting their temperature, on dev."""

from dataclasses import replace

import numpy as np
import torch

from workup.gman.scorer import Calibration
from workup.gman.targets import Targets
from workup.gman.vocabulary import Floats
from workup.model.base import Probabilities


def plain_mean(parts: int, diagnoses: int) -> Calibration:
    """Return the calibration that leaves the mean of the parts as it is."""
    return Calibration(np.full(parts, 1 / parts), np.zeros(diagnoses))


def calibrate(parts: Floats, penalties: Probabilities, targets: Targets) -> Calibration:
    """Minimise the cross-entropy of `parts`, (cases, L, parts), over their scales and one shift.

    A dev set that is small, or that the model gets all right, would send the scales to infinity.
    So the labels are softened as Platt (1999) does, and the scales are drawn to the plain mean.
    """
    cases, diagnoses, count = parts.shape
    start = torch.from_numpy(plain_mean(count, diagnoses).scales)
    softened = torch.lerp(targets.labels.double(), targets.priors()[None], 1 / (cases + 2))
    targets = replace(targets, labels=softened, weights=targets.weights.double())
    logits, offsets = torch.from_numpy(parts).double(), torch.from_numpy(penalties)
    change = torch.zeros(count + 1, dtype=torch.float64, requires_grad=True)
    optimizer = torch.optim.LBFGS([change], max_iter=50, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimizer.zero_grad()
        scaled = logits @ (start * change[1:].exp()) + change[0] + offsets
        total = targets.loss(scaled) + change.square().sum()
        total.backward()  # type: ignore[no-untyped-call]
        return total

    optimizer.step(loss)  # type: ignore[no-untyped-call]
    fitted = change.detach().numpy()
    return Calibration(start.numpy() * np.exp(fitted[1:]), np.full(diagnoses, fitted[0]))
