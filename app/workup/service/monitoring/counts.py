"""What each answer and each confirmation adds to the sums that monitoring reads.

A count's name is a group and a member, such as `warning:conflict` or `finding:cough`.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping

import numpy as np

from workup.assessment import Assessment
from workup.metrics.accuracy import CALIBRATION_BINS, leading_diagnosis, top_k_accuracy
from workup.model.schema import Schema
from workup.store.tallies import Counts

_DECIMALS = 5


def of_answer(answer: Assessment, schema: Schema, affirmed: Iterable[str], channel: str) -> Counts:
    """Count an answer, its triage level, warnings and probabilities, and the affirmed findings."""
    counts: dict[str, float] = {"assessments": 1, f"channel:{channel}": 1}
    counts |= {f"warning:{warning.code}": 1 for warning in answer.warnings}
    counts |= {f"finding:{finding}": 1 for finding in affirmed}
    if answer.triage:
        counts[f"triage:{answer.triage.level}"] = 1
    if len(answer.diagnoses) < len(schema.diagnoses):
        return counts | {"shortened": 1}  # Its probabilities would bias their means.
    for diagnosis in answer.diagnoses:
        if probability := round(diagnosis.probability, _DECIMALS):
            counts[f"probability:{diagnosis.id}"] = probability
    return counts


def of_confirmation(
    ranked: Mapping[str, float], confirmed: Collection[str], *, exclusive: bool
) -> Counts:
    """Score an answer's probabilities, by diagnosis, against those that were confirmed.

    The counts are sufficient statistics: their sums give the metrics of `workup.metrics` over all
    cases. The Brier score is Σ (p − y)² over exclusive diagnoses, and the mean over separate ones.
    A confirmed diagnosis that the answer did not list has p = 0.
    """
    counts: dict[str, float] = defaultdict(float, confirmed=1)
    counts |= {f"diagnosis:{diagnosis}": 1 for diagnosis in confirmed}
    truth = np.array([[label in confirmed for label in ranked]])  # (1, diagnoses)
    probabilities = np.array([list(ranked.values())], dtype=float)
    unlisted = sum(label not in ranked for label in confirmed)
    squared_error = float(np.square(probabilities - truth).sum()) + unlisted
    if exclusive:
        counts["right"] = top_k_accuracy(truth, probabilities, 1)
        counts["top3"] = top_k_accuracy(truth, probabilities, 3)
        counts["exclusive"], counts["brier"] = 1, squared_error
        truth, probabilities = leading_diagnosis(truth, probabilities)
    else:
        counts["right"] = int(np.array_equal(probabilities >= 0.5, truth))
        counts["brier"] = squared_error / len(ranked)
    for probability, holds in zip(
        probabilities.ravel().tolist(), truth.ravel().tolist(), strict=True
    ):
        index = min(int(probability * CALIBRATION_BINS), CALIBRATION_BINS - 1)
        counts[f"bin_count:{index}"] += 1
        counts[f"bin_predicted:{index}"] += probability
        counts[f"bin_observed:{index}"] += holds
    return dict(counts)


def negated(counts: Counts) -> Counts:
    """Negate counts, to subtract them from a sum."""
    return {name: -value for name, value in counts.items()}


def members(counts: Counts, group: str) -> dict[str, float]:
    """Return the counts of one group, by member."""
    prefix = f"{group}:"
    return {name.removeprefix(prefix): n for name, n in counts.items() if name.startswith(prefix)}
