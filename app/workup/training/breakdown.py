"""Scored cases, broken down by diagnosis, threshold, group and error."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterator

import numpy as np

from workup.case import Example
from workup.metrics import accuracy
from workup.metrics.accuracy import Scores, Truth
from workup.training.evaluation import (
    Confusion,
    DiagnosisResult,
    Estimate,
    Group,
    Mistake,
    OperatingPoint,
)
from workup.training.scored import Scored

THRESHOLDS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 0.9)
DECISION_THRESHOLD = 0.5
"""Where one threshold must stand for all: in groups, confusions and errors."""
NOT_RECORDED = "not recorded"

_AGE_BANDS = ("under 5", "5 to 17", "18 to 39", "40 to 64", "65 to 79", "80 and over")
_BAND_STARTS = (5, 18, 40, 65, 80)
_MOST_SOURCES = 20
_MOST_ERRORS = 20
_MOST_CONFUSIONS = 100


def operating_point(truth: Truth, scores: Scores, threshold: float, visits: int) -> OperatingPoint:
    """Return the confusion counts and rates of alerting at `scores >= threshold`."""
    alerts = scores >= threshold
    hits, raised, positives = int((alerts & truth).sum()), int(alerts.sum()), int(truth.sum())
    quiet = len(truth) - raised - (positives - hits)
    return OperatingPoint(
        threshold=threshold,
        true_alerts=hits,
        false_alerts=raised - hits,
        missed=positives - hits,
        true_negatives=quiet,
        sensitivity=Estimate.share(hits, positives),
        specificity=Estimate.share(quiet, len(truth) - positives),
        ppv=Estimate.share(hits, raised),
        alerts_per_100_visits=100 * raised / max(visits, 1),
    )


def diagnosis_result(scored: Scored, index: int, resamples: int) -> DiagnosisResult:
    """Measure one diagnosis against the rest. Its areas need both positives and negatives."""
    diagnosis, (truth, scores) = scored.schema.diagnoses[index], scored.column(index)
    precision = roc = Estimate(value=None)
    if 0 < truth.sum() < len(truth):
        ranking = accuracy.Ranking(truth, scores)
        areas = zip(ranking.areas(), ranking.intervals(resamples), strict=True)
        precision, roc = (Estimate.of(area, interval) for area, interval in areas)
    return DiagnosisResult(
        id=diagnosis.id,
        name=diagnosis.name,
        cases=len(truth),
        positives=int(truth.sum()),
        mean_probability=float(scores.mean()) if len(scores) else None,
        average_precision=precision,
        roc_auc=roc,
        thresholds=[operating_point(truth, scores, level, len(truth)) for level in THRESHOLDS],
    )


def top_k(scored: Scored, rows: Truth | slice = slice(None)) -> dict[str, Estimate]:
    """Return top-1 and top-3 accuracy, and top-5 for a long list, with Wilson intervals."""
    truth, probabilities = scored.truth[rows], scored.probabilities[rows]
    ranks = (1, 3, 5) if scored.is_long else (1, 3)
    hits = {k: np.count_nonzero(accuracy.hits_at_k(truth, probabilities, k)) for k in ranks}
    return {f"top{k}": Estimate.share(int(count), len(truth)) for k, count in hits.items()}


def groups(scored: Scored) -> Iterator[Group]:
    """Repeat the main figures by sex, age band and source, where the file gives them."""
    ways: dict[str, Callable[[Example], str | None]] = {
        "sex": lambda example: example.case.patient.sex,
        "age": _age_band,
        "source": lambda example: example.source,
    }
    for by, way in ways.items():
        names = np.array([way(example) or NOT_RECORDED for example in scored.examples])
        present = set(names.tolist())
        if present == {NOT_RECORDED} or len(present) > _MOST_SOURCES:
            continue
        order = [*(_AGE_BANDS if by == "age" else sorted(present - {NOT_RECORDED})), NOT_RECORDED]
        for name in filter(present.__contains__, order):
            rows = names == name
            yield Group(by=by, name=name, cases=int(rows.sum()), metrics=_figures(scored, rows))


def _age_band(example: Example) -> str | None:
    age = example.case.patient.age
    return None if age is None else _AGE_BANDS[bisect_right(_BAND_STARTS, age)]


def _figures(scored: Scored, rows: Truth) -> dict[str, Estimate]:
    if scored.schema.exclusive:
        return top_k(scored, rows)
    point = operating_point(*scored.pooled(rows), DECISION_THRESHOLD, int(rows.sum()))
    return {"sensitivity": point.sensitivity, "specificity": point.specificity, "ppv": point.ppv}


def confusions(scored: Scored) -> list[Confusion]:
    """Count the pairs of recorded and leading diagnosis, commonest first.

    Of a case's several recorded diagnoses, the one with the highest probability counts.
    """
    ids = [diagnosis.id for diagnosis in scored.schema.diagnoses]
    pairs = Counter(
        (ids[np.where(truth, row, -1).argmax()] if truth.any() else None, ids[row.argmax()])
        for truth, row in zip(scored.truth, scored.probabilities, strict=True)
    )
    reported = {ids[index] for index in scored.reported()} | {None}
    return [
        Confusion(recorded=a, leading=b, cases=n)
        for rank, ((a, b), n) in enumerate(pairs.most_common())
        if not scored.is_long or (a in reported and (a == b or rank < _MOST_CONFUSIONS))
    ]


def worst_errors(scored: Scored) -> list[Mistake]:
    """List the wrong cases in which a probability was furthest from what was recorded."""
    truth, probabilities = scored.truth, scored.probabilities
    gaps = np.subtract(truth, probabilities)
    np.abs(gaps, out=gaps)
    gaps *= scored.known
    if scored.schema.exclusive:
        is_wrong = (accuracy.hits_at_k(truth, probabilities, 1) == 0) & truth.any(axis=1)
        gaps *= truth & is_wrong[:, None]
    else:
        gaps *= truth != (probabilities >= DECISION_THRESHOLD)
    ids, worst = [diagnosis.id for diagnosis in scored.schema.diagnoses], gaps.max(axis=1)
    return [
        Mistake(
            id=str(scored.examples[row].id),
            diagnosis=ids[column := gaps[row].argmax()],
            recorded=bool(truth[row, column]),
            probability=float(probabilities[row, column]),
            leading=ids[probabilities[row].argmax()],
            leading_probability=float(probabilities[row].max()),
        )
        for row in np.argsort(-worst, kind="stable")[:_MOST_ERRORS]
        if worst[row] > 0
    ]
