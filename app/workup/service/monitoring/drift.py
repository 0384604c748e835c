"""How the cases that a model sees differ from those that it was trained on."""

import math
from collections.abc import Iterator, Mapping

from pydantic import BaseModel, Field

from workup.catalog.manifest import Manifest
from workup.metrics.rates import DEMOGRAPHICS
from workup.service.monitoring.counts import members
from workup.store.tallies import Counts

_MATERIAL_DIVERGENCE = 0.02
"""In nats: about the step from 50% to 60%, or from 1% to 3.6%."""
_SIGNIFICANT_G = 10.83
"""The likelihood-ratio statistic that chance exceeds once in a thousand."""


class Shift(BaseModel):
    """One rate, in training and here."""

    id: str
    name: str
    expected: float
    observed: float
    shifted: bool = Field(description="Whether the gap is both material and beyond chance.")


class Drift(BaseModel):
    """Rates against those of the training data, the largest shift first."""

    diagnoses: list[Shift] = Field(
        description="The prior against the mean probability, in the answers that list them all."
    )
    findings: list[Shift] = Field(
        description="The share of cases that affirm it. Of age and sex, among those that give one."
    )
    shifted: int = Field(description="How many of either have shifted.")


def measure_drift(manifest: Manifest, counts: Counts) -> Drift:
    """Compare the sums of a model's answers with its priors and training rates."""
    schema, training = manifest.model_schema, manifest.provenance.training
    trained_on, rates = max(training.cases, 1), dict(training.finding_rates)
    cases, sums = counts["assessments"], members(counts, "finding")

    names = {finding.id: finding.name for finding in schema.findings}
    names |= {f"{f.id}={v.id}": f"{f.name}: {v.name}" for f in schema.findings for v in f.values}
    findings: list[tuple[float, Shift]] = []
    # Leaving the age or sex out is no change in the patients, so only those that give it count.
    for finding in DEMOGRAPHICS:
        own = {id_: rates.pop(id_) for id_ in list(rates) if id_.startswith(f"{finding}=")}
        if known := sum(own.values()):
            shares = {id_: rate / known for id_, rate in own.items()}
            giving = sum(sums.get(id_, 0) for id_ in own)
            findings += _compare(names, shares, trained_on * known, sums, giving)
    findings += _compare(names, rates, trained_on, sums, cases)

    labels = {diagnosis.id: diagnosis.name for diagnosis in schema.diagnoses}
    priors = dict(zip(labels, manifest.priors, strict=True))
    whole = cases - counts.get("shortened", 0)
    diagnoses = list(_compare(labels, priors, trained_on, members(counts, "probability"), whole))
    return Drift(
        diagnoses=_largest_first(diagnoses),
        findings=_largest_first(findings),
        shifted=sum(shift.shifted for _, shift in diagnoses + findings),
    )


def _compare(
    names: Mapping[str, str],
    rates: Mapping[str, float],
    trained_on: float,
    sums: Counts,
    cases: float,
) -> Iterator[tuple[float, Shift]]:
    """Yield each expected rate against the observed one, with the divergence between them.

    With n `cases` and m cases `trained_on`, a rate has shifted if its divergence D is material and
    the two-sample G statistic, about 2 D / (1/n + 1/m), is significant.
    """
    if cases < 1:
        return
    floor = 1 / (2 * trained_on + 2)
    threshold = max(_MATERIAL_DIVERGENCE, _SIGNIFICANT_G / 2 * (1 / cases + 1 / trained_on))
    for id_, expected in rates.items():
        observed = min(max(sums.get(id_, 0) / cases, 0), 1)
        gap = _divergence(observed, min(max(expected, floor), 1 - floor))
        name, shifted = names.get(id_, id_), gap >= threshold
        yield gap, Shift(id=id_, name=name, expected=expected, observed=observed, shifted=shifted)


def _largest_first(gaps: list[tuple[float, Shift]]) -> list[Shift]:
    """Sort by divergence, with those that have shifted before all that have not."""
    return [shift for _, shift in sorted(gaps, key=lambda pair: (not pair[1].shifted, -pair[0]))]


def _divergence(observed: float, expected: float) -> float:
    """Return the Kullback-Leibler divergence p ln(p/q) + (1 − p) ln((1 − p)/(1 − q)), in nats."""
    outcomes = ((observed, expected), (1 - observed, 1 - expected))
    return sum(p * math.log(p / q) for p, q in outcomes if p > 0)
