"""Two baselines for a model's card: the majority class, and scikit-learn's logistic regression."""

import math
import warnings
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from workup.case import Case, Example, GivenQuantity
from workup.metrics import accuracy
from workup.metrics.accuracy import Scores, Truth
from workup.model.table import as_number, fold, is_placeholder, is_unknown
from workup.training.evaluation import Baselines
from workup.training.scored import Scored

FOLDS = 5

_FEWEST_ROWS = 10
_MOST_ROWS = 10_000
_MOST_DIAGNOSES = 100
"""The regression learns from at most so many rows, and tells apart so many of the commonest."""
_MOST_WORDS = 3_000
_WORD = r"[\u4e00-\u9fff]|[^\W\u4e00-\u9fff]{2,}"


def trained_baselines(train: Sequence[Example], scored: Scored) -> Baselines:
    """Fit both baselines on the model's training cases, and measure them on the scored cases."""
    places = {diagnosis.id: place for place, diagnosis in enumerate(scored.schema.diagnoses)}
    train = [train[row] for row in _sample(len(train))]
    truth = np.zeros((len(train), len(places)), bool)
    for row, example in enumerate(train):
        truth[row, [places[label] for label in example.diagnoses if label in places]] = True
    every = np.ones(len(scored.examples), bool)
    return _measure(scored, [(train, truth, every)], "trained on the same cases")


def crossed_baselines(scored: Scored, folds: Sequence[set[int]] = ()) -> Baselines:
    """Cross-validate both baselines on the scored cases, in `folds` or else in random folds."""
    size = len(scored.examples)
    order = np.random.default_rng(0).permutation(size)
    splits = []
    for own in folds or [set(order[start::FOLDS].tolist()) for start in range(min(FOLDS, size))]:
        held = np.isin(np.arange(size), list(own))
        rest = np.flatnonzero(~held)[_sample(size - len(own))]
        splits.append(([scored.examples[row] for row in rest], scored.truth[rest], held))
    return _measure(scored, splits, f"cross-validated in {len(splits)} folds of the same cases")


def _sample(size: int) -> list[int]:
    return sorted(np.random.default_rng(0).permutation(size)[:_MOST_ROWS].tolist())


def _measure(
    scored: Scored, splits: Sequence[tuple[Sequence[Example], Truth, Truth]], manner: str
) -> Baselines:
    exclusive, counts = scored.schema.exclusive, sum(truth.sum(0) for _, truth, _ in splits)
    commonest = np.argsort(-np.asarray(counts), kind="stable")[:_MOST_DIAGNOSES]
    truth, known = scored.truth[:, commonest], scored.known[:, commonest]

    def measured(scores: Scores) -> float | None:
        if exclusive:
            return accuracy.top_k_accuracy(truth, scores, 1)
        columns = zip(truth.T, scores.T, known.T, strict=True)
        mean = accuracy.defined_mean(accuracy.average_precision(t[k], s[k]) for t, s, k in columns)
        return None if math.isnan(mean) else mean

    scores = np.zeros(truth.shape)
    majority, regression = measured(scores), None
    if all(len(train) >= _FEWEST_ROWS for train, _, _ in splits):
        for train, labels, held in splits:
            cases = [scored.examples[row].case for row in np.flatnonzero(held).tolist()]
            inputs = _inputs([example.case for example in train], cases)
            scores[held] = _regress(*inputs, labels[:, commonest], exclusive)
        regression = measured(scores)
    return Baselines(
        metric="top1" if exclusive else "mean_average_precision",
        majority=majority,
        logistic_regression=regression,
        manner=manner,
    )


def _regress(train: Any, test: Any, truth: Truth, exclusive: bool) -> Scores:  # noqa: ANN401
    """Return (test cases, diagnoses), by multinomial regression or by one for each diagnosis."""
    from sklearn.exceptions import ConvergenceWarning  # A slow import.
    from sklearn.linear_model import LogisticRegression

    scores = np.tile(truth.mean(0), (test.shape[0], 1))
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        warnings.filterwarnings("ignore", "The number of unique classes")
        rows = truth.any(1)
        if exclusive and len(set(classes := truth[rows].argmax(1))) > 1:
            fitted = LogisticRegression().fit(train[rows], classes)
            scores[:, fitted.classes_] = fitted.predict_proba(test)
        for column, own in enumerate([] if exclusive else truth.T):
            if 0 < own.sum() < len(own):
                scores[:, column] = LogisticRegression().fit(train, own).predict_proba(test)[:, 1]
    return scores


def _inputs(train: Sequence[Case], test: Sequence[Case]) -> tuple[Any, Any]:
    """Return the sparse (cases, features) matrices of `train` and `test`, scaled on `train`.

    Numbers become z-scores, 0 where missing. Categories are one-hot, and words are TF-IDF.
    """
    from scipy import sparse
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.feature_extraction.text import TfidfVectorizer

    cases, size = [*train, *test], len(train)
    rows = [dict(_values(case)) | {"": "constant"} for case in cases]
    numbers: dict[str, list[float]] = {}
    for row in rows[:size]:
        for name, value in row.items():
            if isinstance(value, float):
                numbers.setdefault(name, []).append(value)
    scales = {name: (np.mean(own), np.std(own) or 1) for name, own in numbers.items()}
    for row in rows:
        for name in row.keys() & scales.keys():
            if isinstance(value := row[name], float):
                row[name] = float((value - scales[name][0]) / scales[name][1])
    blocks = [DictVectorizer().fit(rows[:size]).transform(rows)]
    texts = ["\n".join(case.texts.values()) for case in cases]
    words = TfidfVectorizer(token_pattern=_WORD, max_features=_MOST_WORDS, sublinear_tf=True)
    if any(map(words.build_analyzer(), texts[:size])):
        blocks.append(words.fit(texts[:size]).transform(texts))
    matrix = sparse.hstack(blocks, format="csr")
    return matrix[:size], matrix[size:]


def _values(case: Case) -> Iterator[tuple[str, float | str]]:
    patient = {"patient.age": case.patient.age, "patient.sex": case.patient.sex}
    for name, given in {**case.findings, **patient}.items():
        if isinstance(given, list):
            yield from ((f"{name}={fold(item)}", "listed") for item in given)
        elif isinstance(given, GivenQuantity):
            yield f"{name} {given.unit}", given.value
        elif not (is_unknown(given) or is_placeholder(given)):
            number = as_number(given)
            yield name, fold(given) if number is None else number
