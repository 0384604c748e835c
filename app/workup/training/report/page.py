"""Filling in the report's template."""

from collections import Counter
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from workup.catalog.manifest import Manifest
from workup.datafiles.output import replacing
from workup.metrics.accuracy import leading_diagnosis
from workup.training import breakdown
from workup.training.evaluation import Evaluation
from workup.training.report import plots
from workup.training.report.plots import COLOURS, Series
from workup.training.scored import FEW_DIAGNOSES, Scored

_LARGEST_MATRIX = 25
_MOST_CONFUSIONS = 10
_CONTEXT_COLOUR = "#9aa5b1"


def write_report(path: Path, manifest: Manifest, evaluation: Evaluation, scored: Scored) -> None:
    """Write a page that loads nothing, runs no script and names cases only by id."""
    environment = Environment(
        loader=PackageLoader(__package__, "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"percent": _percent, "count": "{:,}".format}
    names = {
        diagnosis.id: f"{diagnosis.name} {diagnosis.name_en or ''}".strip()
        for diagnosis in scored.schema.diagnoses
    }
    page = environment.get_template("report.html").render(
        result=evaluation,
        about=manifest.provenance.description,
        training=manifest.provenance.training,
        names=names,
        is_few=len(names) <= FEW_DIAGNOSES,
        is_long=scored.is_long,
        threshold=breakdown.DECISION_THRESHOLD,
        date=datetime.now(UTC).astimezone().date().isoformat(),
        **_figures(scored, names),
        **_confusions(evaluation, scored),
    )
    with replacing(path) as draft:
        draft.write_text(page, encoding="utf-8")


def _percent(share: float | None, decimals: int = 0) -> str:
    """Round, but never to a 0% or 100% that the figure is not."""
    if share is None:
        return "–"
    step = 10.0**-decimals
    if 0 < 100 * share < step:
        return f"<{step:g}%"
    if 0 < 100 * (1 - share) < step:
        return f">{100 - step:g}%"
    return f"{share:.{decimals}%}"


def _figures(scored: Scored, names: dict[str, str]) -> dict[str, Any]:
    listed = [] if scored.is_long else list(names.values())
    columns = [(name, *scored.column(index)) for index, name in enumerate(listed)]
    if scored.is_long:
        first = leading_diagnosis(scored.truth, scored.probabilities)
        lines = calibrated = [Series("The leading diagnosis", *first, COLOURS[0])]
    elif len(columns) <= FEW_DIAGNOSES:
        lines = [Series(*column, colour) for column, colour in zip(columns, COLOURS, strict=False)]
        calibrated = lines
    else:
        pooled = Series("All diagnoses together", *scored.pooled(), COLOURS[0])
        lines = [*(Series(*column, _CONTEXT_COLOUR, faint=True) for column in columns), pooled]
        calibrated = [pooled]
    ranked = [line for line in lines if line.has_both_classes]
    return {
        "legend": calibrated,
        "precision_recall": ranked and plots.precision_recall(ranked),
        "roc": ranked and plots.roc(ranked),
        "calibration": plots.calibration(calibrated),
    }


def _confusions(evaluation: Evaluation, scored: Scored) -> dict[str, Any]:
    cells = {(item.recorded, item.leading): item.cases for item in evaluation.confusions}
    totals = Counter[str | None]()
    for (recorded, _), cases in cells.items():
        totals[recorded] += cases
    if scored.is_long:  # Only its commonest confusions are listed.
        totals = Counter({result.id: result.positives for result in evaluation.diagnoses})
        totals[None] = int((~scored.truth.any(axis=1)).sum())
    met = {name for pair in cells for name in pair}
    ids = [result.id for result in evaluation.diagnoses if result.id in met]
    order = sorted(ids, key=lambda name: -totals[name])
    wrong = [item for item in evaluation.confusions if item.recorded != item.leading]
    return {
        "matrix": order if len(order) <= _LARGEST_MATRIX and not scored.is_long else [],
        "cells": cells,
        "totals": totals,
        "mix_ups": wrong[:_MOST_CONFUSIONS],
    }
