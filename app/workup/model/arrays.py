"""Array types, and the stable reductions that serving needs without importing SciPy."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Floats32 = NDArray[np.float32]
Ints = NDArray[np.int64]
Mask = NDArray[np.bool_]
Tensors = Mapping[str, NDArray[Any]]
"""The arrays of a checkpoint, by name."""

LOG_ZERO = -1e6
"""Stands for log 0. Its exponential is exactly 0, yet it can be scaled and subtracted."""
_FEW = 256
"""Up to this many values, a call into NumPy costs more than the arithmetic that it does."""


def log_sum(values: Floats, axes: tuple[int, ...]) -> Floats:
    """Return log Σ exp(values) over some axes, which are kept with length 1."""
    if not axes:
        return values
    if values.size <= _FEW:
        few: Floats = np.logaddexp.reduce(values, axes, keepdims=True)
        return few
    peak = values.max(axes, keepdims=True)
    total: Floats = np.log(np.exp(values - peak).sum(axes, keepdims=True)) + peak
    return total


def normalised(weights: Floats) -> Floats:
    """Scale the last axis to sum to 1."""
    shares: Floats = weights / weights.sum(-1, keepdims=True)
    return shares


def softmax(logits: Floats) -> Floats:
    """Turn the last axis into probabilities, none of them zero."""
    return normalised(np.exp(np.maximum(logits - logits.max(-1, keepdims=True), -500)))


def sigmoid(logits: Floats) -> Floats:
    """Turn log-odds into probabilities."""
    return np.exp(-np.logaddexp(0, -logits))


def log_odds(logits: Floats) -> Floats:
    """Return z_i - log Σ_(j ≠ i) exp(z_j) along the last axis: each state against all the others.

    The largest logit's rivals are summed apart, so its odds stay exact next to certainty.
    """
    is_top = logits.argmax(-1)[..., None] == np.arange(logits.shape[-1])
    shifted: Floats = logits - logits.max(-1, keepdims=True)
    rivals = np.where(is_top, -np.inf, shifted)
    total = log_sum(rivals, (-1,))
    others: Floats = np.where(is_top, total, np.log1p(np.exp(total) - np.exp(rivals)))
    return shifted - others


def descending(values: NDArray[np.floating]) -> list[int]:
    """Return the places of the values from the largest down. Equal ones keep their order."""
    places: list[int] = np.argsort(-values, kind="stable").tolist()
    return places


def with_prefix(prefix: str, tensors: Tensors) -> dict[str, NDArray[Any]]:
    """Name the tensors of one part of a model."""
    return {f"{prefix}.{name}": tensor for name, tensor in tensors.items()}


def under_prefix(prefix: str, tensors: Tensors) -> dict[str, NDArray[Any]]:
    """Undo `with_prefix`, leaving out the tensors of other parts."""
    start = f"{prefix}."
    return {name.removeprefix(start): t for name, t in tensors.items() if name.startswith(start)}
