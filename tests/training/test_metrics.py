import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from sklearn import metrics as oracle

from workup.metrics import accuracy

TRUTH = np.array([[1, 0, 0], [0, 1, 1], [0, 0, 1], [0, 0, 0]], dtype=bool)
SCORES = np.array([[0.7, 0.2, 0.1], [0.5, 0.3, 0.2], [0.6, 0.3, 0.1], [0.1, 0.1, 0.8]])


@given(st.lists(st.tuples(st.booleans(), st.integers(0, 6), st.integers(1, 3)), max_size=30))
def test_areas_equal_scikit_learns_with_ties_and_weights(cases):
    truth, scores, weights = map(np.array, zip((True, 3, 1), (False, 3, 1), *cases, strict=True))
    order = np.argsort(-scores, kind="stable")
    precision, roc = accuracy.Ranking(truth, scores / 6).areas(weights[order].astype(float))
    assert precision == pytest.approx(
        oracle.average_precision_score(truth, scores, sample_weight=weights)
    )
    assert roc == pytest.approx(oracle.roc_auc_score(truth, scores, sample_weight=weights))


def test_macro_f1_equals_scikit_learns():
    generator = np.random.default_rng(0)
    labels, scores = generator.integers(5, size=40), generator.random((40, 7))
    scores[:, 6] = 0
    expected = oracle.f1_score(labels, scores.argmax(axis=1), average="macro")
    assert accuracy.macro_f1(np.eye(7, dtype=bool)[labels], scores) == pytest.approx(expected)


def test_figures_at_k():
    assert accuracy.top_k_accuracy(TRUTH, SCORES, 1) == 1 / 4
    assert accuracy.top_k_accuracy(TRUTH, SCORES, 5) == 3 / 4
    assert accuracy.precision_at_k(TRUTH, SCORES, 2) == 2 / 8
    assert accuracy.recall_at_k(TRUTH, SCORES, 2) == (1 + 1 / 2 + 0) / 3


def test_calibration_error_weighs_each_band_by_its_cases():
    truth, scores = np.array([1, 0, 0, 1], dtype=bool), np.array([0.21, 0.25, 0.29, 1.0])
    assert accuracy.calibration_error(truth, scores) == pytest.approx(3 / 4 * (1 / 3 - 0.25))
    assert accuracy.calibration_error(TRUTH, SCORES) == pytest.approx((0.3 + 0.5 + 0.6 + 0.8) / 4)


@pytest.mark.parametrize("size", [0, 3])
def test_a_sample_without_cases_leaves_areas_undefined(size):
    truth, scores = np.zeros(size, dtype=bool), np.linspace(0, 1, size)
    assert math.isnan(accuracy.average_precision(truth, scores))
    assert math.isnan(accuracy.roc_auc(truth, scores))


def test_the_quick_bootstrap_agrees_with_the_plain_one():
    generator = np.random.default_rng(1)
    scores = generator.random(300)
    truth = generator.random(300) < scores**3
    precision, roc = accuracy.Ranking(truth, scores).intervals()
    plain = accuracy.bootstrap(accuracy.average_precision, truth, scores)
    assert precision == pytest.approx(plain, abs=0.02)
    assert roc[0] < accuracy.roc_auc(truth, scores) < roc[1]


def test_a_few_perfect_cases_claim_no_certainty():
    truth, scores = np.array([True, False, False]), np.array([0.9, 0.2, 0.1])
    assert np.isnan(accuracy.Ranking(truth, scores).intervals()).all()
    assert accuracy.wilson(10, 10) == pytest.approx((0.7225, 1), abs=1e-4)


@given(st.integers(0, 40), st.integers(0, 40))
def test_wilson_equals_scipys(successes, failures):
    trials = successes + failures + 1
    expected = stats.binomtest(successes, trials).proportion_ci(method="wilson")
    assert accuracy.wilson(successes, trials) == pytest.approx(tuple(expected), abs=1e-7)


def test_the_bootstrap_agrees_with_scipys():
    generator = np.random.default_rng(1)
    scores = generator.random(300)
    truth = generator.random(300) < scores**3
    expected = stats.bootstrap(
        (truth, scores),
        accuracy.roc_auc,
        n_resamples=1000,
        paired=True,
        method="percentile",
        rng=generator,
    ).confidence_interval
    interval = accuracy.bootstrap(accuracy.roc_auc, truth, scores)
    assert interval == pytest.approx(tuple(expected), abs=0.01)


def test_the_interval_of_macro_f1_is_its_bootstrap():
    generator = np.random.default_rng(0)
    truth, scores = generator.random((40, 7)) < 0.2, generator.random((40, 7))
    plain = accuracy.bootstrap(accuracy.macro_f1, truth, scores)
    assert accuracy.macro_f1_interval(truth, scores) == pytest.approx(plain)
