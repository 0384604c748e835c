"""The paper's metrics."""

import numpy as np

from workup.case import Example
from workup.training import metrics

Result = dict[str, float]


def score(
    examples: list[Example], labels: list[str], probabilities: metrics.Scores, *, exclusive: bool
) -> Result:
    """Return the paper's metrics, by source too where the examples have one."""
    truth = metrics.truth_matrix(examples, labels)
    if not exclusive:
        return {
            "P@5": metrics.precision_at_k(truth, probabilities, 5),
            "R@5": metrics.recall_at_k(truth, probabilities, 5),
        }
    sources = np.array([example.source for example in examples])
    groups = {f" {source}": sources == source for source in sorted(set(sources))}
    result = {"ECE": metrics.calibration_error(truth, probabilities)}
    for suffix, rows in {"": slice(None), **groups}.items():
        result[f"top-1{suffix}"] = metrics.top_k_accuracy(truth[rows], probabilities[rows], 1)
        result[f"top-3{suffix}"] = metrics.top_k_accuracy(truth[rows], probabilities[rows], 3)
        result[f"macro-F1{suffix}"] = metrics.macro_f1(truth[rows], probabilities[rows])
    return result
