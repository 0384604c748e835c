"""What each answer and each confirmation adds to the sums that monitoring reads.

A count's name is a group and a member, such as `warning:conflict` or `finding:cough`.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping

from workup.assessment import Assessment
from workup.model.schema import Schema
from workup.store.tallies import Counts

CALIBRATION_BINS = 10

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
    """Score an answer's probabilities, given likeliest first, against what was confirmed."""
    counts: dict[str, float] = defaultdict(float, confirmed=1)
    counts |= {f"diagnosis:{diagnosis}": 1 for diagnosis in confirmed}
    forecasts = [(probability, label in confirmed) for label, probability in ranked.items()]
    squared_error = sum((probability - holds) ** 2 for probability, holds in forecasts)
    squared_error += sum(label not in ranked for label in confirmed)
    if exclusive:
        counts["right"] = int(forecasts[0][1])
        counts["top3"] = int(any(holds for _, holds in forecasts[:3]))
        counts["exclusive"], counts["brier"] = 1, squared_error
    else:
        counts["right"] = int(all((chance >= 0.5) == holds for chance, holds in forecasts))
        counts["brier"] = squared_error / len(forecasts)
    for probability, holds in forecasts[:1] if exclusive else forecasts:
        index = min(int(probability * CALIBRATION_BINS), CALIBRATION_BINS - 1)
        counts[f"bin_count:{index}"] += 1
        counts[f"bin_predicted:{index}"] += probability
        counts[f"bin_observed:{index}"] += holds
    return dict(counts)


def negated(counts: Counts) -> Counts:
    """Return what takes `counts` back out of a sum."""
    return {name: -value for name, value in counts.items()}


def members(counts: Counts, group: str) -> dict[str, float]:
    """Return the counts of one group, by member."""
    prefix = f"{group}:"
    return {name.removeprefix(prefix): n for name, n in counts.items() if name.startswith(prefix)}
