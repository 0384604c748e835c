"""Fit the weights of `general`, and then the regression that gives `unlisted`.

python -m models.recipes.general.fit --data DIR
"""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np
from scipy.optimize import minimize, minimize_scalar
from sklearn.linear_model import LogisticRegression

from models.recipes.console import parser
from models.recipes.fitted import write_regression
from models.recipes.general import cases
from workup.general.choices import ChoiceSets
from workup.general.matches import Presentation
from workup.general.model import NAME, UNLISTED, General
from workup.general.network import Network
from workup.general.scoring import SHARPENING, Scorer, brevity
from workup.model.arrays import Mask, normalised, softmax
from workup.model.options import Resources
from workup.settings import Settings

_VISITS = 1200
"""Emergency visits among the training cases. Every third is given no setting."""
_CANDIDATES = 200
"""Each round refits on the conditions that led under the weights of the round before."""
_ROUNDS = 2
_RIDGE = 1e-3
_HIDDEN_SHARE = 0.05
"""The list of conditions was checked against the training labels, so it holds more of those than of
new cases'. To make up for that, this share of the cases have their diagnosis hidden."""
_FIRST_GUESS = dict.fromkeys(("linked", "specific", "meaning", "age", "sex", "prior_if_brief"), 0.7)


@dataclass(frozen=True)
class Seen:
    """A case as the network takes it, with the conditions that count as its diagnosis."""

    labelled: cases.Labelled
    presentation: Presentation
    right: Mask


def see(model: General, labelled: Iterable[cases.Labelled], *, encode: bool = True) -> list[Seen]:
    """Read cases."""
    codes = [str(diagnosis.icd10) for diagnosis in model.schema.diagnoses]
    right = cache(lambda prefixes: np.array([code.startswith(prefixes) for code in codes]))
    seen = []
    for each in labelled:
        observation = model.observer.observe(each.case)
        presentation = model.present(observation, model.observer.given(observation), encode=encode)
        seen.append(Seen(each, presentation, right(each.prefixes)))
    return seen


def training_cases(model: General, data: Path) -> list[Seen]:
    """Read the dev cases, and a seeded sample of the emergency visits.

    The other training cases were read while revising the knowledge, so they would flatter it.
    """
    rows = [row for row in cases.visits(data, "train") if row["icd10"] and row["chief_complaint"]]
    visits = see(model, map(cases.emergency, random.Random(0).sample(rows, _VISITS)))
    for place in range(0, len(visits), 3):
        unset = replace(visits[place].presentation, setting=None)
        visits[place] = replace(visits[place], presentation=unset)
    return see(model, (each for each in cases.prose(data, "train") if each.is_dev)) + visits


def fit_weights(network: Network, seen: Sequence[Seen]) -> dict[str, float]:
    """Maximise the likelihood of the listed diagnoses. A source counts by the root of its size."""
    seen = [each for each in seen if each.right.any()]
    sizes = Counter(each.labelled.source for each in seen)
    shares = normalised(np.array([sizes[each.labelled.source] ** -0.5 for each in seen]))
    labelled, weights = [(each.presentation, each.right) for each in seen], _FIRST_GUESS
    scorer = Scorer(network, {}, {})
    for _ in range(_ROUNDS):
        weights = _refit(ChoiceSets(scorer, weights, labelled, _CANDIDATES), shares)
    return weights


def _refit(choices: ChoiceSets, shares: np.ndarray) -> dict[str, float]:
    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        value, gradient, _ = choices.loss(weights, shares=shares)
        return value + _RIDGE * weights @ weights, gradient + 2 * _RIDGE * weights

    bounds = [(0, None)] * len(choices.names)
    found = minimize(loss, choices.start, jac=True, method="L-BFGS-B", bounds=bounds, tol=1e-6)
    return dict(zip(choices.names, found.x.tolist(), strict=True))


def fit_sharpening(scorer: Scorer, seen: Sequence[Seen]) -> float:
    """Minimise the Brier score of the leading diagnosis, on the prose.

    The weights are a compromise with the emergency visits, whose labels are far noisier.
    """
    prose = [each for each in seen if each.labelled.source != "emergency"]
    scored = [scorer.score(each.presentation) for each in prose]
    lengths = np.array([[1 - brevity(each.presentation)] for each in prose])
    logits, listed = np.array([s.logits for s in scored]), [1 - s.unlisted for s in scored]
    right = [each.right[row.argmax()] for each, row in zip(prose, logits, strict=True)]

    def brier(sharpening: float) -> float:
        leaders = softmax(logits * (1 + sharpening * lengths)).max(1) * listed
        return float(np.mean((leaders - right) ** 2))

    return float(minimize_scalar(brier, bounds=(0, 1)).x)


def fit_unlisted(scorer: Scorer, seen: Sequence[Seen]) -> dict[str, float]:
    """Regress whether a case's diagnosis is missing on how well the leader accounts for it."""
    rows, targets, shares = [], [], []
    for each in seen:
        scored, is_listed = scorer.score(each.presentation), bool(each.right.any())
        versions = [(scored.logits, not is_listed, 1 - _HIDDEN_SHARE * is_listed)]
        if is_listed:
            versions.append((scored.logits - 1e3 * each.right, True, _HIDDEN_SHARE))
        for logits, is_missing, share in versions:
            rows.append(scorer.doubts(each.presentation, softmax(logits), scored.contributions))
            targets.append(is_missing)
            shares.append(share)
    regression = LogisticRegression(fit_intercept=False, max_iter=1000)
    regression.fit([list(row.values()) for row in rows], targets, sample_weight=shares)
    return dict(zip(rows[0], regression.coef_[0].tolist(), strict=True))


def fit(model: General, seen: Sequence[Seen]) -> None:
    """Write both regressions into the knowledge."""
    weights = fit_weights(model.scorer.network, seen)
    with_disease = [each for each in seen if each.labelled.has_disease or each.right.any()]
    unlisted = fit_unlisted(Scorer(model.scorer.network, weights, {}), with_disease)
    weights[SHARPENING] = fit_sharpening(Scorer(model.scorer.network, weights, unlisted), seen)
    about = f"{len(seen)} training cases of general-en, general-zh and emergency-en"
    for name, coefficients in ((NAME, weights), (UNLISTED, unlisted)):
        write_regression(name, about, coefficients, "models.recipes.general.fit")


def main() -> None:
    """Fit the knowledge as it now stands."""
    data = parser(__doc__).parse_args().data
    model = General.compile(Resources.from_settings(Settings()))
    fit(model, training_cases(model, data))


if __name__ == "__main__":
    main()
