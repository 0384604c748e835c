"""A model's answers to labelled cases, as arrays, and the headline metrics on them."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Self

import numpy as np

from workup.case import Example
from workup.catalog.manifest import Measurement
from workup.model.base import Model
from workup.model.options import Progress, no_progress
from workup.model.schema import Schema
from workup.training import metrics
from workup.training.metrics import Scores, Truth

Metric = Callable[[Truth, Scores], float]

FEW_DIAGNOSES = 5
"""Up to this many, each diagnosis is reported by itself rather than in an average."""


@dataclass(frozen=True)
class Scored:
    """The arrays are (examples, diagnoses)."""

    schema: Schema
    examples: Sequence[Example]
    probabilities: Scores
    truth: Truth
    known: Truth
    """Whether the example says anything about the diagnosis."""
    cautions: Counter[str]
    """How many answers carried each warning code."""

    @classmethod
    def by(
        cls, model: Model, examples: Sequence[Example], progress: Progress = no_progress
    ) -> Self:
        """Assess each example as the service would."""
        rows, cautions = [], Counter[str]()
        for example in progress(examples, "Evaluating"):
            observation = model.observer.observe(example.case)
            prediction = model.assess(observation, explain=False)
            rows.append(prediction.probabilities)
            raised = [*model.observer.cautions(example.case, observation), *prediction.warnings]
            cautions.update({caution.code for caution in raised})
        ids = [diagnosis.id for diagnosis in model.schema.diagnoses]
        known = np.array([[name not in example.unlabelled for name in ids] for example in examples])
        truth = metrics.truth_matrix(examples, ids)
        return cls(model.schema, examples, np.array(rows), truth, known, cautions)

    def column(self, index: int, rows: Truth | None = None) -> tuple[Truth, Scores]:
        """Return one diagnosis in the examples that say whether they have it."""
        known = self.known[:, index] if rows is None else self.known[:, index] & rows
        return self.truth[known, index], self.probabilities[known, index]

    def pooled(self, rows: Truth | None = None) -> tuple[Truth, Scores]:
        """Return every labelled pair of an example and a diagnosis."""
        known = self.known if rows is None else self.known & rows[:, None]
        return self.truth[known], self.probabilities[known]

    def mean_over_diagnoses(self, metric: Metric, rows: Truth | None = None) -> float:
        """Average a metric over the diagnoses for which it is defined."""
        values = [metric(*self.column(index, rows)) for index in range(self.truth.shape[1])]
        defined = [value for value in values if not math.isnan(value)]
        return sum(defined) / len(defined) if defined else math.nan

    def case_metrics(self) -> dict[str, Metric]:
        """Name the metrics that judge each case's ranking of the diagnoses."""
        if self.schema.exclusive:
            return {
                "top1": partial(metrics.top_k_accuracy, k=1),
                "top3": partial(metrics.top_k_accuracy, k=3),
                "macro_f1": metrics.macro_f1,
                "calibration_error": metrics.calibration_error,
            }
        if len(self.schema.diagnoses) > FEW_DIAGNOSES:
            return {
                "precision_at_5": partial(metrics.precision_at_k, k=5),
                "recall_at_5": partial(metrics.recall_at_k, k=5),
            }
        return {}

    def headline(self) -> dict[str, float]:
        """Return the metrics that suit the model, without those that the cases leave undefined."""
        values = {
            name: metric(self.truth, self.probabilities)
            for name, metric in self.case_metrics().items()
        }
        if not self.schema.exclusive:
            values["mean_average_precision"] = self.mean_over_diagnoses(metrics.average_precision)
            values["mean_roc_auc"] = self.mean_over_diagnoses(metrics.roc_auc)
            values["calibration_error"] = metrics.calibration_error(*self.pooled())
        return {name: value for name, value in values.items() if not math.isnan(value)}

    def measurement(self, data: str) -> Measurement:
        """Sum up for the model's card. `data` says in words which cases these are."""
        values = self.headline()
        if not self.schema.exclusive and len(self.schema.diagnoses) <= FEW_DIAGNOSES:
            for index, diagnosis in enumerate(self.schema.diagnoses):
                value = metrics.average_precision(*self.column(index))
                if not math.isnan(value):
                    values[f"average_precision.{diagnosis.id}"] = value
        rounded = {name: round(value, 4) for name, value in values.items()}
        return Measurement(data=data, cases=len(self.examples), values=rounded)
