"""What evaluating a model on a site's cases finds. It holds ids and numbers, and no text."""

import math
from typing import Any, Self

from pydantic import BaseModel, Field

from workup.assessment import ModelRef
from workup.catalog.manifest import Measurement
from workup.metrics.accuracy import Interval, wilson


class Estimate(BaseModel):
    """A figure and its 95% interval. Null where the cases leave it undefined."""

    value: float | None
    low: float | None = None
    high: float | None = None

    @classmethod
    def of(cls, value: float, interval: Interval = (math.nan, math.nan)) -> Self:
        """Wrap numbers in which NaN stands for undefined."""
        known, low, high = (None if math.isnan(n) else n for n in (value, *interval))
        return cls(value=known, low=low, high=high)

    @classmethod
    def share(cls, successes: int, trials: int) -> Self:
        """Estimate a proportion."""
        return cls.of(successes / trials if trials else math.nan, wilson(successes, trials))


class OperatingPoint(BaseModel):
    """What happens if every probability at or above a threshold raises an alert."""

    threshold: float
    true_alerts: int
    false_alerts: int
    missed: int
    true_negatives: int
    sensitivity: Estimate
    specificity: Estimate
    ppv: Estimate
    alerts_per_100_visits: float


class DiagnosisResult(BaseModel):
    """One diagnosis against all others, in the cases that say whether they have it."""

    id: str
    name: str
    cases: int
    positives: int
    mean_probability: float | None
    average_precision: Estimate
    roc_auc: Estimate
    thresholds: list[OperatingPoint]


class Group(BaseModel):
    """The cases of one sex, age band or source."""

    by: str
    name: str
    cases: int
    metrics: dict[str, Estimate]


class Confusion(BaseModel):
    """One cell of the confusion matrix."""

    recorded: str | None = Field(description="Null for a diagnosis that the model does not have.")
    leading: str
    cases: int


class Mistake(BaseModel):
    """A case that the model got badly wrong."""

    id: str
    diagnosis: str = Field(description="The one that was missed, or wrongly raised.")
    recorded: bool = Field(description="Whether the case has it.")
    probability: float
    leading: str
    leading_probability: float


class Baselines(BaseModel):
    """The scores of the majority class and of logistic regression on the same cases."""

    metric: str
    majority: float | None = Field(description="Of always naming the commonest diagnosis.")
    logistic_regression: float | None = Field(description="Null with too few cases to fit one.")
    manner: str = Field(description="What they were fitted on, in words.")

    def values(self) -> dict[str, float]:
        """Return the scores under their names on a card, such as `top1.majority`."""
        figures = {"majority": self.majority, "logistic_regression": self.logistic_regression}
        return {
            f"{self.metric}.{name}": round(n, 4) for name, n in figures.items() if n is not None
        }


class Evaluation(BaseModel):
    """One model on one file."""

    model: ModelRef
    exclusive: bool
    data: str
    data_sha256: str
    cases: int
    rows_left_out: int = Field(description="Unreadable, or without a diagnosis or any evidence.")
    outside_cases: int = Field(description="Those with a diagnosis that the model does not have.")
    mean_unlisted: float | None = Field(
        None, description="What `general` expects that share to be."
    )
    metrics: dict[str, Estimate]
    baselines: Baselines | None = None
    warning_rates: dict[str, float] = Field(description="The share of answers with each code.")
    diagnoses: list[DiagnosisResult] = Field(description="Of a long list, the commonest.")
    thresholds: list[OperatingPoint] = Field(description="Over all diagnoses together.")
    groups: list[Group]
    confusions: list[Confusion] = Field(description="Empty unless the diagnoses are exclusive.")
    worst_errors: list[Mistake]
    warnings: list[str]

    def measurement(self) -> Measurement:
        """Return the overall metrics and the baselines for the model's card."""
        values = {
            name: round(e.value, 4) for name, e in self.metrics.items() if e.value is not None
        }
        left_out = f", less {self.rows_left_out:,} of its rows" if self.rows_left_out else ""
        return Measurement(
            data=f"{self.data} (SHA-256 {self.data_sha256[:12]}){left_out}",
            cases=self.cases,
            values=values | (self.baselines.values() if self.baselines else {}),
        )

    def document(self) -> dict[str, Any]:
        """Return plain JSON, with the value of each of `metrics` repeated at the top level."""
        values = {name: estimate.value for name, estimate in self.metrics.items()}
        return {**values, **self.model_dump(mode="json")}
