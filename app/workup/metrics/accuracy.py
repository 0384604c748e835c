"""Metrics, on plain arrays.

`truth` is boolean and `probabilities` has the same shape: (cases, diagnoses), or (cases,) for one
diagnosis. A metric that its sample leaves undefined is NaN.
"""

import math
from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from workup.case import Example

Truth = NDArray[np.bool_]
Scores = NDArray[np.float64]
Interval = tuple[float, float]

RESAMPLES = 1000
CALIBRATION_BINS = 10
_Z_95 = 1.959964
_CELLS_AT_ONCE = 2_000_000


def truth_matrix(examples: Sequence[Example], diagnoses: Sequence[str]) -> Truth:
    """Mark which of `diagnoses`, given by id, each example has."""
    rows = [[diagnosis in example.diagnoses for diagnosis in diagnoses] for example in examples]
    return np.array(rows, dtype=bool).reshape(len(examples), len(diagnoses))


def hits_at_k(truth: Truth, probabilities: Scores, k: int) -> NDArray[np.int64]:
    """Count each case's true diagnoses among its likeliest `k`. Ties go by position."""
    hits = np.zeros(len(truth), np.int64)
    step = max(1, _CELLS_AT_ONCE // max(truth.shape[1], 1))
    for start in range(0, len(truth), step):
        left = probabilities[start : start + step].astype(float)
        rows = np.arange(len(left))
        for _ in range(min(k, truth.shape[1])):  # Far quicker than sorting thousands.
            leading = left.argmax(axis=1)
            hits[start : start + step] += truth[start + rows, leading]
            left[rows, leading] = -np.inf
    return hits


def top_k_accuracy(truth: Truth, probabilities: Scores, k: int) -> float:
    """Return the share of cases with a true diagnosis among their likeliest `k`."""
    return _mean(hits_at_k(truth, probabilities, k) > 0)


def precision_at_k(truth: Truth, probabilities: Scores, k: int) -> float:
    """Return the mean share of a case's likeliest `k` diagnoses that are true."""
    return _mean(hits_at_k(truth, probabilities, k) / k)


def recall_at_k(truth: Truth, probabilities: Scores, k: int) -> float:
    """Return the mean share of a case's true diagnoses that are among its likeliest `k`."""
    counts = truth.sum(axis=1)
    return _mean(hits_at_k(truth, probabilities, k)[counts > 0] / counts[counts > 0])


def macro_f1(truth: Truth, probabilities: Scores) -> float:
    """Average the F1 of each case's likeliest diagnosis over the diagnoses that occur in either."""
    chosen = probabilities.argmax(axis=1)[:, None] == np.arange(truth.shape[1])
    sizes = truth.sum(axis=0) + chosen.sum(axis=0)
    return _mean(2 * (truth & chosen).sum(axis=0)[sizes > 0] / sizes[sizes > 0])


def macro_f1_interval(truth: Truth, probabilities: Scores, resamples: int = RESAMPLES) -> Interval:
    """Return what `bootstrap` would for `macro_f1`, in time that many diagnoses do not lengthen."""
    (size, width), chosen = truth.shape, probabilities.argmax(axis=1)
    (rows, columns), right = truth.nonzero(), truth[np.arange(size), chosen]
    generator, values = np.random.default_rng(0), []
    for _ in range(resamples):
        weights = np.bincount(generator.integers(size, size=size), minlength=size)
        sizes = np.bincount(columns, weights[rows], width) + np.bincount(chosen, weights, width)
        hits = np.bincount(chosen, weights * right, width)
        values.append(_mean(2 * hits[sizes > 0] / sizes[sizes > 0]))
    return _percentiles(np.array(values))


def leading_diagnosis(truth: Truth, probabilities: Scores) -> tuple[Truth, Scores]:
    """Return whether each case's likeliest diagnosis is true, and its probability."""
    return hits_at_k(truth, probabilities, 1) > 0, probabilities.max(axis=1)


def reliability(truth: Truth, probabilities: Scores) -> list[tuple[float, int, int]]:
    """Return the mean probability, true cases and all cases of each tenth that is not empty."""
    bins = np.minimum((probabilities * CALIBRATION_BINS).astype(int), CALIBRATION_BINS - 1)
    members = [bins == number for number in np.unique(bins)]
    return [(_mean(probabilities[m]), int(truth[m].sum()), int(m.sum())) for m in members]


def calibration_error(truth: Truth, probabilities: Scores) -> float:
    """Return the expected calibration error of one diagnosis, or of each case's likeliest."""
    if truth.ndim == 2:
        truth, probabilities = leading_diagnosis(truth, probabilities)
    gaps = [abs(mean * cases - true) for mean, true, cases in reliability(truth, probabilities)]
    return sum(gaps) / len(truth) if gaps else math.nan


class Ranking:
    """The cases of one diagnosis, sorted once, so that resampling them needs no more sorting."""

    def __init__(self, truth: Truth, probabilities: Scores) -> None:
        order = np.argsort(-probabilities, kind="stable")
        self._truth = truth[order]
        self._last_of_ties = np.flatnonzero(np.diff(probabilities[order], append=-np.inf))

    def counts(self, weights: Scores | None = None) -> tuple[Scores, Scores]:
        """Count true and false alerts at each distinct threshold, from the highest down."""
        weights = np.ones(len(self._truth)) if weights is None else weights
        true = np.cumsum(weights * self._truth, axis=-1)[..., self._last_of_ties]
        return true, np.cumsum(weights, axis=-1)[..., self._last_of_ties] - true

    def areas(self, weights: Scores | None = None) -> tuple[Scores, Scores]:
        """Return the average precision and the area under the ROC curve, for each weighting."""
        true, false = self.counts(weights)
        new_true, new_false = np.diff(true, prepend=0), np.diff(false, prepend=0)
        positives, negatives = new_true.sum(axis=-1), new_false.sum(axis=-1)
        with np.errstate(invalid="ignore"):
            precision = (new_true * true / np.maximum(true + false, 1)).sum(axis=-1) / positives
            roc = (new_false * (true - new_true / 2)).sum(axis=-1) / (positives * negatives)
        return precision, roc

    def intervals(self, resamples: int = RESAMPLES) -> tuple[Interval, Interval]:
        """Return the 95% percentile bootstrap intervals of `areas`."""
        size, generator = len(self._truth), np.random.default_rng(0)
        step = max(1, _CELLS_AT_ONCE // max(size, 1))
        batches = []
        for start in range(0, resamples, step):
            draws = generator.integers(size or 1, size=(min(step, resamples - start), size))
            weights = np.array([np.bincount(draw, minlength=size) for draw in draws], dtype=float)
            batches.append(self.areas(weights))
        precision, roc = (np.concatenate(values) for values in zip(*batches, strict=True))
        return _percentiles(precision), _percentiles(roc)


def average_precision(truth: Truth, probabilities: Scores) -> float:
    """Return the area under one diagnosis's precision-recall curve, without interpolation."""
    return float(Ranking(truth, probabilities).areas()[0])


def roc_auc(truth: Truth, probabilities: Scores) -> float:
    """Return the area under one diagnosis's ROC curve."""
    return float(Ranking(truth, probabilities).areas()[1])


def bootstrap(
    metric: Callable[[Truth, Scores], float],
    truth: Truth,
    probabilities: Scores,
    resamples: int = RESAMPLES,
) -> Interval:
    """Return a metric's 95% percentile interval over seeded resamples of the cases."""
    generator = np.random.default_rng(0)
    draws = (generator.integers(len(truth), size=len(truth)) for _ in range(resamples))
    return _percentiles(np.array([metric(truth[draw], probabilities[draw]) for draw in draws]))


def wilson(successes: int, trials: int) -> Interval:
    """Return the 95% Wilson interval of a proportion, which stays honest for a handful of cases."""
    if not trials:
        return math.nan, math.nan
    centre = successes + _Z_95**2 / 2
    spread = _Z_95 * math.sqrt(successes * (trials - successes) / trials + _Z_95**2 / 4)
    total = trials + _Z_95**2
    return max(0.0, (centre - spread) / total), min(1.0, (centre + spread) / total)


def _percentiles(values: Scores) -> Interval:
    """Give no interval where resamples all agree: five perfect cases are not certainty."""
    defined = values[~np.isnan(values)]
    low, high = np.percentile(defined, [2.5, 97.5]) if len(defined) else (0, 0)
    return (math.nan, math.nan) if math.isclose(low, high) else (float(low), float(high))


def _mean(values: NDArray[np.generic]) -> float:
    return float(values.astype(float).mean()) if len(values) else math.nan
