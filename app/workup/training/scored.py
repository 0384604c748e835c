"""A model's answers to labelled cases, as arrays, and the headline metrics on them."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import Self

import numpy as np

from workup.case import Case, Example
from workup.catalog.loaded import LoadedModel
from workup.catalog.manifest import Measurement
from workup.datafiles.labels import KnownLabels
from workup.general.model import General
from workup.metrics import accuracy
from workup.metrics.accuracy import Scores, Truth
from workup.model.base import Model, Prediction
from workup.model.options import Progress, no_progress
from workup.model.schema import Schema

Metric = Callable[[Truth, Scores], float]

FEW_DIAGNOSES = 5
"""Up to this many, each diagnosis is reported by itself rather than in an average."""
MANY_DIAGNOSES = 60
"""Past this many, tables and cards list only the commonest."""


@dataclass(frozen=True)
class Scored:
    """A model's probabilities for labelled examples. The arrays are (examples, diagnoses)."""

    schema: Schema
    examples: Sequence[Example]
    probabilities: Scores
    truth: Truth
    known: Truth
    """Whether the example says anything about the diagnosis."""
    cautions: Counter[str]
    """How many answers carried each warning code."""

    unlisted: float | None = None
    """The mean probability that the model left for diagnoses that it lacks, if it estimates one."""

    @classmethod
    def by(
        cls,
        model: Model | LoadedModel,
        examples: Sequence[Example],
        progress: Progress = no_progress,
    ) -> Self:
        """Assess each example as the service would. A bare `Model` has no safety net to warn."""
        own = model.model if isinstance(model, LoadedModel) else model
        probabilities = np.empty((len(examples), len(own.schema.diagnoses)))
        cautions, unlisted = Counter[str](), []
        for row, example in enumerate(progress(examples, "Evaluating")):
            prediction, codes = _assess(model, example.case)
            probabilities[row] = prediction.probabilities
            unlisted += [] if prediction.unlisted is None else [prediction.unlisted]
            cautions.update(codes)
        truth, known = _labels(own, examples, probabilities)
        mean = float(np.mean(unlisted)) if unlisted else None
        return cls(own.schema, examples, probabilities, truth, known, cautions, mean)

    @property
    def is_long(self) -> bool:
        """Whether there are too many diagnoses to report on each."""
        return len(self.schema.diagnoses) > MANY_DIAGNOSES

    def reported(self) -> list[int]:
        """Return the diagnoses to report on: all, or the commonest of a long list."""
        if not self.is_long:
            return list(range(len(self.schema.diagnoses)))
        counts = self.truth.sum(axis=0)
        commonest = np.argsort(-counts, kind="stable")[:MANY_DIAGNOSES]
        return sorted(commonest[counts[commonest] > 0].tolist()) or [0]

    def column(self, index: int) -> tuple[Truth, Scores]:
        """Return the truth and probabilities of one diagnosis, in the examples labelled for it."""
        known = self.known[:, index]
        return self.truth[known, index], self.probabilities[known, index]

    def pooled(self, rows: Truth | None = None) -> tuple[Truth, Scores]:
        """Return the truth and probabilities of all labelled (example, diagnosis) pairs, flat."""
        known = self.known if rows is None else self.known & rows[:, None]
        if known.all():
            return self.truth.ravel(), self.probabilities.ravel()
        return self.truth[known], self.probabilities[known]

    def mean_over_diagnoses(self, metric: Metric) -> float:
        """Average a metric over the diagnoses for which it is defined."""
        columns = map(self.column, range(self.truth.shape[1]))
        return accuracy.defined_mean(metric(*column) for column in columns)

    def case_metrics(self) -> dict[str, Metric]:
        """Name the metrics that judge each case's ranking of the diagnoses."""
        if self.schema.exclusive:
            return {
                "top1": partial(accuracy.top_k_accuracy, k=1),
                "top3": partial(accuracy.top_k_accuracy, k=3),
                **({"top5": partial(accuracy.top_k_accuracy, k=5)} if self.is_long else {}),
                "macro_f1": accuracy.macro_f1,
                "calibration_error": accuracy.calibration_error,
            }
        if len(self.schema.diagnoses) > FEW_DIAGNOSES:
            return {
                "precision_at_5": partial(accuracy.precision_at_k, k=5),
                "recall_at_5": partial(accuracy.recall_at_k, k=5),
            }
        return {}

    def headline(self) -> dict[str, float]:
        """Return the metrics that suit the model, without those that the cases leave undefined."""
        values = {
            name: metric(self.truth, self.probabilities)
            for name, metric in self.case_metrics().items()
        }
        if not self.schema.exclusive:
            values["mean_average_precision"] = self.mean_over_diagnoses(accuracy.average_precision)
            values["mean_roc_auc"] = self.mean_over_diagnoses(accuracy.roc_auc)
            values["calibration_error"] = accuracy.calibration_error(*self.pooled())
        return {name: value for name, value in values.items() if not math.isnan(value)}

    def measurement(self, data: str) -> Measurement:
        """Return the headline metrics for the model's card. `data` describes the cases."""
        values = self.headline()
        if not self.schema.exclusive and len(self.schema.diagnoses) <= FEW_DIAGNOSES:
            for index, diagnosis in enumerate(self.schema.diagnoses):
                value = accuracy.average_precision(*self.column(index))
                if not math.isnan(value):
                    values[f"average_precision.{diagnosis.id}"] = value
        rounded = {name: round(value, 4) for name, value in values.items()}
        return Measurement(data=data, cases=len(self.examples), values=rounded)


def fitting_columns(model: Model) -> Callable[[str], list[int]]:
    """Return a function from a label to the columns that match it, with `general`'s subtypes."""
    known = KnownLabels(model.schema.diagnoses)
    places = {diagnosis.id: place for place, diagnosis in enumerate(model.schema.diagnoses)}

    @cache
    def columns(label: str) -> list[int]:
        fitting = [places[name] for name in known.fitting(label)]
        if isinstance(model, General):
            return sorted({each for place in fitting for each in model.conditions.group(place)})
        return fitting

    return columns


def _assess(model: Model | LoadedModel, case: Case) -> tuple[Prediction, set[str]]:
    """Return a prediction, and the codes of the warnings that its answer would carry."""
    own = model.model if isinstance(model, LoadedModel) else model
    observation = own.observer.observe(case)
    check = model.check(observation) if isinstance(model, LoadedModel) else None
    if check and isinstance(own, General):
        prediction = own.conclude(check.differential, 1, explain=False)
    else:
        prediction = own.assess(observation, explain=False)
    raised = [*own.observer.cautions(case, observation), *prediction.warnings]
    return prediction, {caution.code for caution in (*raised, *(check.warnings() if check else ()))}


def _labels(
    model: Model, examples: Sequence[Example], probabilities: Scores
) -> tuple[Truth, Truth]:
    """Return `truth` and `known`. A label that several diagnoses fit is the likeliest of them."""
    columns = fitting_columns(model)
    places = {diagnosis.id: place for place, diagnosis in enumerate(model.schema.diagnoses)}
    truth, known = np.zeros(probabilities.shape, bool), np.ones(probabilities.shape, bool)
    for row, example in enumerate(examples):
        known[row, [places[name] for name in example.unlabelled if name in places]] = False
        for fitting in filter(None, map(columns, example.diagnoses)):
            if not model.schema.exclusive:
                known[row, fitting] = False
            truth[row, fitting[probabilities[row, fitting].argmax()]] = True
    return truth, known | truth
