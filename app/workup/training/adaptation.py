"""Fitting `general` to a site's own cases: its priors, its few weights, and `unlisted`.

Everything is drawn toward the model as it was, so a few cases move it little.
"""

import random
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from workup.case import Example
from workup.datafiles.notices import Notify, log_warning
from workup.errors import InputError
from workup.general.choices import ChoiceSets, Labelled
from workup.general.model import General
from workup.general.scoring import Scorer
from workup.model.arrays import Floats, sigmoid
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
        right = np.zeros(len(model.schema.diagnoses), bool)
        right[[column for label in example.diagnoses for column in columns(label)]] = True
        seen.append((presentation, right))
    listed = [(presentation, right) for presentation, right in seen if right.any()]
    if not listed:
        raise InputError("No row has both a listed diagnosis and some text or findings.")
    state = model.state()
    weights, shift = _fit(model.scorer, state.config["weights"], listed, progress)
    scorer = Scorer(replace(model.scorer.network, shift=shift), weights, state.config["unlisted"])
    config = {"weights": weights, "unlisted": _unlisted(scorer, state.config["unlisted"], seen)}
    changed = replace(state, config=state.config | config, tensors=state.tensors | {"shift": shift})
    return General.restore(changed, resources)


def _fit(
    scorer: Scorer, weights: dict[str, float], cases: Sequence[Labelled], progress: Progress
) -> tuple[dict[str, float], Floats]:
    """Maximise the likelihood of the cases' diagnoses over the weights and the shifts."""
    choices = ChoiceSets(scorer, weights, cases, _CANDIDATES, progress)
    sizes = [len(choices.names), len(scorer.network.shift)]

    def loss(both: Floats) -> tuple[float, Floats]:
        value, by_weight, by_shift = choices.loss(both[: sizes[0]], both[sizes[0] :])
        return value, np.r_[by_weight, by_shift]

    centre = np.r_[choices.start, np.zeros(sizes[1])]
    spread = np.repeat([_WEIGHT_SPREAD, _SHIFT_SPREAD], sizes)
    lowest = np.r_[np.minimum(choices.start, 0), np.full(sizes[1], -np.inf)]
    fitted, shifts = np.split(minimise(loss, centre, spread, lowest), sizes[:1])
    changed = dict(zip(choices.names, fitted.round(4).tolist(), strict=True))
    return weights | changed, scorer.network.shift + shifts


def _unlisted(
    scorer: Scorer, before: dict[str, float], cases: Sequence[Labelled]
) -> dict[str, float]:
    """Refit the regression that tells whether a case's diagnosis is missing from the list."""
    rows = []
    for presentation, _ in cases:
        scored = scorer.score(presentation)
        doubts = scorer.doubts(presentation, scored.posterior, scored.contributions)
        rows.append([doubts[name] for name in before])
    inputs, missing = np.array(rows), np.array([not right.any() for _, right in cases])

    def loss(weights: Floats) -> tuple[float, Floats]:
        logits = inputs @ weights
        value = (np.logaddexp(0, logits) - missing * logits).sum()
        return value, (sigmoid(logits) - missing) @ inputs

    fitted = minimise(loss, np.array(list(before.values())), _UNLISTED_SPREAD)
    return dict(zip(before, fitted.round(4).tolist(), strict=True))
