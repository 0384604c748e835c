"""Monitoring's running sums against the metrics that `workup evaluate` computes from all cases."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from workup.metrics import accuracy
from workup.service.monitoring import counts
from workup.service.monitoring.drift import measure_drift
from workup.service.monitoring.report import score_confirmed
from workup.store.tallies import total


def score(truth, probabilities, exclusive):
    parts = []
    for holds, row in zip(truth, probabilities, strict=True):
        ranked = {str(index): float(row[index]) for index in np.argsort(-row)}
        confirmed = [str(index) for index in np.flatnonzero(holds)]
        parts.append(counts.of_confirmation(ranked, confirmed, exclusive=exclusive))
    return score_confirmed(total(parts))


@given(st.integers(0, 10_000), st.integers(1, 40))
def test_exclusive_diagnoses_are_scored_on_the_leading_one(seed, cases):
    random = np.random.default_rng(seed)
    probabilities = random.dirichlet(np.full(6, 0.5), cases)
    truth = np.eye(6, dtype=bool)[random.integers(6, size=cases)]

    result = score(truth, probabilities, exclusive=True)

    assert result.top1 == pytest.approx(accuracy.top_k_accuracy(truth, probabilities, 1))
    assert result.top3 == pytest.approx(accuracy.top_k_accuracy(truth, probabilities, 3))
    assert result.calibration_error == pytest.approx(
        accuracy.calibration_error(truth, probabilities)
    )
    assert result.brier == pytest.approx(((probabilities - truth) ** 2).sum(axis=1).mean())


@given(st.integers(0, 10_000), st.integers(1, 40))
def test_separate_diagnoses_are_all_scored(seed, cases):
    random = np.random.default_rng(seed)
    probabilities, truth = random.random((cases, 3)), random.random((cases, 3)) < 0.4

    result = score(truth, probabilities, exclusive=False)

    assert result.top1 is None
    assert result.accuracy == pytest.approx(((probabilities >= 0.5) == truth).all(axis=1).mean())
    pooled = accuracy.calibration_error(truth.ravel(), probabilities.ravel())
    assert result.calibration_error == pytest.approx(pooled)


@pytest.mark.parametrize(
    ("cases", "extra_coughs", "shifted"),
    [(5_000, 0, []), (5_000, 0.3, ["cough"]), (10, 0.3, []), (1_000_000, 0.02, [])],
)
def test_drift_must_be_material_and_beyond_chance(catalog, cases, extra_coughs, shifted):
    manifest = catalog.entry("respiratory-bn").manifest
    priors = zip(manifest.model_schema.diagnoses, manifest.priors, strict=True)
    rates = {f"finding:{k}": v for k, v in manifest.provenance.training.finding_rates.items()}
    rates |= {f"probability:{diagnosis.id}": prior for diagnosis, prior in priors}
    rates["finding:cough"] += extra_coughs
    sums = {"assessments": cases} | {name: rate * cases for name, rate in rates.items()}

    drift = measure_drift(manifest, sums)

    assert [shift.id for shift in drift.findings + drift.diagnoses if shift.shifted] == shifted
    assert drift.shifted == len(shifted)
