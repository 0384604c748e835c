"""The paper's metrics."""

import numpy as np

from workup.case import Example
from workup.metrics import accuracy

Result = dict[str, float]


def score(
    examples: list[Example], labels: list[str], probabilities: accuracy.Scores, *, exclusive: bool
) -> Result:
    """Return the paper's metrics, by source too where the examples have one."""
    truth = accuracy.truth_matrix(examples, labels)
    if not exclusive:
        return {
            "P@5": accuracy.precision_at_k(truth, probabilities, 5),
            "R@5": accuracy.recall_at_k(truth, probabilities, 5),
        }
    sources = np.array([example.source for example in examples])
    groups = {f" {source}": sources == source for source in sorted(set(sources))}
    result = {"ECE": accuracy.calibration_error(truth, probabilities)}
    for suffix, rows in {"": slice(None), **groups}.items():
        result[f"top-1{suffix}"] = accuracy.top_k_accuracy(truth[rows], probabilities[rows], 1)
        result[f"top-3{suffix}"] = accuracy.top_k_accuracy(truth[rows], probabilities[rows], 3)
        result[f"macro-F1{suffix}"] = accuracy.macro_f1(truth[rows], probabilities[rows])
    return result
