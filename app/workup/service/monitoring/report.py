"""The monitoring report: each model's volume, warnings, drift and accuracy, from the daily sums."""

from collections import defaultdict
from datetime import UTC, date, datetime, timedelta
from typing import get_args

import simple_icd_10
from pydantic import BaseModel, Field

from workup.assessment import TriageLevel, WarningCode
from workup.catalog.catalog import Catalog
from workup.general.model import NAME as GENERAL
from workup.metrics.accuracy import CALIBRATION_BINS
from workup.service.monitoring.counts import members
from workup.service.monitoring.drift import Drift, measure_drift
from workup.store import tallies
from workup.store.database import Database
from workup.store.tallies import Counts


class Day(BaseModel):
    """One day's volume, in UTC."""

    day: date
    assessments: int
    confirmed: int


class CalibrationBin(BaseModel):
    """The probabilities in one range, and how often they came true."""

    lower: float
    upper: float
    count: int
    predicted: float
    observed: float


class Lacking(BaseModel):
    """A confirmed diagnosis that is not on the model's list."""

    icd10: str
    name: str | None = Field(description="As `general` or the WHO has it, if either does.")
    cases: int


class Confirmed(BaseModel):
    """Results on the cases with feedback. A figure is null if there are none."""

    cases: int
    accuracy: float | None = Field(
        description="`top1`, or for separate diagnoses the share with all of them right at 0.5."
    )
    top1: float | None = Field(description="Null unless the diagnoses are exclusive.")
    top3: float | None
    brier: float | None
    calibration_error: float | None
    calibration: list[CalibrationBin] = Field(
        description="Of the leading diagnosis, or of every one if they are separate."
    )
    diagnoses: dict[str, int] = Field(description="How often each was confirmed.")
    lacking: list[Lacking] = Field([], description="The most often confirmed first.")


class Cards(BaseModel):
    """CDS Hooks cards. Those of silent mode are withheld."""

    # CDS Hooks has `Cards` too, so OpenAPI and the clients made from it name this by its module.
    __module__ = "workup.service.monitoring"

    shown: int = 0
    withheld: int = 0
    accepted: int = 0
    overridden: int = 0


class ModelReport(BaseModel):
    """The figures of one version of one model."""

    name: str
    version: str
    current: bool = Field(description="Whether the bare name stands for this version.")
    installed: bool = Field(description="Whether this version is still on the server.")
    assessments: int = Field(description="Cases: one that was revised counts once, as it stands.")
    daily: list[Day]
    channels: dict[str, int]
    warning_rates: dict[str, float] = Field(description="The share of answers with each warning.")
    triage: dict[str, float] = Field(description="The share at each level, of those with one.")
    drift: Drift | None = Field(description="Null if this version is no longer installed.")
    confirmed: Confirmed
    cards: Cards


class Monitoring(BaseModel):
    """The figures of every model that has answered, the busiest first."""

    since: date | None
    models: list[ModelReport]


def monitor(database: Database, catalog: Catalog, days: int | None) -> Monitoring:
    """Report on the last `days`, today included, or on the whole record."""
    since = datetime.now(UTC).date() - timedelta(days=days - 1) if days else None
    with database.read() as connection:
        sums = tallies.read(connection, since or date.min)
    by_model: dict[tuple[str, str], dict[date, Counts]] = defaultdict(dict)
    for bucket in sorted(sums):
        if sums[bucket].get("assessments", 0) > 0:
            by_model[bucket.model, bucket.version][bucket.day] = sums[bucket]
    reports = [_report(catalog, *model, by_day) for model, by_day in by_model.items()]
    return Monitoring(since=since, models=sorted(reports, key=lambda report: -report.assessments))


def _report(catalog: Catalog, name: str, version: str, by_day: dict[date, Counts]) -> ModelReport:
    counts = tallies.total(by_day.values())
    manifest, current = catalog.find_manifest(f"{name}@{version}"), catalog.find_manifest(name)
    warnings, levels = members(counts, "warning"), members(counts, "triage")
    triaged = max(sum(levels.values()), 1)
    return ModelReport(
        name=name,
        version=version,
        current=current is not None and current.version == version,
        installed=manifest is not None,
        assessments=round(counts["assessments"]),
        daily=[
            Day(
                day=day, assessments=round(n["assessments"]), confirmed=round(n.get("confirmed", 0))
            )
            for day, n in by_day.items()
        ],
        channels=_rounded(counts, "channel"),
        warning_rates={
            code: warnings.get(code, 0) / counts["assessments"] for code in get_args(WarningCode)
        },
        triage={level: levels.get(level, 0) / triaged for level in get_args(TriageLevel)},
        drift=measure_drift(manifest, counts) if manifest else None,
        confirmed=score_confirmed(counts).model_copy(update={"lacking": _lacking(catalog, counts)}),
        cards=Cards(**_rounded(counts, "card")),
    )


def _lacking(catalog: Catalog, counts: Counts) -> list[Lacking]:
    commonest = sorted(_rounded(counts, "lacking").items(), key=lambda pair: (-pair[1], pair[0]))
    general = catalog.find_manifest(GENERAL) if commonest else None
    names = {d.icd10: d.name for d in general.model_schema.diagnoses} if general else {}
    return [
        Lacking(icd10=code, name=names.get(code) or _who_title(code), cases=cases)
        for code, cases in commonest
    ]


def _who_title(code: str) -> str | None:
    return simple_icd_10.get_description(code) if simple_icd_10.is_valid_item(code) else None


def score_confirmed(counts: Counts) -> Confirmed:
    """Turn the sums over confirmed cases into accuracy and calibration.

    The expected calibration error is Σ n · |predicted − observed| / Σ n, over bins of n forecasts.
    """

    def mean(name: str, over: str) -> float | None:
        return counts[name] / counts[over] if counts.get(over) else None

    bins = [
        CalibrationBin(
            lower=index / CALIBRATION_BINS,
            upper=(index + 1) / CALIBRATION_BINS,
            count=count,
            predicted=counts[f"bin_predicted:{index}"] / count,
            observed=counts[f"bin_observed:{index}"] / count,
        )
        for index in range(CALIBRATION_BINS)
        if (count := round(counts.get(f"bin_count:{index}", 0)))
    ]
    gaps = sum(bin_.count * abs(bin_.predicted - bin_.observed) for bin_ in bins)
    return Confirmed(
        cases=round(counts.get("confirmed", 0)),
        accuracy=mean("right", over="confirmed"),
        top1=mean("right", over="exclusive"),
        top3=mean("top3", over="exclusive"),
        brier=mean("brier", over="confirmed"),
        calibration_error=gaps / sum(bin_.count for bin_ in bins) if bins else None,
        calibration=bins,
        diagnoses=_rounded(counts, "diagnosis"),
    )


def _rounded(counts: Counts, group: str) -> dict[str, int]:
    return {member: round(count) for member, count in members(counts, group).items() if count}
