"""Fitting `general` to a site's own cases: its priors, its few weights, and `unlisted`.

Everything is drawn toward the model as it was, so a few cases move it little.
"""

import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from workup.case import Example
from workup.datafiles.notices import Notify, log_warning
from workup.errors import InputError
from workup.general.matches import Presentation
from workup.general.model import General
from workup.general.scoring import SHARPENING, Scorer
from workup.model.arrays import Floats, Ints, Mask, sigmoid, softmax
from workup.model.base import Model
from workup.model.optimise import minimise
from workup.model.options import Progress, Resources, no_progress
from workup.training.recalibration import shrunk_priors
from workup.training.scored import fitting_columns

MOST_READ = 5_000
"""Every case counts for the priors. The weights are fitted on a sample of at most this many."""

_CANDIDATES = 100
_WEIGHT_SPREAD = 0.15
_SHIFT_SPREAD = 0.5
_UNLISTED_SPREAD = 0.5


@dataclass(frozen=True)
class _Choices:
    """Each case's right and leading conditions, and one place more that stands for all the rest."""

    features: NDArray[np.float32]
    """(weights, cases, places)"""
    logits: Floats
    conditions: Ints
    right: Mask


def adapt(
    model: Model,
    examples: Sequence[Example],
    resources: Resources,
    notify: Notify = log_warning,
    progress: Progress = no_progress,
) -> General:
    """Return `general` as it best explains the examples."""
    if not isinstance(model, General):
        raise InputError(
            "Only `general`, or a model made from it, can be adapted. "
            "Use `workup models recalibrate` or `workup train`."
        )
    model = model.with_priors(shrunk_priors(model, examples, notify))
    readable = [example for example in examples if example.case.texts or example.case.findings]
    columns, seen = fitting_columns(model), []
    for example in progress(
        random.Random(0).sample(readable, min(MOST_READ, len(readable))), "Reading the cases"
    ):
        observation = model.observer.observe(example.case)
        presentation = model.present(observation, model.observer.given(observation), encode=True)
        seen.append((presentation, [c for label in example.diagnoses for c in columns(label)]))
    listed = [(presentation, right) for presentation, right in seen if right]
    if not listed:
        raise InputError("No row has both a listed diagnosis and some text or findings.")
    state = model.state()
    shipped = {name: w for name, w in state.config["weights"].items() if name != SHARPENING}
    weights, shift = _fit(model.scorer, shipped, listed, progress)
    scorer = Scorer(replace(model.scorer.network, shift=shift), weights, state.config["unlisted"])
    config = {"weights": weights, "unlisted": _unlisted(scorer, state.config["unlisted"], seen)}
    changed = replace(state, config=state.config | config, tensors=state.tensors | {"shift": shift})
    return General.restore(changed, resources)


def _fit(
    scorer: Scorer,
    weights: dict[str, float],
    cases: Sequence[tuple[Presentation, list[int]]],
    progress: Progress,
) -> tuple[dict[str, float], Floats]:
    """Maximise the likelihood of the cases' diagnoses over the weights and the shifts."""
    names, size = list(weights), len(scorer.network.shift)
    choices = _choices(scorer, weights, cases, progress)
    design = choices.features.reshape(len(names), -1)

    def loss(change: Floats) -> tuple[float, Floats]:
        moved = (change[: len(names)].astype(np.float32) @ design).reshape(choices.right.shape)
        shifts = np.append(change[len(names) :], 0)
        chances = softmax(choices.logits + moved + shifts[choices.conditions])
        likelihood = (chances * choices.right).sum(1, keepdims=True)
        errors = (chances - chances * choices.right / likelihood).ravel()
        by_shift = np.bincount(choices.conditions.ravel(), errors, size + 1)[:size]
        return -np.log(likelihood).sum(), np.r_[design @ errors.astype(np.float32), by_shift]

    old = np.array(list(weights.values()))
    spread = np.repeat([_WEIGHT_SPREAD, _SHIFT_SPREAD], [len(names), size])
    lowest = np.r_[np.minimum(-old, 0), np.full(size, -np.inf)]
    change = minimise(loss, np.zeros(len(spread)), spread, lowest)
    fitted = dict(zip(names, (old + change[: len(names)]).round(4).tolist(), strict=True))
    return fitted, scorer.network.shift + change[len(names) :]


def _choices(
    scorer: Scorer,
    weights: dict[str, float],
    cases: Sequence[tuple[Presentation, list[int]]],
    progress: Progress,
) -> _Choices:
    size = len(scorer.network.shift)
    shape, old = (len(cases), min(_CANDIDATES, size - 1) + 1), np.array(list(weights.values()))
    features = np.zeros((len(weights), *shape), np.float32)
    choices = _Choices(features, np.zeros(shape), np.full(shape, size), np.zeros(shape, bool))
    for row, (presentation, right) in enumerate(progress(cases, "Weighing the cases")):
        sums: dict[str, NDArray[np.float32]] = defaultdict(lambda: np.zeros(size, np.float32))
        for _, names, values, scale in scorer.terms(presentation):
            for name, each in zip(names, values, strict=True):
                sums[name] += scale * each
        own, offset = (
            np.array([sums[name] for name in weights]),
            scorer.offset(presentation.patient),
        )
        offset[right] = scorer.network.shift[right]  # A misread sex must not outweigh all else.
        logits, is_right = old @ own + offset, np.isin(np.arange(size), right)
        chosen, rest = np.split(np.argsort(-(logits + 1e3 * is_right)), [shape[1] - 1])
        features[:, row] = np.c_[own[:, chosen], own[:, rest] @ softmax(logits[rest])]
        choices.logits[row] = *logits[chosen], np.logaddexp.reduce(logits[rest])
        choices.conditions[row, :-1], choices.right[row, :-1] = chosen, is_right[chosen]
    return choices


def _unlisted(
    scorer: Scorer, before: dict[str, float], cases: Sequence[tuple[Presentation, list[int]]]
) -> dict[str, float]:
    """Refit the regression that tells whether a case's diagnosis is missing from the list."""
    rows = []
    for presentation, _ in cases:
        scored = scorer.score(presentation)
        doubts = scorer.doubts(presentation, scored.posterior, scored.contributions)
        rows.append([doubts[name] for name in before])
    inputs, missing = np.array(rows), np.array([not right for _, right in cases])

    def loss(weights: Floats) -> tuple[float, Floats]:
        logits = inputs @ weights
        return (np.logaddexp(0, logits) - missing * logits).sum(), (
            sigmoid(logits) - missing
        ) @ inputs

    fitted = minimise(loss, np.array(list(before.values())), _UNLISTED_SPREAD)
    return dict(zip(before, fitted.round(4).tolist(), strict=True))
