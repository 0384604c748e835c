"""Ranking and calibration metrics, with their 95% intervals.

`truth` is boolean and `probabilities` has the same shape: (cases, diagnoses), or (cases,) for one
diagnosis. A metric that its sample leaves undefined is NaN.

The tests hold these to scikit-learn and SciPy. Where one of those has the same metric, the
docstring says what is gained over it. Times are CPU time on one core.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence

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
    """Return (examples, diagnoses): whether each example has each diagnosis, given by id."""
    rows = [[diagnosis in example.diagnoses for diagnosis in diagnoses] for example in examples]
    return np.array(rows, dtype=bool).reshape(len(examples), len(diagnoses))


def hits_at_k(truth: Truth, probabilities: Scores, k: int) -> NDArray[np.int64]:
    """Return (cases,): h_i, the number of true diagnoses among the likeliest `k` of case i.

    Ties go to the earlier column. Taking `k` maxima, and not sorting, makes top-5 accuracy on
    (3000, 2500) take 0.08 s, against 0.68 s for scikit-learn's `top_k_accuracy_score`.
    """
    hits = np.zeros(len(truth), np.int64)
    step = max(1, _CELLS_AT_ONCE // max(truth.shape[1], 1))
    for start in range(0, len(truth), step):
        left = probabilities[start : start + step].astype(float)
        rows = np.arange(len(left))
        for _ in range(min(k, truth.shape[1])):
            leading = left.argmax(axis=1)
            hits[start : start + step] += truth[start + rows, leading]
            left[rows, leading] = -np.inf
    return hits


def top_k_accuracy(truth: Truth, probabilities: Scores, k: int) -> float:
    """Return mean_i [h_i > 0], with h from `hits_at_k`."""
    return _mean(hits_at_k(truth, probabilities, k) > 0)


def precision_at_k(truth: Truth, probabilities: Scores, k: int) -> float:
    """Return mean_i h_i / k, with h from `hits_at_k`."""
    return _mean(hits_at_k(truth, probabilities, k) / k)


def recall_at_k(truth: Truth, probabilities: Scores, k: int) -> float:
    """Return mean_i h_i / t_i, over the cases that have t_i > 0 true diagnoses."""
    counts = truth.sum(axis=1)
    return _mean(hits_at_k(truth, probabilities, k)[counts > 0] / counts[counts > 0])


def macro_f1(truth: Truth, probabilities: Scores) -> float:
    """Return mean_d 2 TP_d / (2 TP_d + FP_d + FN_d), predicting each case's likeliest diagnosis.

    The mean is over the diagnoses that are true or predicted in some case. On (3000, 2500) it takes
    0.02 s, against 0.52 s for scikit-learn's `f1_score`.
    """
    return _weighted_macro_f1(truth, probabilities)(np.ones(len(truth)))


def macro_f1_interval(truth: Truth, probabilities: Scores, resamples: int = RESAMPLES) -> Interval:
    """Return `bootstrap(macro_f1, ...)`, by weighting the cases instead of copying their rows.

    200 resamples of (3000, 2500) take 0.05 s, where `bootstrap` takes 0.04 s for each.
    """
    f1 = _weighted_macro_f1(truth, probabilities)
    return _percentiles([f1(weights) for weights in _resampled_weights(len(truth), resamples)])


def _weighted_macro_f1(truth: Truth, probabilities: Scores) -> Callable[[Scores], float]:
    """Return macro-F1 as a function of the cases' weights, which are (cases,)."""
    (size, width), chosen = truth.shape, probabilities.argmax(axis=1)
    (rows, columns), right = truth.nonzero(), truth[np.arange(size), chosen]

    def f1(weights: Scores) -> float:
        sizes = np.bincount(columns, weights[rows], width) + np.bincount(chosen, weights, width)
        hits = np.bincount(chosen, weights * right, width)
        return _mean(2 * hits[sizes > 0] / sizes[sizes > 0])

    return f1


def leading_diagnosis(truth: Truth, probabilities: Scores) -> tuple[Truth, Scores]:
    """Return two (cases,): whether the likeliest diagnosis is true, and its probability."""
    return hits_at_k(truth, probabilities, 1) > 0, probabilities.max(axis=1)


def reliability(truth: Truth, probabilities: Scores) -> list[tuple[float, int, int]]:
    """Return (p_b, t_b, n_b) for each of ten equal bins of probability that is not empty.

    These are the bin's mean probability, its true cases and all its cases. The inputs are (cases,).
    scikit-learn's `calibration_curve` gives no counts, which weights and intervals need.
    """
    bins = np.minimum((probabilities * CALIBRATION_BINS).astype(int), CALIBRATION_BINS - 1)
    members = [bins == number for number in np.unique(bins)]
    return [(_mean(probabilities[m]), int(truth[m].sum()), int(m.sum())) for m in members]


def calibration_error(truth: Truth, probabilities: Scores) -> float:
    """Return the expected calibration error, sum_b |n_b p_b - t_b| / n, over `reliability`'s bins.

    Given (cases, diagnoses), it is that of each case's likeliest diagnosis.
    """
    if truth.ndim == 2:
        truth, probabilities = leading_diagnosis(truth, probabilities)
    gaps = [abs(mean * cases - true) for mean, true, cases in reliability(truth, probabilities)]
    return sum(gaps) / len(truth) if gaps else math.nan


class Ranking:
    """The precision-recall and ROC curves of one diagnosis, from two arrays of (cases,).

    The cases are sorted once, and a resample only weights them. Both intervals on 1,000 cases take
    0.11 s, against 5.4 s for resampling scikit-learn's two functions.
    """

    def __init__(self, truth: Truth, probabilities: Scores) -> None:
        order = np.argsort(-probabilities, kind="stable")
        self._truth = truth[order]
        self._last_of_ties = np.flatnonzero(np.diff(probabilities[order], append=-np.inf))

    def counts(self, weights: Scores | None = None) -> tuple[Scores, Scores]:
        """Return TP_j and FP_j, each (thresholds,), at every distinct probability, highest first.

        `weights` is (cases,), in order of falling probability.
        """
        weights = np.ones(len(self._truth)) if weights is None else weights
        true = np.cumsum(weights * self._truth)[self._last_of_ties]
        return true, np.cumsum(weights)[self._last_of_ties] - true

    def areas(self, weights: Scores | None = None) -> tuple[float, float]:
        """Return the average precision and the area under the ROC curve.

        With P positives, N negatives and ΔTP_j = TP_j - TP_(j-1):

            AP  = sum_j ΔTP_j TP_j / (TP_j + FP_j) / P
            AUC = sum_j ΔFP_j (TP_j - ΔTP_j / 2) / (P N)
        """
        true, false = self.counts(weights)
        new_true, new_false = np.diff(true, prepend=0), np.diff(false, prepend=0)
        positives, negatives = new_true.sum(), new_false.sum()
        with np.errstate(invalid="ignore"):
            precision = (new_true * true / np.maximum(true + false, 1)).sum() / positives
            roc = (new_false * (true - new_true / 2)).sum() / (positives * negatives)
        return float(precision), float(roc)

    def intervals(self, resamples: int = RESAMPLES) -> tuple[Interval, Interval]:
        """Return the 95% percentile bootstrap intervals of `areas`."""
        areas = map(self.areas, _resampled_weights(len(self._truth), resamples))
        precision, roc = zip(*areas, strict=True)
        return _percentiles(precision), _percentiles(roc)


def average_precision(truth: Truth, probabilities: Scores) -> float:
    """Return the area under one diagnosis's precision-recall curve, without interpolation."""
    return Ranking(truth, probabilities).areas()[0]


def roc_auc(truth: Truth, probabilities: Scores) -> float:
    """Return the area under one diagnosis's ROC curve."""
    return Ranking(truth, probabilities).areas()[1]


def defined_mean(values: Iterable[float]) -> float:
    """Return the mean of the values that are not NaN, or NaN if there are none."""
    defined = [value for value in values if not math.isnan(value)]
    return sum(defined) / len(defined) if defined else math.nan


def bootstrap(
    metric: Callable[[Truth, Scores], float],
    truth: Truth,
    probabilities: Scores,
    resamples: int = RESAMPLES,
) -> Interval:
    """Return the 2.5th and 97.5th percentiles of a metric over seeded resamples of the cases.

    Resamples that leave the metric undefined are skipped. One such makes `scipy.stats.bootstrap`
    return NaN, and a rare diagnosis has many.
    """
    draws = _resampled_rows(len(truth), resamples)
    return _percentiles([metric(truth[rows], probabilities[rows]) for rows in draws])


def wilson(successes: int, trials: int) -> Interval:
    """Return the 95% Wilson score interval of s successes in n trials.

    (s + z²/2 ± z sqrt(s (n - s) / n + z²/4)) / (n + z²), with z = 1.96. SciPy's `binomtest` takes
    1 ms a call, and evaluating 60 diagnoses makes over 1,600.
    """
    if not trials:
        return math.nan, math.nan
    centre = successes + _Z_95**2 / 2
    spread = _Z_95 * math.sqrt(successes * (trials - successes) / trials + _Z_95**2 / 4)
    total = trials + _Z_95**2
    return max(0.0, (centre - spread) / total), min(1.0, (centre + spread) / total)


def _resampled_rows(size: int, resamples: int) -> Iterator[NDArray[np.int64]]:
    generator = np.random.default_rng(0)
    return (generator.integers(size, size=size) for _ in range(resamples))


def _resampled_weights(size: int, resamples: int) -> Iterator[Scores]:
    """Yield (size,): how many times each resample draws each case."""
    for rows in _resampled_rows(size, resamples):
        yield np.bincount(rows, minlength=size).astype(float)


def _percentiles(values: Sequence[float]) -> Interval:
    """Return the central 95% of the values, or NaN if that has no width, as with a few cases."""
    defined = [value for value in values if not math.isnan(value)]
    low, high = np.percentile(defined, [2.5, 97.5]) if defined else (0, 0)
    return (math.nan, math.nan) if math.isclose(low, high) else (float(low), float(high))


def _mean(values: NDArray[np.generic]) -> float:
    return float(values.astype(float).mean()) if len(values) else math.nan
