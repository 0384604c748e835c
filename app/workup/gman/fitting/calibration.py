"""Weighing the network against the linear term, and setting their temperature, on dev."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
import torch
from torch import Tensor

from workup.gman.calibration import Calibration
from workup.gman.fitting.targets import Targets
from workup.model.arrays import Floats, Floats32

_LEFT_ALONE = 0.1


def plain_mean(parts: int, diagnoses: int) -> Calibration:
    """Return the calibration that leaves the mean of the parts as it is."""
    return Calibration(np.full(parts, 1 / parts), np.zeros(diagnoses))


def calibrate(
    parts: Floats32, penalties: Floats, targets: Targets, *, standardise: bool = False
) -> Calibration:
    """Minimise the cross-entropy of `parts`, (cases, L, parts), over their scales and one shift.

    Where a case has one diagnosis, the temperature is then set again for the first diagnosis
    alone, which is the figure that a reader acts on and which the whole loss leaves too high.
    To `standardise` is to narrow each case's logits to one spread before that: a record that
    rules many diagnoses out gets wide logits, yet is no clearer about those that are left. The
    narrowest are left alone, so that a text that says nothing is not made to look sure.

    A dev set that is small, or that the model gets all right, would send the scales to infinity.
    So the labels are softened as Platt (1999) does, and the scales are drawn to the plain mean.
    """
    cases, diagnoses, count = parts.shape
    start = torch.from_numpy(plain_mean(count, diagnoses).scales)
    softened = torch.lerp(targets.labels.double(), targets.priors()[None], 1 / (cases + 2))
    targets = replace(targets, labels=softened, weights=targets.weights.double())
    logits, offsets = torch.from_numpy(parts).double(), torch.from_numpy(penalties)
    change = _minimum(
        lambda x: targets.loss(logits @ (start * x[1:].exp()) + x[0] + offsets), count + 1
    )
    scales, shifts = (start * change[1:].exp()).numpy(), np.full(diagnoses, change[0].item())
    if not targets.exclusive:
        return Calibration(scales, shifts)
    widest = float(np.quantile((parts @ scales).std(1), _LEFT_ALONE)) if standardise else None
    mixed = torch.from_numpy(Calibration(scales, 0 * shifts, widest).logits(parts))
    factor = _minimum(lambda x: _first_loss(mixed * x.exp() + offsets, softened), 1).exp().item()
    return Calibration(factor * scales, shifts, widest and factor * widest)


def _first_loss(logits: Tensor, labels: Tensor) -> Tensor:
    """Return the cross-entropy of each case's first diagnosis being right."""
    logs = logits.log_softmax(1)
    log_first, first = logs.max(1, keepdim=True)
    log_rest = logs.scatter(1, first, -torch.inf).logsumexp(1, keepdim=True)
    right = labels.gather(1, first)
    return -(right * log_first + (1 - right) * log_rest).sum()


def _minimum(loss: Callable[[Tensor], Tensor], size: int) -> Tensor:
    """Return the vector that minimises `loss` plus its own squared length."""
    point = torch.zeros(size, dtype=torch.float64, requires_grad=True)
    optimizer = torch.optim.LBFGS([point], max_iter=50, line_search_fn="strong_wolfe")

    def step() -> Tensor:
        optimizer.zero_grad()
        total = loss(point) + point.square().sum()
        total.backward()  # type: ignore[no-untyped-call]
        return total

    optimizer.step(step)  # type: ignore[no-untyped-call]
    return point.detach()
